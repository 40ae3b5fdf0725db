// The ring to stay in while salvaging: a dial of ticks that fills clockwise.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform float progress : hint_range(0.0, 1.0) = 0.0;
uniform float strength : hint_range(0.0, 1.0) = 1.0;
uniform vec3 tint : source_color = vec3(0.45, 0.85, 1.0);

void fragment() {
	float edge = length(at) - radius;
	float circuit = TAU * radius;
	float along = bearing(at) * circuit;
	float filled = clamp(progress * (circuit + 1.0) - along, 0.0, 1.0);
	float ticks = stroke(repeated(along, circuit / 48.0), 1.4) * stroke(edge + 7.0, 4.0);
	float brackets = stroke(repeated(along - NOW * 9.0, circuit / 4.0), 34.0) * stroke(edge - 5.0, 2.0);
	float head = halo(length(vec2(repeated(along - progress * circuit, circuit), edge)), 8.0) * step(0.001, progress);

	float light = stroke(edge, 1.0) * 0.35 + ticks * (0.3 + filled * 0.6) + brackets * 0.55;
	light += filled * (stroke(edge, 4.0) * 0.7 + halo(edge, 9.0) * 0.3);
	COLOR = vec4(tint * light + head * falloff(8.0, 16.0, abs(edge)), 0.0) * strength;
}
