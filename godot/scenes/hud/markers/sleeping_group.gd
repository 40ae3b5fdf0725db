class_name SleepingGroup
extends RefCounted
## The sleeping enemies of one cluster, which share an edge marker.

## Of the member nearest to the player.
var position: Vector2 = Vector2.INF
var count: int = 0
## The highest among them.
var rank: int = Ship.NORMAL


## The nearest to `player` comes first.
static func gather(contacts: Array[HudContact], player: Vector2) -> Array[SleepingGroup]:
	var clusters: Dictionary[int, SleepingGroup] = {}
	for contact: HudContact in contacts:
		if contact.awake:
			continue
		if not clusters.has(contact.cluster):
			clusters[contact.cluster] = SleepingGroup.new()
		clusters[contact.cluster].add(contact, player)
	var groups: Array[SleepingGroup] = clusters.values()
	groups.sort_custom(
		func(a: SleepingGroup, b: SleepingGroup) -> bool:
			return player.distance_to(a.position) < player.distance_to(b.position)
	)
	return groups


func add(contact: HudContact, player: Vector2) -> void:
	count += 1
	rank = maxi(rank, contact.rank)
	if player.distance_to(contact.position) < player.distance_to(position):
		position = contact.position
