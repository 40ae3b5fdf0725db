class_name PackAssets
## The pictures of the packs that are in use.


## [param path] is below a pack's [code]pictures/[/code], with no extension. Null if no pack has it.
static func picture(path: String) -> Texture2D:
	return Session.packs.picture(path)
