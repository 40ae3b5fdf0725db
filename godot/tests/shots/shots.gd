extends Node
## Saves a picture of each pose as [code]name-WxH-language.png[/code]. User arguments:
## [code]--out DIR[/code], [code]--language en|pl[/code] and [code]--only TEXT[/code].

const Arguments := preload("res://tests/support/arguments.gd")
const ReplayPoses := preload("res://tests/shots/replay_poses.gd")
const MenuPoses := preload("res://tests/shots/menu_poses.gd")
const PlayPoses := preload("res://tests/shots/play_poses.gd")
const FightPoses := preload("res://tests/shots/fight_poses.gd")
const ReadingPoses := preload("res://tests/shots/reading_poses.gd")
const JourneyPoses := preload("res://tests/shots/journey_poses.gd")
const StagingPoses := preload("res://tests/shots/staging_poses.gd")
const StripPoses := preload("res://tests/shots/strip_poses.gd")
const FlyingPoses := preload("res://tests/shots/flying_poses.gd")
const ControlsPoses := preload("res://tests/shots/controls_poses.gd")
const CrystalPoses := preload("res://tests/shots/crystal_poses.gd")
const RefitPoses := preload("res://tests/shots/refit_poses.gd")
const JournalPoses := preload("res://tests/shots/journal_poses.gd")
const WorkbenchPoses := preload("res://tests/shots/workbench_poses.gd")
const SwarmPoses := preload("res://tests/shots/swarm_poses.gd")
const SavePoses := preload("res://tests/shots/save_poses.gd")
const StoryPoses := preload("res://tests/shots/story_poses.gd")
const HazardPoses := preload("res://tests/shots/hazard_poses.gd")
const OutsetPoses := preload("res://tests/shots/outset_poses.gd")
const PackPoses := preload("res://tests/shots/pack_poses.gd")
const ChartPoses := preload("res://tests/shots/chart_poses.gd")
const ProfilePoses := preload("res://tests/shots/profile_poses.gd")
const HudPoses := preload("res://tests/shots/hud_poses.gd")

var _folder := Arguments.value("--out", "user://")
var _language := Arguments.value("--language", "en")
var _only := Array(Arguments.value("--only").split(","))
var _taken := 0


func _ready() -> void:
	# The posers decide which frames are drawn.
	Options.pacer.set_process(false)
	await get_tree().process_frame
	# Otherwise the first change of scene would free this one.
	get_tree().current_scene = null
	for script: GDScript in [
		MenuPoses,
		OutsetPoses,
		PackPoses,
		ProfilePoses,
		StoryPoses,
		PlayPoses,
		FightPoses,
		ReadingPoses,
		HudPoses,
		HazardPoses,
		JourneyPoses,
		ChartPoses,
		StagingPoses,
		FlyingPoses,
		StripPoses,
		ControlsPoses,
		CrystalPoses,
		RefitPoses,
		ReplayPoses,
		JournalPoses,
		SwarmPoses,
		WorkbenchPoses,
		SavePoses
	]:
		var poser: Poser = script.new()
		add_child(poser)
		var poses := poser.poses()
		for title: String in poses:
			if _only.any(func(text): return text.is_empty() or text in title):
				await _take(title, poser, poses[title])
		poser.queue_free()
	if _taken == 0:
		print("FAILED no shot's name contains any of %s" % [_only])
	await get_tree().process_frame
	print("SHOTS DONE")
	Exit.quit()


func _take(title: String, poser: Poser, pose: Callable) -> void:
	poser.before_each()
	Options.set_choice(&"language", _language)
	poser.sparing = true
	await pose.call()
	await poser.settle()
	var image := await poser.photograph()
	var file := "%s-%dx%d-%s.png" % [title, image.get_width(), image.get_height(), _language]
	var error := image.save_png(_folder.path_join(file))
	if error != OK:
		poser.failures.append(error_string(error))
	print(file if poser.failures.is_empty() else "FAILED %s: %s" % [file, poser.failures])
	poser.failures.clear()
	_taken += 1
	await poser.hands.release_all()
	await poser.after_each()
