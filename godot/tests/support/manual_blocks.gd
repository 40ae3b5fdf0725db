extends RefCounted
## Reads the code blocks of the manual's pages, so that tests can run them.

const DOCS := "res://../docs"
## A line that holds only a path in backticks names the file of the block below it.
const BLOCK := r"(?ms)^(?:`([\w/.-]+)`(?:, in `(\w+)`)?\n)?```(\w*)\n(.*?)^```"


## The text of a page such as [code]designers/grants.md[/code].
static func text_of(page: String) -> String:
	var path := ProjectSettings.globalize_path(DOCS).path_join(page)
	return FileAccess.get_file_as_string(path).replace("\r\n", "\n")


## Each has the `language`, the `text`, and the `file` and `key` that it belongs in, or "".
static func of(page: String) -> Array[Dictionary]:
	var blocks: Array[Dictionary] = []
	for found in RegEx.create_from_string(BLOCK).search_all(text_of(page)):
		var block := {file = found.get_string(1), key = found.get_string(2)}
		blocks.append(block.merged({language = found.get_string(3), text = found.get_string(4)}))
	return blocks


static func in_language(page: String, language: String) -> Array[Dictionary]:
	return of(page).filter(func(block): return block.language == language)
