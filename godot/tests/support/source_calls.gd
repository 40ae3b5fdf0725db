extends RefCounted
## Finds the calls of a function in a script's or a shader's text.


## The arguments of each call, as they are written.
static func of(function: String, source: String) -> Array[PackedStringArray]:
	var calls: Array[PackedStringArray] = []
	for found: RegExMatch in RegEx.create_from_string("\\b%s\\(" % function).search_all(source):
		calls.append(_arguments(source, found.get_end()))
	return calls


static func _arguments(source: String, start: int) -> PackedStringArray:
	var arguments: PackedStringArray = []
	var depth: int = 1
	var at: int = start
	while depth > 0:
		var letter: String = source[at]
		depth += int(letter in "([") - int(letter in ")]")
		if depth == 0 or (depth == 1 and letter == ","):
			arguments.append(source.substr(start, at - start).strip_edges())
			start = at + 1
		at += 1
	return arguments
