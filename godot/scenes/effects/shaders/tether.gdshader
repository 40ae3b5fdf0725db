// A slack braid with beads running to the far end, so that it never reads as a weapon.
shader_type canvas_item;
render_mode blend_add, unshaded;

#include "light.gdshaderinc"
#include "strip.gdshaderinc"

uniform vec3 color : source_color;
uniform vec3 bead_color : source_color;

void fragment() {
	float slack = sqrt(max(sin(at.x / strip_size.x * PI), 0.0));
	float across = at.y - sin(at.x * 0.016 - NOW * 2.5) * 5.0 * slack;
	float braid = sin(at.x * 0.075 - NOW * 8.0) * 5.0 * slack;
	float strands = bell(across - braid, 1.1) + bell(across + braid, 1.1);
	float shimmer = grain(vec2(at.x * 0.003 - NOW * 0.7, 0.2));
	vec2 bead = abs(vec2(mod(at.x - NOW * 130.0, 64.0) - 32.0, across));
	float cross_shape = bell(min(bead.x, bead.y), 1.4) * (1.0 - smoothstep(4.0, 6.0, max(bead.x, bead.y)));

	vec3 light = color * (strands * shimmer + halo(across, 15.0) * 0.35) + bead_color * cross_shape;
	COLOR = vec4(light, slack);
}
