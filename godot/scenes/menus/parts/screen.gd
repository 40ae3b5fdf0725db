class_name Screen
extends Control
## One page of a [ScreenStack]. Subclasses fill themselves in by the three hooks below.

## The player has backed out of it. A screen that is merely cleared away does not emit this.
signal dismissed

@export var first_focus: Control
@export var back_button: BaseButton
## The shoulders, Page Up and Page Down turn these.
@export var tabs: TabContainer
## Whether Esc backs out of it.
@export var dismissible: bool = true
## Whether the screen below stays in sight.
@export var overlay: bool = false
## Whether the world behind it is darkened.
@export var shaded: bool = true
## Whether it is a game, and not a menu.
@export var is_play: bool = false

var is_used_once: bool = false
var stack: ScreenStack:
	get:
		return get_parent() as ScreenStack


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and back_button != null:
		back_button.pressed.connect(dismiss)


func dismiss() -> void:
	if stack.has(self):
		stack.remove(self)
		dismissed.emit()


## Goes [param steps] tabs on, round the end. The focus follows if it was on the old page.
func turn_tab(steps: int) -> void:
	tabs.current_tab = posmod(tabs.current_tab + steps, tabs.get_tab_count())
	# A TabContainer swaps its pages at the end of the frame.
	_focus_page.call_deferred()


## Called when it joins the stack.
func opened() -> void:
	pass


## Called each time that it comes to the top, as the language or the saves may have changed. So
## this, and not [method opened], is the place to write a text.
func refresh() -> void:
	pass


## Called when it leaves the stack.
func closed() -> void:
	pass


## Where the focus goes on a page that has been turned to.
func _first_on_page() -> Control:
	var first: Control = tabs.get_current_tab_control().find_next_valid_focus()
	return first if first != null and tabs.is_ancestor_of(first) else tabs.get_tab_bar()


func _focus_page() -> void:
	if get_viewport().gui_get_focus_owner() == null and stack.top() == self:
		_first_on_page().grab_focus()
