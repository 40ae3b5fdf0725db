// A ring of small cells at the edge of a Relay's aura, on a ShaderSheet.
shader_type canvas_item;
render_mode blend_add, unshaded;

#include "res://scenes/effects/shaders/light.gdshaderinc"

const float CELLS = 48.0;
const float CELL_RADIUS = 5.0;

uniform vec3 colour : source_color = vec3(0.62, 0.3, 0.5);
uniform float radius = 300.0;

varying vec2 at;

void vertex() {
	// It keeps its bearing while the ship turns.
	at = (MODEL_MATRIX * vec4(VERTEX, 0.0, 0.0)).xy;
}

void fragment() {
	float turn = atan(at.y, at.x) / TAU + NOW * 0.008;
	vec2 cell = abs(vec2((fract(turn * CELLS) - 0.5) * TAU * radius / CELLS, length(at) - radius));
	float gap = max(cell.y, dot(cell, vec2(0.866, 0.5))) - CELL_RADIUS;
	float link = bell(cell.y, 0.8) * step(3.0, gap) * 0.5;
	COLOR = vec4(colour * (bell(gap, 0.9) + link), 0.6);
}
