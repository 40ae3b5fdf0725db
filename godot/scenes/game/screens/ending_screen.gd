class_name EndingScreen
extends Screen
## The end of the campaign, which looks back on this pilot's ship, guardians and figures. The run
## may go on after it.

## A pack may add guardians. The last of them are shown.
const MOST_GUARDIANS: int = 16

@export var tile_scene: PackedScene
## Between one guardian and the next.
@export var reveal_seconds: float = 0.14

var simulation: Simulation

var _revealing: Tween

@onready var statistics_button: Button = %Statistics
@onready var title_button: Button = %MainMenu
@onready var _guardians: Container = %Guardians


func opened() -> void:
	(%Plan as ShipPlan).show_look(simulation.get_ship_look())
	_revealing = create_tween()
	_revealing.tween_interval(reveal_seconds)
	for _guardian: Milestone in _road():
		var tile: GuardianTile = tile_scene.instantiate()
		_guardians.add_child(tile)
		_revealing.tween_callback(tile.reveal.bind(reveal_seconds * 3.0)).set_delay(reveal_seconds)


func refresh() -> void:
	var status: GameStatus = simulation.get_status()
	(%Summary as RunSummary).show_status(status)
	(%Pilot as Label).text = _describe_pilot(status)
	var road: Array[Milestone] = _road()
	for index: int in road.size():
		var met: bool = not simulation.journey.is_new(&"bosses", road[index].id)
		(_guardians.get_child(index) as GuardianTile).show_guardian(road[index], met)
	_tell_the_end()


func closed() -> void:
	_revealing.kill()
	for tile: Node in _guardians.get_children():
		tile.free()


func _road() -> Array[Milestone]:
	return simulation.journey.get_guardians().slice(-MOST_GUARDIANS)


func _describe_pilot(status: GameStatus) -> String:
	var facts: PackedStringArray = [
		tr("ship." + status.ship), tr("Pilot level %d") % status.pilot_level
	]
	var families: PackedStringArray = []
	for family: FamilyView in simulation.get_build().families:
		families.append(family.title)
	if not families.is_empty():
		facts.append(", ".join(families))
	facts.append(tr("Difficulty") + ": " + status.difficulty_title)
	return "  ·  ".join(facts)


## A story that has ended has told it in its own way.
func _tell_the_end() -> void:
	var titles: PackedStringArray = []
	for entry: StoryEntry in simulation.get_story_entries(&"quests"):
		if entry.kind == &"ending":
			titles.append(entry.title)
	(%Tale as Control).visible = titles.is_empty()
	(%StoryEnd as Control).visible = not titles.is_empty()
	(%StoryTitle as Label).text = ", ".join(titles)
