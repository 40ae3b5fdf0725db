// Turning rocks, lit from the mesh's origin.
// Vertex colour: red picks the rock, green is its spin, blue its mineral.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/shapes.gdshaderinc"

uniform sampler2D rocks : filter_linear, repeat_disable;
uniform vec3 tint : source_color = vec3(0.6);
uniform vec3 sunlight : source_color = vec3(1.0);
uniform vec3 skylight : source_color = vec3(0.2);
// Blends the rock into the backdrop, for rubble that lies below the plane of flight.
uniform float depth_haze : hint_range(0.0, 1.0) = 0.0;

varying vec2 to_star;
varying flat vec2 cell;
varying flat vec3 mineral;

void vertex() {
	vec2 spin = heading(COLOR.b * 40.0 + NOW * (COLOR.g - 0.5) * 0.36);
	UV = turned(UV, spin);
	to_star = turned(-VERTEX / max(length(VERTEX), 1.0), spin);
	float rock = floor(COLOR.r * 15.99);
	cell = vec2(mod(rock, 4.0), floor(rock / 4.0));
	mineral = tint * mix(vec3(0.84, 0.9, 0.98), vec3(1.12, 1.02, 0.9), COLOR.b);
}

void fragment() {
	vec4 rock = textureLod(rocks, (cell + clamp(UV, -0.99, 0.99) * 0.5 + 0.5) / 4.0, 0.0);
	vec2 slope = rock.rg * 2.0 - 1.0;
	float steepness = min(dot(slope, slope), 1.0);
	float toward = dot(slope, to_star);
	float sun = max(toward * 0.88 + sqrt(1.0 - steepness) * 0.42, 0.0);
	vec3 colour = mineral * rock.b * (sunlight * sun * 1.2 + 0.13 + skylight * 0.25);
	// A rim of sky light keeps the night side's outline readable.
	colour += (skylight * 0.6 + 0.3) * steepness * steepness * max(-toward, 0.0) * rock.b * 0.5;
	colour = mix(colour, skylight * 0.13, depth_haze);
	COLOR = vec4(colour, 1.0) * rock.a;
}
