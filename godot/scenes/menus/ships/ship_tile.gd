class_name ShipTile
extends Button
## One ship to choose, by its look and name.


func show_ship(ship: ShipView) -> void:
	(%Picture as EntryPicture).show_ship(ship.look)
	%Title.text = ship.title
