class_name FullCodex
## Fills a game's codex, which spares a test the whole campaign.


static func fill(simulation: Simulation) -> void:
	var codex := {}
	var order := 0
	for chapter in simulation.get_codex_chapters():
		codex[chapter.id] = {}
		for page in simulation.get_codex_pages(chapter.id):
			codex[chapter.id][page.id] = {order = order, kills = 1}
			order += 1
	Scenario.edit_save(simulation, r'"codex": \K(\{(?:[^{}]++|(?1))*\})', JSON.stringify(codex))
