// Two jagged bolts pinned at both ends, which jump to a new path several times as they fade.
shader_type canvas_item;
render_mode blend_add, unshaded;

#include "light.gdshaderinc"
#include "strip.gdshaderinc"

uniform vec3 color : source_color;
uniform float progress : hint_range(0.0, 1.0) = 0.0;
uniform float seed = 0.0;

// Straight runs between random corners.
float zigzag(float run, float path) {
	float corner = floor(at.x / run);
	float from = grain(vec2(corner * 0.317, path));
	float to = grain(vec2((corner + 1.0) * 0.317, path));
	return mix(from, to, fract(at.x / run)) * 2.0 - 1.0;
}

void fragment() {
	float path = seed + floor(progress * 4.0 * flashes) * 0.23;
	float to_end = min(at.x, strip_size.x - at.x);
	float sway = smoothstep(0.0, 36.0, to_end);
	float trunk = at.y - (zigzag(37.0, path) * 26.0 + zigzag(9.0, path + 0.4) * 9.0) * sway;
	float fork = at.y - (zigzag(23.0, path + 0.6) * 30.0 + zigzag(7.0, path) * 8.0) * sway;

	vec3 light = color * (halo(trunk, 22.0) * 0.8 + bell(trunk, 3.0) + bell(fork, 1.3) * 0.8);
	light += bell(trunk, 1.7 - progress);
	COLOR = vec4(light * own_effects * 0.8, (1.0 - progress * progress) * mix(0.5, 1.0, flashes) * smoothstep(0.0, 5.0, to_end));
}
