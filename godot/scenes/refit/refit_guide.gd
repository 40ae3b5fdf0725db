class_name RefitGuide
extends Control
## The foot of the refit screen: a sentence for the mouse, or prompts for the keys and the pad.

## What backing out of the screen does, translated.
var way_out: String

@onready var _hint: Label = %Hint
@onready var _prompts: ButtonPrompts = %Prompts


## [param pointed] may be null.
func advise(tab: int, docked: bool, pointed: Control, carrying: bool, in_dialog: bool) -> void:
	_hint.visible = Options.device.kind == InputDevice.Kind.MOUSE
	_hint.text = _sentence(tab, docked)
	_prompts.visible = not _hint.visible
	if carrying:
		_show({&"ui_accept": tr("Put down"), &"ui_cancel": tr("Put back")})
	elif in_dialog:
		_show({&"ui_accept": tr("Select"), &"ui_cancel": tr("Back")})
	else:
		_show(_prompts_at(pointed))


func _show(verbs: Dictionary[StringName, String]) -> void:
	_prompts.show_prompts(verbs.keys(), verbs.values())


func _prompts_at(pointed: Control) -> Dictionary[StringName, String]:
	var prompts: Dictionary[StringName, String] = {}
	if pointed is ItemSlot and pointed.item:
		prompts[&"ui_accept"] = tr("Pick up")
		prompts[&"menu_more"] = tr("Item menu")
	elif pointed is Button and pointed is not BuildTile:
		prompts[&"ui_accept"] = tr("Select")
	prompts[&"ui_cancel"] = way_out
	return prompts


func _sentence(tab: int, docked: bool) -> String:
	if tab == RefitScreen.TALENTS:
		return tr("Point at an icon to see what it does. The dim ones may still be offered.")
	if docked:
		return tr("Drag items to fit, buy or sell. Double-click to trade. Right-click for more.")
	return tr("Drag an item onto a slot of the ship to fit it. Right-click to lock or scrap.")
