// The Natives' perimeter: a braid of green and gold set with diamonds. It lights up clockwise.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform float openness : hint_range(0.0, 1.0) = 1.0;
uniform vec3 green : source_color = vec3(0.25, 0.95, 0.55);
uniform vec3 gold : source_color = vec3(1.0, 0.8, 0.35);

const float DIAMONDS = 16.0;

void fragment() {
	float edge = length(at) - radius;
	float around = bearing(at);
	float span = TAU * radius / DIAMONDS;
	float along = repeated((around + NOW * 0.003) * DIAMONDS * span, span);
	float gem = abs(along) * 0.6 + abs(edge);
	float gap = smoothstep(8.0, 12.0, gem);
	float weave = sin(along / span * TAU) * 6.0;
	float glint = halo(repeated(around - NOW * 0.05, 1.0 / 3.0), 0.04);

	vec3 light = green * (stroke(edge, 1.4) * 0.55 * gap + halo(edge, 9.0) * (0.12 + glint * 0.2));
	light += gold * stroke(abs(edge) - abs(weave), 0.8) * gap * (0.26 + glint * 0.5);
	light += gold * stroke(gem - 7.0, 1.1) * 0.85 + green * (stroke(gem, 6.0) + halo(gem, 14.0) * 0.25);
	float veil = smoothstep(-70.0, 0.0, edge) * step(edge, 0.0);
	light += green * veil * veil * 0.2 * cloud(vec2(around * 8.0, edge * 0.0006 + NOW * 0.015));

	float front = openness * 1.1 - around;
	light *= 0.1 + 0.9 * smoothstep(0.0, 0.1, front) + halo(front - 0.05, 0.02) * 8.0 * flashes * openness * (1.0 - openness);
	COLOR = vec4(light, 0.0);
}
