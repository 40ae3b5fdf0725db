class_name StakeList
extends VBoxContainer
## What a stake holds: shards, credits, and items by their grade.

@onready var _shards: Label = %Shards
@onready var _credits: Label = %Credits
## By rank.
@onready var _items: Array[Label] = [%Normal, %Elite, %Boss]


static func shards_text(count: int) -> String:
	return (
		TranslationServer.translate_plural("%d crystal shard", "%d crystal shards", count) % count
	)


func show_stake(stake: StakeView) -> void:
	_shards.text = shards_text(stake.shards)
	_credits.text = Numbers.credits(stake.credits)
	var counts: PackedInt32Array = stake.items
	var texts: Array[String] = [
		tr_n("%d item", "%d items", counts[Ship.NORMAL]),
		tr_n("%d Elite-grade item", "%d Elite-grade items", counts[Ship.ELITE]),
		tr_n("%d boss-grade item", "%d boss-grade items", counts[Ship.BOSS]),
	]
	for rank: int in counts.size():
		_items[rank].text = texts[rank] % counts[rank]
		(_items[rank].get_parent() as Control).visible = counts[rank] > 0
