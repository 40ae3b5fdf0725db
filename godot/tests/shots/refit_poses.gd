extends "res://tests/shots/play_poses.gd"
## The refit screen on a pad, its dialogs, and high contrast.


func poses() -> Dictionary[String, Callable]:
	return {
		"refit_pad_carry": _carry,
		"refit_pad_offer": _offer,
		"refit_pad_build": _build,
		"refit_pad_draft": _pad_draft,
		"refit_pad_prize": _prize,
		"refit_losses": _losses,
		"refit_stat": _stat,
		"refit_reroll": _reroll,
		"refit_perk_move": _perk_move,
		"refit_junk_filter": _junk_filter,
		"refit_high_contrast": _high_contrast,
	}


func after_each() -> void:
	get_viewport().gui_cancel_drag()
	await super()


func _carry() -> void:
	await _key(KEY_I)
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	await hands.pad_tap(JOY_BUTTON_A)
	slot_at(SlotAddress.of(SlotAddress.MODULE, 2)).grab_focus()


func _offer() -> void:
	await _shop()
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	slot_at(SlotAddress.of(SlotAddress.SHOP, 1)).grab_focus()


func _pad_draft() -> void:
	await _draft(LATE_PICKS * 2)
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)


func _build() -> void:
	await open_game(LAST_SYSTEM)
	await hands.tap(KEY_T)
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)


func _prize() -> void:
	await _victory(FIRST_GUARDIAN, "PrizeScreen")
	await skip(CALM_SECONDS)
	await hands.pad_tap(JOY_BUTTON_DPAD_RIGHT)


func _losses() -> void:
	await _shop()
	for index: int in SlotAddress.WEAPON_SLOTS:
		var legendary := SlotAddress.of(SlotAddress.CARGO, index * 5)
		simulation.move_item(legendary, SlotAddress.of(SlotAddress.WEAPON, index))
	await hands.move_to(slot_at(SlotAddress.of(SlotAddress.CARGO, 11)))


func _stat() -> void:
	await _shop()
	for pair: Vector2i in [Vector2i(1, 3), Vector2i(7, 4)]:
		var shield := SlotAddress.of(SlotAddress.CARGO, pair.x)
		simulation.move_item(shield, SlotAddress.of(SlotAddress.MODULE, pair.y))
	await hands.move_to(part("StatSheet").get_node("%Lines").get_child(4))


func _reroll() -> void:
	await _shop()
	await hands.tap(KEY_F)
	# An arrow key would repeat during a slow frame.
	part("RerollButton").grab_focus()
	await hands.tap(KEY_ENTER)
	await hands.tap(KEY_ENTER)
	assert_true(part("Reroll").visible, "the dialog is open")


func _perk_move() -> void:
	await _mid_game()
	Scenario.edit_save(simulation, r'(?s)"cargo":.*?"perk": \K"storm_coil"', '"rampage"')
	Scenario.dock(simulation)
	await arrive()
	part("PerkMove").open_for(simulation, SlotAddress.of(SlotAddress.CARGO, 0))


func _junk_filter() -> void:
	await _shop()
	await hands.click(part("FilterButton"))


func _high_contrast() -> void:
	await _shop()
	Options.set_flag(&"high_contrast", true)
	await hands.tap(KEY_UP)
	part("SortButton").grab_focus()
