// A sight that turns round a goal's quarry: four arcs, with a tooth in each gap.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0, 0.83, 0.37);

void fragment() {
	float edge = length(at) - radius;
	float quarter = TAU * radius / 4.0;
	float along = abs(repeated(bearing(at) * TAU * radius - NOW * 22.0, quarter));
	float arcs = stroke(edge, min(1.5 + radius * 0.025, 7.0)) * smoothstep(quarter * 0.2, quarter * 0.2 + 1.0, along);
	float tooth = clamp((edge + 7.0) * 0.45 - along, 0.0, 1.0) * falloff(8.0, 9.0, edge);
	COLOR = vec4(tint * (arcs * 0.7 + tooth * 0.9), 0.0);
}
