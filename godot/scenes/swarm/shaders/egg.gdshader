// An egg that swells inside a closing ring, on a quad whose unit is the creature's radius.
// INSTANCE_CUSTOM is (how far the warning has run, unused, random, unused).
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "res://scenes/effects/shaders/light.gdshaderinc"

uniform vec3 warning : source_color = vec3(1.0, 0.45, 0.16);
uniform vec3 yolk : source_color = vec3(0.62, 0.9, 0.2);

varying vec2 at;
varying flat float ripeness;
varying flat float random;
varying flat float pixel;

void vertex() {
	at = VERTEX;
	ripeness = INSTANCE_CUSTOM.x;
	random = INSTANCE_CUSTOM.z;
	pixel = 1.0 / length(MODEL_MATRIX[0].xy);
}

void fragment() {
	float throb = 1.0 + 0.07 * sin(ripeness * ripeness * 34.0 + random * TAU);
	vec2 inner = at * vec2(0.9, 1.08) / (throb * mix(0.2, 0.9, sqrt(ripeness)));
	float depth = length(inner);
	float shell = 1.0 - smoothstep(1.0 - 2.0 * pixel, 1.0, depth);
	float bulge = sqrt(max(1.0 - depth * depth, 0.0));
	float veins = bell(grain(inner * 0.16 + random) - 0.5, 0.04);
	vec3 colour = mix(vec3(0.2, 0.08, 0.14), yolk * (0.35 + 0.65 * ripeness), bulge * bulge);
	colour = mix(colour, warning * 0.55, veins * 0.8) + halo(distance(inner, vec2(-0.3, -0.4)), 0.6) * 0.7;

	float away = length(at);
	float barbs = smoothstep(-0.5, 0.1, sin(atan(at.y, at.x) * 5.0 + ripeness * 5.0));
	float ring = bell(away - mix(1.9, 1.05, ripeness), 1.3 * pixel) * barbs;
	vec3 light = warning * (ring + halo(away, 2.1) * 0.9) * smoothstep(0.0, 0.12, ripeness);
	COLOR = vec4(mix(light, colour, shell), shell);
}
