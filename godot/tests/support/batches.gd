class_name Batches
## Reads what a [MultiMesh] of shots or creatures draws.

const STRIDE := 12


## The visible instances that have a size. The rest are padding.
static func count(multimesh: MultiMesh) -> int:
	var buffer := multimesh.buffer
	var sized := range(multimesh.visible_instance_count).filter(
		func(index): return buffer[index * STRIDE] != 0.0 or buffer[index * STRIDE + 1] != 0.0
	)
	return sized.size()
