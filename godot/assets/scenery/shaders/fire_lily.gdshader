// The lane that a fire lily marks, and the jet that it then breathes down it.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/capsule.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0, 0.4, 0.15);

void fragment() {
	float edge = beyond();
	float inside = clamp(-edge, 0.0, 1.0);
	float fuse = clamp((warning * (lane_length + radius) - at.x) / 30.0, 0.0, 1.0);
	float arrows = stroke(repeated(at.x + abs(at.y) - NOW * 260.0, 130.0), 5.0) * falloff(0.2, 0.6, abs(at.y) / radius);
	float marks = stroke(edge, 1.4) * 0.8 + (border_stripes(edge) * 0.6 + (arrows * 0.4 + 0.05 + fuse * 0.13) * inside) * (1.0 - strike);

	float billow = cloud(vec2(at.x / 900.0 - NOW * 1.1, at.y / 420.0) + seed);
	float tongues = low_quality ? billow : cloud(vec2(at.x / 620.0 - NOW * 1.7, at.y / 170.0 + billow * 0.2));
	float body = smoothstep(0.0, radius, -edge + (billow - 0.3) * 40.0) * falloff(-8.0, 0.0, edge);
	body *= smoothstep(0.0, 30.0, at.x + 12.0 - abs(at.y) * 0.9) * falloff(0.0, 120.0, at.x - strike_age * 5000.0);
	float heat = body * strike * (0.2 + tongues * 0.75 + halo(at.x, 260.0) * 0.35);
	COLOR = vec4(fire(heat) * glare() + tint * marks * alarm(), body * strike * 0.6);
}
