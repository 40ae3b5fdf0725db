class_name RoundInfo
extends RefCounted
## What a [CrystalTable] says about the round on it. Its texts are translated.

var heading: String
var title: String
## The record to beat.
var best: int = 0
## Whether a win leads on to another level.
var has_next: bool = false
## The crystals that a win pays. Such a board has no record, and is not played again once won.
var reward: int = 0


func _init(small_print: String, large_print: String) -> void:
	heading = small_print
	title = large_print
