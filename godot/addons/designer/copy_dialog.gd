@tool
extends ConfirmationDialog
## "New from this one": asks for an id and two names, and makes the entry, its texts and its look.

const LookCopies := preload("look_copies.gd")
const WIDTH: float = 460.0

## The id, and the English and the Polish name.
var inputs: Array[LineEdit] = []
var refusal: Label = Label.new()

var _subject: Node


func _init(subject: Node) -> void:
	_subject = subject
	title = "New from %s" % subject.get(&"kind")
	ok_button_text = "Create"
	dialog_hide_on_ok = false
	var rows: VBoxContainer = VBoxContainer.new()
	rows.custom_minimum_size.x = WIDTH * EditorInterface.get_editor_scale()
	add_child(rows)
	for wanted: String in ["Id, such as ember_gun", "English name", "Polish name"]:
		var label: Label = Label.new()
		label.text = wanted
		rows.add_child(label)
		inputs.append(LineEdit.new())
		rows.add_child(inputs[-1])
		register_text_enter(inputs[-1])
	refusal.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	refusal.custom_minimum_size.x = rows.custom_minimum_size.x
	rows.add_child(refusal)
	about_to_popup.connect(inputs[0].grab_focus, CONNECT_DEFERRED)
	confirmed.connect(_create)
	canceled.connect(queue_free)


func _create() -> void:
	var texts: Array = inputs.map(func(line: LineEdit) -> String: return line.text.strip_edges())
	refusal.text = "Fill in all three." if "" in texts else _subject.callv(&"copy_entry", texts)
	if refusal.text.is_empty():
		hide()
		queue_free()
		LookCopies.make(_subject, texts[0])
