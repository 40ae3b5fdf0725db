class_name StopGraph
extends RefCounted
## An expedition's stops as they stand now, and the ways between them.

enum Standing { VISITED, HERE, NEXT, AHEAD, CUT_OFF }

var here: StopView

## Each is an array of [StopView], by row.
var _columns: Array[Array] = []


func _init(stops: Array[StopView]) -> void:
	for stop: StopView in stops:
		while _columns.size() <= stop.column:
			_columns.append([])
		_columns[stop.column].append(stop)
		if stop.current:
			here = stop


## Empty beyond either end of the chart.
func column(index: int) -> Array[StopView]:
	var stops: Array[StopView] = []
	if index >= 0 and index < _columns.size():
		stops.assign(_columns[index])
	return stops


func onward(stop: StopView) -> Array[StopView]:
	return column(stop.column + 1).filter(
		func(next: StopView) -> bool: return next.row in stop.onward
	)


func inward(stop: StopView) -> Array[StopView]:
	return column(stop.column - 1).filter(
		func(last: StopView) -> bool: return stop.row in last.onward
	)


func standing(stop: StopView) -> Standing:
	if stop == here:
		return Standing.HERE
	if stop.visited:
		return Standing.VISITED
	if not stop.reachable:
		return Standing.CUT_OFF
	return Standing.NEXT if stop.column == here.column + 1 else Standing.AHEAD


## Whether the ship is there, or can still get there.
func is_open(stop: StopView) -> bool:
	return standing(stop) not in [Standing.VISITED, Standing.CUT_OFF]


## The stops of every open way from the ship to the end that passes [param stop].
func through(stop: StopView) -> Array[StopView]:
	var found: Array[StopView] = []
	if not is_open(stop):
		return found
	for neighbours: Callable in [onward, inward]:
		var waiting: Array[StopView] = [stop]
		while not waiting.is_empty():
			for other: StopView in neighbours.call(waiting.pop_back()):
				if is_open(other) and other not in found:
					found.append(other)
					waiting.append(other)
	found.append(stop)
	return found
