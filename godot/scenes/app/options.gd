extends Node
## The player's options, applied at once and remembered.

signal changed

var settings: GameSettings = GameSettings.new()
