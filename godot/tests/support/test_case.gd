class_name TestCase
extends Node
## The base of every test script. Each [code]test_*[/code] method runs on a fresh instance and may
## await. A failed assertion does not stop the test; it returns false, so that the test can.

## How long a test may take by the wall clock. A slow one raises it before its first await.
var timeout_seconds := 60.0
## The mouse and keyboard. Whatever they still hold is released after the test.
var hands := Hands.new()
var assertions := 0
var failures: PackedStringArray = []


# Not `_init` or `_ready`, which a test script could replace.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PARENTED:
		add_child(hands, false, INTERNAL_MODE_FRONT)
	elif what == NOTIFICATION_PREDELETE and is_instance_valid(hands) and hands.get_parent() == null:
		# One that never ran has not adopted its hands, which would then leak.
		hands.free()


func before_each() -> void:
	pass


func after_each() -> void:
	pass


func assert_true(value: bool, what := "") -> bool:
	return _record(value, "expected true", what)


func assert_false(value: bool, what := "") -> bool:
	return _record(not value, "expected false", what)


func assert_eq(actual: Variant, expected: Variant, what := "") -> bool:
	var problem := "expected %s, got %s" % [_show(expected), _show(actual)]
	return _record(_equal(actual, expected), problem, what)


func assert_ne(actual: Variant, unwanted: Variant, what := "") -> bool:
	return _record(not _equal(actual, unwanted), "expected anything but " + _show(actual), what)


## Takes numbers or vectors.
func assert_near(actual: Variant, expected: Variant, tolerance := 0.001, what := "") -> bool:
	var difference: Variant = actual - expected
	var distance: float = absf(difference) if _is_number(difference) else difference.length()
	var problem := "expected %s within %s, got %s" % [expected, tolerance, actual]
	return _record(distance <= tolerance, problem, what)


func assert_gt(actual: Variant, bound: Variant, what := "") -> bool:
	return _record(actual > bound, "expected more than %s, got %s" % [bound, actual], what)


func assert_lt(actual: Variant, bound: Variant, what := "") -> bool:
	return _record(actual < bound, "expected less than %s, got %s" % [bound, actual], what)


## Puts [param node] in the tree until the test ends, and returns it.
func add(node: Node) -> Node:
	add_child(node)
	return node


func frames(count := 1) -> void:
	for _frame: int in count:
		await get_tree().process_frame


## Waits until [param count] physics ticks have run. In a window, one frame may hold several, so
## a few more may run.
func ticks(count := 1) -> void:
	var last := Engine.get_physics_frames() + count
	while Engine.get_physics_frames() < last:
		await get_tree().process_frame


## Asserts that [param condition] comes true within [param seconds]. They are counted in physics
## ticks, so a slow machine gets as much of the game as a fast one.
func until(condition: Callable, seconds := 5.0, what := "the condition") -> bool:
	# The caller is no longer on the stack after an await.
	var place := _caller()
	var last := Engine.get_physics_frames() + ceili(seconds * Engine.physics_ticks_per_second)
	assertions += 1
	while not condition.call():
		if Engine.get_physics_frames() >= last:
			failures.append("%s: waited %s s for %s" % [place, seconds, what])
			return false
		await get_tree().process_frame
	return true


func _record(holds: bool, problem: String, what: String) -> bool:
	assertions += 1
	if not holds:
		failures.append("%s: %s%s" % [_caller(), what + ": " if what else "", problem])
	return holds


## The innermost line on the stack that is outside this file.
static func _caller() -> String:
	var stack := get_stack()
	for frame: Dictionary in stack:
		if frame.source != stack[0].source:
			return "%s:%d" % [frame.source, frame.line]
	return "unknown line"


## Like [code]==[/code], but values of unrelated types are unequal, not an error.
static func _equal(a: Variant, b: Variant) -> bool:
	var comparable := (
		typeof(a) == typeof(b)
		or (_is_number(a) and _is_number(b))
		or (_is_text(a) and _is_text(b))
		or typeof(a) == TYPE_NIL
		or typeof(b) == TYPE_NIL
	)
	return comparable and a == b


static func _is_number(value: Variant) -> bool:
	return typeof(value) in [TYPE_INT, TYPE_FLOAT]


static func _is_text(value: Variant) -> bool:
	return typeof(value) in [TYPE_STRING, TYPE_STRING_NAME]


static func _show(value: Variant) -> String:
	if _is_text(value):
		return '"%s"' % value
	return "%s (%s)" % [value, type_string(typeof(value))]
