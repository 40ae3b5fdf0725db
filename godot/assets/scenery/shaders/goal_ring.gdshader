// The ring that a goal asks the ship to stay in: a dashed rim with a veil inside, which fills clockwise.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform float progress : hint_range(0.0, 1.0) = 0.0;
uniform vec3 tint : source_color = vec3(0.37, 0.88, 0.63);

void fragment() {
	float edge = length(at) - radius;
	float circuit = TAU * radius;
	float along = bearing(at) * circuit;
	float pitch = circuit / round(circuit / 56.0);
	float filled = clamp(progress * (circuit + 1.0) - along, 0.0, 1.0);
	float dashes = stroke(repeated(along - NOW * 10.0, pitch), pitch * 0.6) * stroke(edge, 3.0);
	float veil = smoothstep(-60.0, 0.0, edge) * step(edge, 0.0);
	float head = halo(length(vec2(repeated(along - progress * circuit, circuit), edge)), 9.0) * step(0.001, progress);
	float light = dashes * 0.6 + veil * veil * 0.16 + filled * (stroke(edge, 7.0) * 0.7 + halo(edge, 10.0) * 0.25);
	COLOR = vec4(tint * light + head * falloff(10.0, 20.0, abs(edge)), 0.0);
}
