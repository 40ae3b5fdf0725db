@tool
class_name FigureRow
extends HBoxContainer
## A figure's name and number.


## Three or four digits, without a needless ".0". The game's own formatter needs its translations,
## which the editor does not load.
static func text_of(value: float) -> String:
	var decimals: int = int(absf(value) < 100.0) + int(absf(value) < 10.0)
	return String.num(value, decimals).trim_suffix(".0")


func show_figure(figure: PreviewFigure) -> void:
	($Name as Label).text = figure.label
	($Value as Label).text = text_of(figure.value)
