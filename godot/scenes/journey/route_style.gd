class_name RouteStyle
## The colour of each kind of route, which its card and its mouth in space share.

const COLOURS: Dictionary[StringName, StringName] = {
	&"charted": &"accent",
	&"quiet": &"native",
	&"rich": &"credits",
	&"armoury": &"bad",
	&"outfitter": &"rare",
	&"veteran": &"exp",
	&"relic": &"legendary",
	&"guarded": &"hostile",
}


static func colour(kind: StringName) -> Color:
	return HudStyle.colour(COLOURS.get(kind, &"common"))
