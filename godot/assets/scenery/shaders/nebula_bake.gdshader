// Paints a region's nebula: far glow, lit billows, filaments, then dark dust in front.
// The result holds square roots, so that eight bits are enough for the dark tones.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "res://assets/scenery/shaders/shapes.gdshaderinc"
#include "res://assets/scenery/shaders/bake_noise.gdshaderinc"

uniform vec2 seed;
uniform float tilt;
uniform vec3 void_colour : source_color;
uniform vec3 gas_colour : source_color;
uniform vec3 accent_colour : source_color;
uniform vec3 glow_colour : source_color;
uniform float coverage;
uniform float swirl;
uniform float stretch;
uniform float shell;
uniform float billows;
uniform float filaments;
uniform float dust;

const float BRIGHTEST = 0.56;

void fragment() {
	vec2 sky = turned((UV - 0.5) * vec2(4.0, 2.0), heading(tilt));
	vec2 point = sky * vec2(1.0 / stretch, 1.0) + seed;
	vec2 warp = vec2(fractal2(point * 1.3, 4, 0.45), fractal2(point * 1.3 + 31.0, 4, 0.45));
	vec2 bent = point + warp * swirl;

	// A band or a shell always crosses the middle, so that a small window sees structure too.
	float band = halo(sky.y + warp.x * 0.35 + 0.16 * sin(sky.x * 1.7 + seed.x), 0.42);
	float bubble = halo(length(sky - vec2(0.3, 0.12)) - 0.56 + warp.x * 0.2, 0.2);
	float patches = fractal2(bent * 1.1 + 11.0, 3, 0.5);
	float mass = smoothstep(-0.35, 1.25, mix(band, bubble, shell) * 0.72 + patches * 0.85 + coverage - 0.3);

	float gas = fractal2(bent * 3.0, 6, 0.56);
	float relief = gas - fractal2(bent * 3.0 + vec2(0.06, 0.09), 5, 0.56);
	float density = mass * max(0.55 + gas * 0.85 + relief * billows * 1.7, 0.04);
	float vein = abs(fractal2((bent + warp * 0.2) * 1.9 + 53.0, 6, 0.52));
	float threads = (exp(-vein * 26.0) * 0.55 + exp(-vein * 7.0) * 0.45) * smoothstep(-0.3, 0.4, gas);

	vec3 tint = mix(gas_colour, accent_colour, smoothstep(-0.25, 0.35, warp.y + gas * 0.3));
	vec3 light = gas_colour * (0.05 + 0.12 * mass) * (0.4 + coverage) + tint * density * 0.85;
	light += glow_colour * density * density * density * 0.55;
	light += mix(accent_colour, glow_colour, 0.45) * threads * filaments * (0.04 + mass) * 0.65;

	vec2 near = (point + warp * swirl * 0.45) * 1.9 + 83.0;
	float soot = fractal2(near, 7, 0.58) + dust * 0.4 - 0.3;
	float facing = soot - (fractal2(near + vec2(0.03, 0.05), 5, 0.58) + dust * 0.4 - 0.3);
	float cover = smoothstep(-0.1, 0.24, soot);
	light *= exp(-cover * vec3(1.9, 2.05, 2.1) * (0.5 + dust * 0.6));
	light += mix(tint, glow_colour, 0.6) * mass * max(facing + 0.015, 0.0) * halo(soot - 0.04, 0.2) * 1.9;

	vec3 colour = void_colour + BRIGHTEST * (1.0 - exp(-light * 1.5));
	COLOR = vec4(sqrt(colour), 1.0);
}
