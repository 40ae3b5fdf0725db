// A shot flying along +X: the node's texture is its body, over a halo and a trail.
// Sizes are in pixels. INSTANCE_CUSTOM is (age in seconds, opacity, random, share of its flight).
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"

group_uniforms body;
uniform vec2 body_size = vec2(24.0);
uniform float body_offset = 0.0;
uniform float spin = 0.0;
// The share by which it swells in mid-flight, as if it rose towards the eye.
uniform float rise = 0.0;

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
varying vec2 turned;
varying flat vec3 shot;
varying flat float blink;

// On Low the halo and the trail are this much smaller, which halves the pixels of a shot.
const float LOW_SIZE = 0.7;

varying flat float size;

void vertex() {
	size = low_quality ? LOW_SIZE : 1.0;
	vec2 body_reach = body_size * 0.5 + vec2(abs(body_offset), 0.0);
	VERTEX = sign(VERTEX) * max(abs(VERTEX) * size, min(abs(VERTEX), body_reach));
	at = VERTEX;
	if (rise > 0.0) {
		VERTEX *= 1.0 + rise * 4.0 * max(INSTANCE_CUSTOM.w * (1.0 - INSTANCE_CUSTOM.w), 0.0);
	}
	shot = INSTANCE_CUSTOM.xyz;
	float turn = spin * (shot.x + shot.z * 10.0);
	turned = mat2(vec2(cos(turn), -sin(turn)), vec2(sin(turn), cos(turn))) * at;
	blink = 1.0 - blink_depth * flashes * smoothstep(-0.8, 0.2, sin((shot.x * blink_rate + shot.z) * TAU));
}

vec3 trail(float age, float seed) {
	float along = -at.x / max(min(trail_length * size, trail_growth * age), 0.01);
	float left = clamp(1.0 - along, 0.0, 1.0) * step(0.0, along);
	float churn = 0.0;
	if (!low_quality) {
		churn = grain(vec2(at.x * 0.004 + age * 1.7, at.y * 0.03 + seed)) - 0.5;
	}
	float across = at.y + churn * trail_turbulence * trail_width * 3.0 * (1.0 - left);
	float width = trail_width * (0.3 + 0.7 * left);
	float sheath = bell(across, width) * left * (1.0 + churn * trail_turbulence * 2.0);
	float core = bell(across, width * 0.4) * left * left * left;
	return trail_color * sheath + trail_core_color * core;
}

void fragment() {
	float age = shot.x;
	float seed = shot.z;
	vec2 body_uv = (turned - vec2(body_offset, 0.0)) / body_size;
	vec4 body = low_quality ? textureLod(TEXTURE, body_uv + 0.5, 1.0) : texture(TEXTURE, body_uv + 0.5, -0.5);
	body.a *= step(max(abs(body_uv.x), abs(body_uv.y)), 0.5);

	float reach = halo_radius * size;
	vec3 light = halo_color * halo(length(at), reach) * blink * 1.6 + trail(age, seed);
	vec3 lit_body = body.rgb * (0.4 + 0.6 * blink);
	float cover = shade * smoothstep(reach, reach * 0.6, length(at));
	// Only hostile shots have shade.
	if (high_contrast && shade > 0.0) {
		light += vec3(1.0, 0.9, 0.7) * bell(length(at) - reach * 0.66, 1.2);
		lit_body = body.rgb * 1.4;
	}
	COLOR = vec4(mix(light, lit_body, body.a), max(body.a, cover)) * shot.y;
}
