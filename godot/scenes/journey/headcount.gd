class_name Headcount
## Words for how many enemies of each rank a system has.

const RANK_GLYPHS: Array[StringName] = [&"enemy", &"elite", &"boss"]


static func write(line: RichLine, layout: SystemLayout) -> void:
	var counts: Array[int] = [0, 0, 0]
	for enemy: SpawnView in layout.enemies:
		counts[enemy.rank] += 1
	var texts: Array[String] = [
		line.tr_n("%d enemy", "%d enemies", counts[Ship.NORMAL]),
		line.tr_n("%d Elite", "%d Elites", counts[Ship.ELITE]),
		line.tr_n("%d boss", "%d bosses", counts[Ship.BOSS]),
	]
	line.clear()
	for rank: int in counts.size():
		if counts[rank] > 0:
			line.put_tag(RANK_GLYPHS[rank], texts[rank] % counts[rank], &"bad")
