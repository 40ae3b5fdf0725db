// Paints a region's nebula: far glow, lit billows, filaments, then dark dust in front.
// The result holds square roots, so that eight bits are enough for the dark tones.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "res://assets/scenery/shaders/shapes.gdshaderinc"
#include "res://assets/scenery/shaders/bake_noise.gdshaderinc"

uniform vec2 seed;
uniform float tilt;
// How much of the sky is painted. All of it is 4 by 2.
uniform vec2 extent = vec2(4.0, 2.0);
// Thins the gas out raggedly towards the top and the bottom, for the band that Low shows.
uniform bool frayed = false;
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
uniform vec3 edge_colour : source_color;

const float BRIGHTEST = 0.48;

void fragment() {
	vec2 sky = turned((UV - 0.5) * extent, heading(tilt));
	vec2 point = sky * vec2(1.0 / stretch, 1.0) + seed;
	vec2 warp = vec2(fractal2(point * 1.3, 3, 0.45), fractal2(point * 1.3 + 31.0, 3, 0.45));
	vec2 bent = point + warp * swirl;

	// A band or a shell always crosses the middle, so that a small window sees structure too.
	float band = halo(sky.y + warp.x * 0.35 + 0.16 * sin(sky.x * 1.7 + seed.x), 0.42);
	float bubble = halo(length(sky - vec2(0.3, 0.12)) - 0.56 + warp.x * 0.2, 0.2);
	float patches = fractal2(bent * 1.1 + 11.0, 3, 0.5);
	float mass = smoothstep(-0.35, 1.25, mix(band, bubble, shell) * 0.72 + patches * 0.85 + coverage - 0.3);

	// Warping smears noise, so the finest grain is added unwarped.
	float grain = fractal2(sky * 13.0 + seed, 4, 0.62);
	float gas = fractal2(bent * 2.6, 7, 0.58);
	float relief = gas - fractal2(bent * 2.6 + vec2(0.05, 0.07), 6, 0.58);
	float density = mass * max(0.55 + gas * 0.95 + grain * 0.12 + relief * billows * 1.5, 0.04);
	density *= 0.45 + density * 0.7;
	float vein = fractal2((bent + warp * 0.1) * 2.3 + 53.0, 6, 0.5) + grain * 0.035;
	// Sheets of gas seen edge on: sharp on one side, trailing off on the other.
	float threads = (exp(-abs(vein) * 45.0) * 0.5 + exp(-max(vein * 10.0, -vein * 40.0)) * 0.6) * smoothstep(-0.4, 0.35, gas + grain * 0.3);
	float heart = halo(length(sky - heading(seed.y * 9.0) * vec2(0.36, 0.17) + warp * 0.16), 0.3);

	vec3 tint = mix(gas_colour, accent_colour, smoothstep(-0.25, 0.35, warp.y + gas * 0.3));
	vec3 light = gas_colour * (0.03 + 0.12 * mass) * (0.3 + coverage) + tint * density * 0.85;
	light += glow_colour * density * density * 0.22;
	light += mix(accent_colour, glow_colour, heart) * heart * max(0.2 + density * 0.45 + gas * 0.3 + relief * 0.4, 0.0);
	light += mix(tint, glow_colour, 0.5) * threads * filaments * (0.04 + mass * mass + heart) * 1.1;

	vec2 near = sky * vec2(1.6 / sqrt(stretch), 1.6) + seed + warp * 0.16 + 83.0;
	float bank = fractal2(near, 7, 0.6);
	float facing = bank - fractal2(near + vec2(0.02, 0.03), 6, 0.6);
	float lane = halo(sky.y + warp.y * 0.4 + bank * 0.25 + 0.2 * sin(sky.x * 2.3 + seed.y), 0.11);
	float soot = bank * 0.85 + lane * (0.16 + dust * 0.2) + grain * 0.05 + dust * 0.25 - 0.28;
	float cover = smoothstep(-0.02, 0.09, soot) * 0.5 + smoothstep(-0.15, 0.35, soot) * 0.5;
	vec3 backlight = light;
	light *= exp(-cover * vec3(1.85, 2.0, 2.05) * (0.7 + dust * 0.6));
	light += (backlight + glow_colour * mass * 0.12) * halo(soot - 0.03, 0.12) * max(facing * 6.5 + 0.12, 0.0);

	vec3 colour = void_colour + BRIGHTEST * (1.0 - exp(-light * 1.5));
	// Warm light is kept to thin, bright edges, since a wide, dim orange is brown.
	float edges = halo(soot - 0.03, 0.035) * smoothstep(0.0, 0.09, facing) + halo(vein, 0.02) * filaments * (1.0 - cover);
	edges *= smoothstep(0.12, 0.7, mass + heart * 0.6) * smoothstep(-0.3, 0.4, gas + grain * 0.6);
	colour = max(colour, edge_colour * min(edges * 1.5, 1.0) * BRIGHTEST);
	if (frayed) {
		// Dense gas reaches further out than thin gas does.
		float thickness = sqrt(max(colour.r, max(colour.g, colour.b)));
		colour *= smoothstep(0.0, 0.75, (1.0 - abs(UV.y * 2.0 - 1.0)) * (0.3 + thickness * 1.7));
	}
	COLOR = vec4(sqrt(colour), 1.0);
}
