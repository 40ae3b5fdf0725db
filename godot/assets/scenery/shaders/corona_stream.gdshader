// Strands of light that rise from the star's rim and close on the ship at the lane's end.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/capsule.gdshaderinc"

uniform vec3 tint : source_color = vec3(0.4, 0.85, 1.0);
uniform float feeding : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	float way = clamp(at.x / lane_length, 0.0, 1.0);
	float spread = radius * 0.38 * (1.05 - way * way);
	float across = at.y / spread + sin(at.x / 26.0 - NOW * 7.0) * 0.18;
	float strand = round(across);
	float beads = pow(fract(at.x / 70.0 - NOW * 2.6 + strand * 0.37), 3.0);
	float strands = halo((across - strand) * spread, 2.2 + beads * 3.0) * (0.5 + beads) * step(abs(strand), 2.0);
	strands *= smoothstep(-14.0, 14.0, at.x) * falloff(-24.0, -8.0, at.x - lane_length);

	float from_ship = length(at - vec2(lane_length, 0.0));
	float rings = halo(repeated(from_ship + NOW * 40.0, 22.0), 2.0) * falloff(26.0, radius, from_ship) * 0.8;
	vec3 light = tint * (strands + rings + falloff(0.0, radius, from_ship) * 0.35) + strands * strands * 0.25;
	COLOR = vec4(light, min(strands, 1.0) * 0.7) * feeding;
}
