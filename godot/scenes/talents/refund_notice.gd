class_name RefundNotice
extends RefCounted
## Tells the player, once, that the talent points of an older save have come back as picks.


static func show_on(screens: ScreenStack, simulation: Simulation) -> void:
	var picks: int = simulation.get_refunded_picks()
	if picks == 0:
		return
	var why: String = screens.tr(
		"The talent tree is gone. Each pilot level now offers three talents, and you take one."
	)
	var back: String = screens.tr_n(
		"You have %d point back as a pick. Open the talents to choose.",
		"You have %d points back as picks. Open the talents to choose.",
		picks
	)
	var prompt: Prompt = screens.tell(
		screens.tr("Talents have changed"), "%s\n\n%s" % [why, back % picks]
	)
	prompt.dismissed.connect(func() -> void: simulation.apply(GameCommand.acknowledge()))
