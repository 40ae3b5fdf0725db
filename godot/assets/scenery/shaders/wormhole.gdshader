// A slit that tears open into a whirlpool, with another sky at the bottom of it.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform float openness : hint_range(0.0, 1.0) = 1.0;
uniform vec3 inner_colour : source_color = vec3(0.35, 0.9, 1.0);
uniform vec3 outer_colour : source_color = vec3(0.42, 0.22, 1.0);

void fragment() {
	vec2 gape = max(vec2(smoothstep(0.25, 0.9, openness), smoothstep(0.0, 0.35, openness)), 0.025);
	vec2 point = at / radius / gape;
	float away = max(length(point), 0.001);
	float around = bearing(point);
	float depth = log(away);
	float arms = cloud(vec2(around + depth * 0.42 + NOW * 0.05, depth * 0.3 + NOW * 0.05));
	float threads = cloud(vec2(around + depth * 0.3 + NOW * 0.11, depth * 0.9 + NOW * 0.09));
	float spiral = 0.5 + 0.5 * sin((around * 3.0 + depth * 1.5 + NOW * 0.2) * TAU + arms * 4.0);

	float reach = falloff(0.55, 2.0, away);
	float throat = smoothstep(0.1, 0.62, away);
	float matter = (arms * 0.7 + threads * 0.55) * (0.35 + 0.65 * spiral) * reach * reach * throat;
	vec3 light = mix(inner_colour, outer_colour, smoothstep(0.5, 1.3, away)) * matter * 1.5;
	light += vec3(0.8, 0.95, 1.0) * (matter * matter * matter * 0.7 + halo(away - 0.56 - (threads - 0.5) * 0.14, 0.045) * 0.6);
	light += outer_colour * (reach * 0.16 * throat + halo(threads - 0.5, 0.06) * (1.0 - throat) * away);
	light += mix(inner_colour, vec3(1.0, 0.92, 0.75), 0.6) * halo(away, 0.09);

	float flash = openness * (1.0 - openness) * 4.0 * flashes;
	float wave = length(at) / radius;
	light += inner_colour * flash * reach * reach * (1.0 - gape.x) * 0.6;
	light += inner_colour * flash * halo(wave - (openness - 0.4) * 3.2, 0.06) * falloff(1.5, 2.0, wave);
	COLOR = vec4(light, falloff(0.6, 1.6, away)) * smoothstep(0.0, 0.05, openness);
}
