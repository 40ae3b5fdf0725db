class_name PowerButton
extends Button
## A power's picture and name, and how many of it are held. Its place in its row sets which it is.

var kind: int:
	get:
		return CrystalRound.BOMB + get_index()

@onready var _count: Label = %Count


func _ready() -> void:
	icon = CrystalBall.icon(kind)


static func title_of(power: int) -> String:
	var titles: Array[String] = [
		TranslationServer.translate("Bomb"),
		TranslationServer.translate("Rainbow"),
		TranslationServer.translate("Laser"),
		TranslationServer.translate("Lightning"),
		TranslationServer.translate("Freeze"),
	]
	return titles[power - CrystalRound.BOMB]


func description() -> String:
	var texts: Array[String] = [
		tr("Breaks every ball near where it lands."),
		tr("Counts as each colour that it touches."),
		tr("Breaks every ball in a straight line."),
		tr("Leaps between balls of the colour struck."),
		tr("Stops the clock for a while."),
	]
	return texts[get_index()]


## [param counts] has one for each power.
func show_count(counts: PackedInt32Array) -> void:
	var count: int = counts[get_index()]
	if count > _count.text.to_int():
		create_tween().tween_property(self, ^"modulate", Color.WHITE, 0.6).from(Color(3, 3, 3))
	text = title_of(kind)
	tooltip_text = description()
	_count.text = str(count)
	_count.visible = count > 0
