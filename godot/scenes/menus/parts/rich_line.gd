class_name RichLine
extends RichTextLabel
## Words in the palette's colours, with icons among them. The words may be a pack's, so they are
## never parsed.

const ICON_SIZE: int = 18
const FEW_LETTERS: int = 16
## A space at which no line ends.
const TIE: String = "\u00a0"


## Begins a paragraph, unless nothing has been written yet.
func begin_line() -> void:
	if not get_parsed_text().is_empty():
		newline()


func put(words: String, colour: StringName = &"text") -> void:
	push_color(HudStyle.colour(colour))
	add_text(words)
	pop()


## An icon with colours of its own needs no [param tint].
func put_icon(icon: Texture2D, tint: StringName = &"") -> void:
	add_image(icon, ICON_SIZE, ICON_SIZE, HudStyle.colour(tint) if tint else Color.WHITE)
	add_text(TIE)


## An icon and its words, apart from what is before them. A few words stay on one line.
func put_tag(glyph: StringName, words: String, colour: StringName) -> void:
	if not get_parsed_text().right(1) in ["", "\n", " "]:
		add_text("   ")
	put_icon(Icons.glyph(glyph), colour)
	put(words.replace(" ", TIE) if words.length() <= FEW_LETTERS else words, colour)


## A name, and after it what that name means.
func put_entry(entry: Entry, colour: StringName) -> void:
	put(entry.title + ": ", colour)
	put(entry.text.replace("\n", ", "))


## Marks what has just been written as something that the pilot has not met.
func put_new() -> void:
	add_text(" ")
	put_tag(&"new", tr("New!"), &"good")
