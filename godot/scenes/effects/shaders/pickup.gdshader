// A pickup's picture in its halo. It bobs, sways and glints, out of step with its neighbours.
// Sizes are in pixels of the picture.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"

uniform vec4 halo_color : source_color = vec4(0.0);
// With no halo the sprite keeps its size.
uniform float halo_radius = 0.0;
uniform float bob = 2.0;
uniform float sway = 0.3;

varying vec2 at;
varying flat float phase;

void vertex() {
	phase = NOW * 2.85 + dot(MODEL_MATRIX[3].xy, vec2(0.021, 0.033));
	at = sign(VERTEX) * max(abs(VERTEX), halo_radius);
	UV = at * TEXTURE_PIXEL_SIZE + 0.5;
	float turn = sin(phase * 0.7) * sway;
	VERTEX = mat2(vec2(cos(turn), sin(turn)), vec2(-sin(turn), cos(turn))) * at;
	VERTEX.y += sin(phase) * bob / length(MODEL_MATRIX[1].xy);
}

void fragment() {
	vec4 picture = texture(TEXTURE, UV, -0.4);
	picture.a *= step(max(abs(UV.x - 0.5), abs(UV.y - 0.5)), 0.5);
	float glint = halo(UV.x + UV.y - fract(phase / TAU * 0.8) * 7.0, 0.45) * 0.7;
	vec3 light = halo_color.rgb * halo_color.a * halo(length(at), max(halo_radius, 0.01)) * 1.8;
	if (high_contrast) {
		picture.rgb *= 1.3;
		light += (1.0 - smoothstep(1.5, 3.0, abs(length(at) - halo_radius * 0.62))) * step(1.0, halo_radius) * 0.9;
	}
	COLOR = vec4(mix(light, picture.rgb + glint, picture.a), picture.a);
}
