// Carves a sheet of rocks: spheres cut by planes, then cratered.
// Red and green hold the normal, blue the shade of the stone, alpha the outline.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "res://assets/scenery/shaders/shapes.gdshaderinc"
#include "res://assets/scenery/shaders/bake_noise.gdshaderinc"

uniform int seed;

const float ROCKS_ACROSS = 4.0;
const int FACES = 34;
const int SIDES = 13;

void fragment() {
	ivec2 cell = ivec2(UV * ROCKS_ACROSS);
	int rock = cell.x + cell.y * 4 + seed * 16;
	vec2 point = (fract(UV * ROCKS_ACROSS) * 2.0 - 1.0) * 1.14;
	float pixel = abs(dFdx(UV.x)) * ROCKS_ACROSS * 2.28;
	vec3 kind = random3(ivec3(rock, 99, 1));
	vec2 grain = point + kind.xy * 50.0;
	vec2 chipped = point + vec2(fractal2(grain * 2.6, 3, 0.5), fractal2(grain * 2.6 + 9.0, 3, 0.5)) * 0.06;

	float outline = length(chipped) - 1.07;
	float height = 2.0;
	for (int side = 0; side < SIDES; side++) {
		vec3 chance = random3(ivec3(rock, side, 2));
		float beyond = dot(chipped, heading((float(side) + chance.x * 0.7) * TAU / float(SIDES))) - 0.9 - chance.y * 0.13;
		outline = max(outline, beyond);
		height = min(height, 0.1 + chance.z * 0.25 - beyond * 2.2);
	}
	float shade = 0.0;
	for (int face = 0; face < FACES; face++) {
		vec3 chance = random3(ivec3(rock, face, 3));
		float up = 1.0 - (float(face) + chance.x) / float(FACES) * 0.62;
		vec2 outward = heading(float(face) * 2.4 + chance.y * 1.2) * sqrt(1.0 - up * up);
		float plane = (0.8 + chance.z * 0.17 - dot(chipped, outward)) / up;
		shade = plane < height ? chance.y : shade;
		height = min(height, plane);
	}

	vec3 solid = vec3(chipped, height) + kind * 40.0;
	float pits = craters(solid * 1.25) * 0.42 + craters(solid.yzx * 2.6) * 0.17 + craters(solid.zxy * 5.0) * 0.06 * kind.z;
	float rough = fractal2(grain * 4.5, 4, 0.55);
	height += pits + rough * 0.028;
	vec3 normal = normalize(vec3(-dFdx(height), -dFdy(height), pixel));
	float stone = 0.56 + shade * 0.14 + rough * 0.16 + pits * 1.3 + noise2(grain * 1.4) * 0.14;
	COLOR = vec4(normal.xy * 0.5 + 0.5, stone, clamp(0.5 - outline / pixel, 0.0, 1.0));
}
