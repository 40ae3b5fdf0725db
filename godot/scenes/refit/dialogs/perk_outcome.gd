class_name PerkOutcome
extends VBoxContainer
## A Legendary item with the perk that it would have after an exchange.


func show_item(item: ItemView, perk: Entry) -> void:
	%Icon.texture = Icons.item(item.kind)
	%Name.text = "%s · %s" % [item.own_name(), item.title()]
	var own: Entry = item.perk()
	%Change.text = tr("Has:") if perk.id == own.id else tr("Gives up %s, and gets:") % own.title
	%PerkIcon.texture = Icons.perk(perk.id)
	%PerkTitle.text = perk.title
	%PerkText.text = perk.text
