class_name ShipRecord
extends PanelContainer
## A ship and the best Heat at which it has won.


func show_ship(ship: ShipStanding) -> void:
	var picture: EntryPicture = %Picture
	var best: Label = %Best
	picture.show_ship(ship.look)
	(%Title as Label).text = ship.title
	picture.modulate.a = 1.0 if ship.open or ship.runs > 0 else 0.35
	if ship.best_heat >= 0:
		best.text = tr("Heat %d") % ship.best_heat
		best.theme_type_variation = &"SmallCreditsLabel"
	else:
		best.text = "–"
	best.visible = ship.open or ship.best_heat >= 0
	(%Lock as Control).visible = not best.visible
	tooltip_text = tr("Expeditions: %d. Won: %d.") % [ship.runs, ship.wins]
	if not ship.open:
		tooltip_text = "%s: %s" % [ship.feat.title, ship.feat.text]
