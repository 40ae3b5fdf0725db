class_name Seeds
extends RefCounted
## Seeds are kept as text, because GDScript has no unsigned 64-bit number.

const LARGEST: String = "18446744073709551615"


static func is_valid(text: String) -> bool:
	if text.is_empty() or not text.lstrip("0123456789").is_empty():
		return false
	# Digit strings of one length sort as their numbers do.
	var digits: String = text.lstrip("0").lpad(LARGEST.length(), "0")
	return digits.length() == LARGEST.length() and digits <= LARGEST


## Short enough to read out to a friend.
static func random() -> String:
	return str(randi())
