@tool
## Makes an edit of the content as one step of the editor's history. A refused edit makes no step.


## A null [param value] removes the property.
static func enter(subject: Node, property: String, value: Variant) -> void:
	var old_value: Variant = subject.get(property)
	var before: String = subject.call(&"get_source", property)
	var refusal: String = subject.call(&"edit_content", property, value)
	var after: String = subject.call(&"get_source", property)
	if not refusal.is_empty():
		warn(refusal)
	elif after != before:
		var history: EditorUndoRedoManager = EditorInterface.get_editor_undo_redo()
		var title: String = ("Remove %s" if value == null else "Set %s") % property
		# The steps of a slider's drag merge into one. No scene holds the value, so none is unsaved.
		if value is float or value is int:
			history.create_action(title, UndoRedo.MERGE_ENDS, subject, false, false)
			history.add_do_property(subject, property, value)
			history.add_undo_property(subject, property, old_value)
		else:
			history.create_action(title, UndoRedo.MERGE_DISABLE, subject, false, false)
			history.add_do_method(subject, &"restore_source", property, before, after)
			history.add_undo_method(subject, &"restore_source", property, after, before)
		history.commit_action(false)


static func warn(text: String) -> void:
	EditorInterface.get_editor_toaster().push_toast(text, EditorToaster.SEVERITY_WARNING)
