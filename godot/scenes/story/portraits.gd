class_name Portraits
## Finds the picture of someone who speaks in a story.

const OWN: String = "res://assets/natives/%s.png"

## The player speaks as their ship, which has this look.
static var ship_look: StringName = &""


## Null for narration, and for a person with no picture.
static func of(speaker: StorySpeaker) -> Texture2D:
	if speaker == null:
		return null
	if speaker.title.is_empty():
		return ShipPlan.picture_of(ship_look)
	if speaker.portrait.is_empty():
		return null
	for mood: String in ["_" + speaker.expression, ""]:
		var brought: Texture2D = Session.packs.picture("portraits/" + speaker.portrait + mood)
		if brought != null:
			return brought
	var path: String = OWN % speaker.portrait
	return (
		load(path) if speaker.portrait.is_valid_filename() and ResourceLoader.exists(path) else null
	)


static func name_of(speaker: StorySpeaker) -> String:
	if speaker == null:
		return ""
	return String(TranslationServer.translate("You")) if speaker.title.is_empty() else speaker.title
