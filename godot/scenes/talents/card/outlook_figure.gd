class_name OutlookFigure
extends PanelContainer
## One measured change that a talent would bring, as a percentage.

## Its translation key.
@export var title: String

@onready var _share: Label = %Share


func _ready() -> void:
	%Title.text = title


static func is_felt(share: float) -> bool:
	return roundi(share * 100.0) != 0


## [param share] is NAN until it has been measured.
func show_share(share: float) -> void:
	if is_nan(share) or not is_felt(share):
		_share.text = "…" if is_nan(share) else "–"
		_share.theme_type_variation = &"MutedLabel"
	else:
		_share.text = Numbers.signed(roundf(share * 100.0)) + "%"
		_share.theme_type_variation = &"GoodLabel" if share > 0.0 else &"BadLabel"
