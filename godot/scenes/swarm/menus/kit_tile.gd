class_name KitTile
extends Button
## One kit to choose, by its weapons and name.


func show_kit(kit: KitView) -> void:
	(%Title as Label).text = kit.title
	var icons: Array[TextureRect] = [%Weapon1, %Weapon2]
	for slot: int in icons.size():
		icons[slot].visible = slot < kit.weapons
		if icons[slot].visible:
			icons[slot].texture = Icons.item(kit.items[slot].id)
