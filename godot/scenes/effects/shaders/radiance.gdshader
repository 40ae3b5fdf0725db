// Shafts of light from the middle of a disc of radius 1, round a core that may shine by itself.
shader_type canvas_item;
render_mode blend_add, unshaded;

#include "light.gdshaderinc"

uniform vec3 color : source_color = vec3(1.0, 0.6, 0.3);
uniform float strength = 1.0;
// The radius of a white-hot core, as a share of the disc's.
uniform float core = 0.0;

varying vec2 at;

void vertex() {
	at = VERTEX;
}

void fragment() {
	float away = max(length(at), 0.001);
	vec2 way = at / away;
	float broad = grain(way * 0.23 + NOW * vec2(0.021, 0.013));
	float fine = grain(way * 0.71 - NOW * vec2(0.017, 0.031) + 0.4);
	float shafts = smoothstep(0.42, 0.75, broad * 0.55 + fine * 0.45);
	float fade = max(1.0 - away / (0.6 + 0.4 * shafts), 0.0);
	vec3 light = color * (shafts * fade * fade * 1.5 + halo(away, 0.75) * 0.8) * mix(0.35, 1.0, flashes);
	if (core > 0.0) {
		float gap = max(away - core, 0.0);
		light += color * halo(gap, core * (1.5 + fine * 1.5)) + vec3(1.0, 0.97, 0.88) * bell(gap, core * 0.22);
	}
	COLOR = vec4(light * strength, 1.0);
}
