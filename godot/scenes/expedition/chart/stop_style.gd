class_name StopStyle
## The colour of each kind of stop, which is that of its icon.

## Stands for the kind of a stop that Heat hides.
const VEILED: StringName = &"veiled"
const COLOURS: Dictionary[StringName, Color] = {
	&"skirmish": Color("ff9d4a"),
	&"battle": Color("ff6b5e"),
	&"elite": Color("ff6cbd"),
	&"boss": Color("ff5a36"),
	&"shop": Color("ffd45e"),
	&"drydock": Color("6fe070"),
	&"hive": Color("c8e63c"),
	&"finds": Color("62aeff"),
	&"crystal": Color("b58cff"),
	&"event": Color("54e8dc"),
	VEILED: Color("93a3bf"),
}


static func colour(kind: StringName) -> Color:
	return COLOURS.get(kind, HudStyle.colour(&"common"))


static func kind_of(stop: StopView) -> StringName:
	return VEILED if stop.kind == null else stop.kind.id


static func title_of(stop: StopView) -> String:
	return stop.tr("Uncharted") if stop.kind == null else stop.kind.title
