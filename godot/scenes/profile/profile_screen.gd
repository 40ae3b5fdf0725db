class_name ProfileScreen
extends Screen
## All that the player has done: the feats, the history of expeditions and the codex.

## The pages that have been filled in. The others wait until they are looked at.
var _open: Array[Control] = []

@onready var _bar: TabBar = %Bar
@onready var _tally: TallyBar = %Tally


func _ready() -> void:
	(%History as HistoryBrowser).screen = self
	_bar.tab_changed.connect(tabs.set_current_tab)
	tabs.tab_changed.connect(_show_page.unbind(1))


func opened() -> void:
	_show_page()
	first_focus = _first_on_page()
	if not Session.profile.fault.is_empty():
		_tell_fault.call_deferred(Session.profile.fault)


func closed() -> void:
	for page: Control in _open:
		page.close()
	_open.clear()


func _first_on_page() -> Control:
	var first: Control = tabs.get_current_tab_control().first_focus()
	return _bar if first == null else first


func _show_page() -> void:
	if stack == null or not stack.has(self):
		return
	var page: Control = tabs.get_current_tab_control()
	if page not in _open:
		_open.append(page)
		page.open()
	page.show_tally(_tally)
	_bar.current_tab = tabs.current_tab


func _tell_fault(cause: String) -> void:
	var text: String = tr(
		"Its newest sound backup stands in, if it has one. The file will be kept."
	)
	stack.tell(tr("The profile could not be read"), "%s\n\n%s" % [text, cause])
