// For shaders on particles: how far through its life each one is, and its animation offset,
// which the emitter sets at random.

varying flat float progress;
varying flat float seed;
varying flat vec4 tint;

void vertex() {
	progress = INSTANCE_CUSTOM.y;
	seed = INSTANCE_CUSTOM.z;
	tint = COLOR;
}
