// The area that a blast will cover: a hazard-striped edge, and a front that grows to meet it.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"

uniform vec3 color : source_color;
uniform float radius = 120.0;
uniform float progress : hint_range(0.0, 1.0) = 0.5;

varying vec2 at;

void vertex() {
	at = VERTEX * radius;
}

void fragment() {
	float gap = length(at) - radius;
	float stripe_count = floor(radius / 4.0);
	float stripe = sin((atan(at.y, at.x) + gap / radius - progress * 0.6) * stripe_count);
	float band = (1.0 - smoothstep(3.0, 4.0, abs(gap + 8.0))) * smoothstep(-0.2, 0.2, stripe) * 0.4;
	float front_gap = length(at) - radius * progress;
	float front = bell(front_gap, 1.3) * 0.6 + halo(front_gap, radius) * step(front_gap, 0.0) * 0.25;

	vec3 light = color * (bell(gap, 1.2) + band + front + step(gap, 0.0) * 0.05);
	light += vec3(1.0, 0.8, 0.6) * bell(gap, 1.3) * (0.6 + 0.4 * smoothstep(0.78, 1.0, progress));
	// The dark bed keeps the edge readable over a star or a planet.
	COLOR = vec4(light * (0.7 + 0.3 * progress), (1.0 - smoothstep(8.0, 11.0, abs(gap + 5.0))) * 0.6);
}
