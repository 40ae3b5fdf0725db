class_name WindowFit
extends RefCounted
## Finds a window a place on the screens that there are. Every rectangle is in pixels.

## Room for a title bar, in points.
const TITLE_BAR: float = 32.0


## The index of the screen that shows most of [param window], or -1 if none shows any.
static func screen_of(window: Rect2i, screens: Array[Rect2i]) -> int:
	var areas: Array = screens.map(
		func(screen: Rect2i) -> int: return screen.intersection(window).get_area()
	)
	return -1 if areas.is_empty() or areas.max() == 0 else areas.find(areas.max())


## Shrinks and moves [param window] until all of it, and its title bar, is on [param screen].
static func within(screen: Rect2i, window: Rect2i, density: float) -> Rect2i:
	var room: Rect2i = screen.grow_side(SIDE_TOP, -roundi(TITLE_BAR * density))
	var size: Vector2i = window.size.min(room.size).max(least_size(density))
	# On a screen that is too small, the corner with the title bar is the one to keep.
	return Rect2i(window.position.min(room.end - size).max(room.position), size)


static func centred(screen: Rect2i, size: Vector2i, density: float) -> Rect2i:
	return within(screen, Rect2i(screen.get_center() - Vector2i(size / 2.0), size), density)


static func least_size(density: float) -> Vector2i:
	return Vector2i((Options.LEAST_WINDOW * density).ceil())
