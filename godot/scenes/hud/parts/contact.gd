class_name HudContact
extends RefCounted
## One living enemy, as the minimap and the edge markers see it.

## A cloak deeper than this hides an enemy from both.
const HIDING_CLOAK: float = 0.5

var position: Vector2
var rank: int
var cluster: int
var awake: bool
var attacking: bool
var cloaked: bool


static func all_in(simulation: Simulation) -> Array[HudContact]:
	var table: ContactTable = simulation.get_contacts()
	var positions: PackedVector2Array = table.positions
	var ranks: PackedByteArray = table.ranks
	var clusters: PackedInt32Array = table.clusters
	var awake_flags: PackedByteArray = table.awake
	var attack_flags: PackedByteArray = table.attacking
	var cloaks: PackedFloat32Array = table.cloaks
	var contacts: Array[HudContact] = []
	for index: int in positions.size():
		var contact: HudContact = HudContact.new()
		contact.position = positions[index]
		contact.rank = ranks[index]
		contact.cluster = clusters[index]
		contact.awake = awake_flags[index] == 1
		contact.attacking = attack_flags[index] == 1
		contact.cloaked = cloaks[index] > HIDING_CLOAK
		contacts.append(contact)
	return contacts
