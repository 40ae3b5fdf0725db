class_name NewRunOffer
## Only one expedition can be unfinished, so a new one first asks to end it.


## Calls [param begin] once no run is suspended.
static func open(stack: ScreenStack, begin: Callable) -> void:
	var store: ExpeditionStore = ExpeditionStore.at(Session.saves.folder)
	var suspended: SuspendedRun = store.suspended()
	if suspended == null:
		begin.call()
		return
	var text: String = stack.tr(
		"Your suspended expedition ends at stop %d, and counts as abandoned."
	)
	var replace: Callable = _replace.bind(stack, store, begin)
	stack.ask(stack.tr("Start a new run?"), text % suspended.stop, stack.tr("Start"), replace)


static func _replace(stack: ScreenStack, store: ExpeditionStore, begin: Callable) -> void:
	store.abandon()
	if store.fault.is_empty():
		begin.call()
	else:
		stack.ask(stack.tr("The game could not be saved"), store.fault, stack.tr("Start"), begin)
