class_name Graphics
extends Node
## Hands the player's display options to every shader that includes world.gdshaderinc.

enum Quality { LOW, MEDIUM, ULTRA }

const QUALITIES: Array[StringName] = [&"low", &"medium", &"ultra"]


func _ready() -> void:
	Options.changed.connect(_apply)
	_apply()


static func quality() -> Quality:
	return QUALITIES.find(Options.settings.get_choice(&"quality")) as Quality


static func is_low() -> bool:
	return quality() == Quality.LOW


static func is_high_contrast() -> bool:
	return Options.settings.get_flag(&"high_contrast")


## From 0, for no flashes, to 1.
static func flashes() -> float:
	return Options.settings.get_number(&"flashes")


## From 0, for a still view with no recoil, to 1.
static func shake() -> float:
	return Options.settings.get_number(&"shake")


func _apply() -> void:
	RenderingServer.global_shader_parameter_set(&"flashes", flashes())
	RenderingServer.global_shader_parameter_set(&"high_contrast", is_high_contrast())
	RenderingServer.global_shader_parameter_set(&"low_quality", is_low())
