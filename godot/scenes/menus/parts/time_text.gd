class_name TimeText
extends RefCounted
## Durations and dates as the menus show them.


## As 1:02:03, or 2:03 under an hour.
static func duration(seconds: float) -> String:
	var minutes: int = floori(seconds / 60.0)
	var hours: int = floori(minutes / 60.0)
	if hours == 0:
		return "%d:%02d" % [minutes, int(seconds) % 60]
	return "%d:%02d:%02d" % [hours, minutes % 60, int(seconds) % 60]


## As 2031-04-09 18:05, in the player's time zone.
static func local_date(unix_time: float) -> String:
	var offset_minutes: int = Time.get_time_zone_from_system().bias
	var local: int = int(unix_time) + offset_minutes * 60
	return Time.get_datetime_string_from_unix_time(local, true).left(-3)
