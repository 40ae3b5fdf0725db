class_name RecordsScreen
extends Screen
## Survival's records on a page of their own.

## What is wrong with the unfinished run, or "".
var fault: String = ""


func refresh() -> void:
	(%Table as RecordsTable).show_records(fault)
