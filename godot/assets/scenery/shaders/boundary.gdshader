// The edge of a system: a curtain of mesh that shows only near the player.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform vec2 player;
uniform float depth = 230.0;
uniform float sight = 620.0;
uniform vec3 tint : source_color = vec3(0.4, 0.62, 0.95);

void fragment() {
	float edge = length(at) - radius;
	float along = UV.x * round(TAU * radius / 52.0) * 52.0;
	float near = falloff(0.0, sight, distance(at, player));
	float shimmer = cloud(vec2(UV.x * 40.0, edge * 0.0005 - NOW * 0.02));

	vec2 tile = vec2(52.0, 90.0);
	vec2 first = abs(mod(vec2(along, edge), tile) - tile * 0.5);
	vec2 second = tile * 0.5 - first;
	vec2 inside = dot(first, first) < dot(second, second) ? first : second;
	float wall = 26.0 - max(inside.x, dot(inside, vec2(0.5, 0.866)));

	float beyond = smoothstep(-1.0, 1.0, edge) * falloff(0.0, depth, edge);
	float light = stroke(edge, 1.5) * 0.55 + halo(edge, 16.0) * 0.25;
	light += beyond * shimmer * (0.16 + stroke(wall, 1.2) * 0.5 * near + falloff(0.0, 10.0, wall) * 0.1);
	COLOR = vec4(tint * light, beyond * 0.35) * near;
}
