// A shot flying along +X: the node's texture is its body, over a halo and a trail.
// Sizes are in pixels. INSTANCE_CUSTOM is (age in seconds, opacity, random, unused).
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"

group_uniforms body;
uniform vec2 body_size = vec2(24.0);
uniform float body_offset = 0.0;
uniform float spin = 0.0;

group_uniforms halo;
uniform vec3 halo_color : source_color = vec3(1.0);
uniform float halo_radius = 24.0;
// Darkens what lies behind the halo, so that the shot stands out against a star or a blast.
uniform float shade : hint_range(0.0, 1.0) = 0.0;
uniform float blink_rate = 9.0;
uniform float blink_depth : hint_range(0.0, 1.0) = 0.2;

group_uniforms trail;
uniform vec3 trail_color : source_color = vec3(1.0);
uniform vec3 trail_core_color : source_color = vec3(1.0);
uniform float trail_length = 60.0;
uniform float trail_width = 4.0;
uniform float trail_turbulence : hint_range(0.0, 1.0) = 0.3;
// Keep this at or below the shot's speed, or the trail reaches behind the muzzle.
uniform float trail_growth = 500.0;

varying vec2 at;
varying flat vec3 shot;

void vertex() {
	at = VERTEX;
	shot = INSTANCE_CUSTOM.xyz;
}

vec3 trail(float age, float seed) {
	float along = -at.x / max(min(trail_length, trail_growth * age), 0.01);
	float left = clamp(1.0 - along, 0.0, 1.0) * step(0.0, along);
	float churn = grain(vec2(at.x * 0.004 + age * 1.7, at.y * 0.03 + seed)) - 0.5;
	float across = at.y + churn * trail_turbulence * trail_width * 3.0 * (1.0 - left);
	float width = trail_width * (0.3 + 0.7 * left);
	float sheath = bell(across, width) * left * (1.0 + churn * trail_turbulence * 2.0);
	float core = bell(across, width * 0.4) * left * left * left;
	return trail_color * sheath + trail_core_color * core;
}

void fragment() {
	float age = shot.x;
	float seed = shot.z;
	float turn = spin * (age + seed * 10.0);
	vec2 turned = mat2(vec2(cos(turn), -sin(turn)), vec2(sin(turn), cos(turn))) * at;
	vec2 body_uv = (turned - vec2(body_offset, 0.0)) / body_size;
	vec4 body = texture(TEXTURE, body_uv + 0.5, -0.5);
	body.a *= step(max(abs(body_uv.x), abs(body_uv.y)), 0.5);

	float blink = 1.0 - blink_depth * smoothstep(-0.8, 0.2, sin((age * blink_rate + seed) * TAU));
	vec3 light = halo_color * halo(length(at), halo_radius) * blink * 1.6 + trail(age, seed);
	vec3 lit_body = body.rgb * (0.4 + 0.6 * blink);
	float cover = shade * smoothstep(halo_radius, halo_radius * 0.6, length(at));
	COLOR = vec4(mix(light, lit_body, body.a), max(body.a, cover)) * shot.y;
}
