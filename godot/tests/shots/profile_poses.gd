extends Poser
## The profile's pages, and a feat's note in flight.


func poses() -> Dictionary[String, Callable]:
	return {
		"profile_feats": _page.bind(0),
		"profile_feats_builds": _page.bind(0, "Chapters/Builds"),
		"profile_feats_beyond": _page.bind(0, "Chapters/Beyond"),
		"profile_history": _page.bind(1, "Run3"),
		"profile_history_empty": _open.bind(1),
		"profile_codex": _page.bind(2),
		"profile_note": _note,
	}


func _open(tab: int) -> void:
	await open_title()
	await press("Profile")
	screens.top().turn_tab(tab)


func _page(tab: int, button := "") -> void:
	Veteran.install()
	await _open(tab)
	if button:
		await press(button)


func _note() -> void:
	await play(Launch.expedition(Session.profile.make_setup(SEED, &"aegis", 0)))
	Scenario.set_credits(simulation, 100_000)
	await arrive()
	screens.clear()
	await skip(1.5)
