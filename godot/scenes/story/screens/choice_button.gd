class_name ChoiceButton
extends Button
## A story's choice. In an expedition its costs and gains are written under its words.

## For each kind of term: its glyph and its colour.
const TAGS: Dictionary[StringName, Array] = {
	&"price": [&"credits", &"bad"],
	&"damage": [&"hull", &"bad"],
	&"gift": [&"fortune", &"credits"],
	&"status": [&"talent", &"text"],
	&"ends": [&"close", &"text"],
	&"joins": [&"player", &"native"],
	&"leaves": [&"player", &"bad"],
	&"sequel": [&"clock", &"accent"],
	&"fight": [&"enemy", &"hostile"],
}
const REFUSED_OPACITY: float = 0.6

@onready var _body: Control = $Body
@onready var _title: Label = $Body/Column/Head/Title
@onready var _refusal: Label = $Body/Column/Head/Refusal
@onready var _terms: RichLine = $Body/Column/Terms


func _ready() -> void:
	_body.minimum_size_changed.connect(_fit)


func show_choice(choice: StoryEntry) -> void:
	_body.visible = not choice.terms.is_empty()
	text = "" if _body.visible else choice.title
	disabled = not choice.refusal.is_empty()
	_title.text = choice.title
	_refusal.text = choice.refusal
	_refusal.add_theme_color_override(&"font_color", HudStyle.colour(&"bad"))
	for words: Control in [_title, _terms]:
		words.modulate.a = REFUSED_OPACITY if disabled else 1.0
	_terms.clear()
	for term: StoryTerm in choice.terms:
		_write(term)
	_fit()


func _write(term: StoryTerm) -> void:
	match term.kind:
		&"reward":
			RewardText.write(_terms, term.reward)
		&"chance", &"spoils":
			_terms.begin_line()
			_terms.put(term.text + " ", &"muted")
		&"nothing":
			_terms.put(term.text, &"muted")
		&"gain", &"loss":
			var words: String = "   " + term.text.replace(" ", RichLine.TIE)
			_terms.put(words, &"good" if term.kind == &"gain" else &"bad")
		_:
			_terms.put_tag(TAGS[term.kind][0], term.text, TAGS[term.kind][1])


## A button does not grow with its children by itself.
func _fit() -> void:
	custom_minimum_size.y = _body.get_combined_minimum_size().y if _body.visible else 0.0
