// A shot flying along +X: the node's texture is its body, over a halo and a trail.
// A hostile one has a bright outline on a dark patch, one of which shows against anything.
// Sizes are in pixels. INSTANCE_CUSTOM is (age in seconds, opacity, random, share of its flight).
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"
#include "side.gdshaderinc"

group_uniforms body;
uniform vec2 body_size = vec2(24.0);
uniform float body_offset = 0.0;
uniform float spin = 0.0;
// The share by which it swells in mid-flight, as if it rose towards the eye.
uniform float rise = 0.0;

group_uniforms halo;
uniform vec3 halo_color : source_color = vec3(1.0);
uniform float halo_radius = 24.0;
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
const vec3 OUTLINE = vec3(1.0, 0.95, 0.8);
const float OUTLINE_WIDTH = 1.5;
const float SHADE = 0.9;
// Even at full strength the player's shots are duller than hostile ones.
const float OWN_LIGHT = 0.92;

varying flat float size;

void vertex() {
	size = min(low_quality ? LOW_SIZE : 1.0, 0.4 + 0.6 * presence());
	vec2 body_reach = body_size * 0.5 + vec2(abs(body_offset), 0.0) + OUTLINE_WIDTH;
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

float on_picture(vec2 uv) {
	return step(max(abs(uv.x), abs(uv.y)), 0.5);
}

// A macro, because TEXTURE cannot be passed to a function.
#define BODY_AT(uv) (textureLod(TEXTURE, (uv) + 0.5, 1.0).a * on_picture(uv))

void fragment() {
	vec2 uv = (turned - vec2(body_offset, 0.0)) / body_size;
	vec4 body = low_quality ? textureLod(TEXTURE, uv + 0.5, 1.0) : texture(TEXTURE, uv + 0.5, -0.5);
	body.a *= on_picture(uv);

	float reach = halo_radius * size;
	vec3 light = halo_color * halo(length(at), reach) * blink * 1.6 + trail(shot.x, shot.z);
	vec3 paint = body.rgb * (0.4 + 0.6 * blink);
	float cover = 0.0;
	if (is_own) {
		light *= own_effects * OWN_LIGHT;
		paint *= OWN_LIGHT;
		body.a *= sqrt(own_effects);
	} else {
		cover = SHADE * (1.0 - smoothstep(reach * 0.6, reach, length(at)));
		paint *= high_contrast ? 1.5 : 1.2;
		vec2 by = OUTLINE_WIDTH / body_size;
		if (all(lessThan(abs(uv), by + 0.5))) {
			float near = BODY_AT(uv + vec2(by.x, 0.0)) + BODY_AT(uv - vec2(by.x, 0.0));
			near += BODY_AT(uv + vec2(0.0, by.y)) + BODY_AT(uv - vec2(0.0, by.y));
			float line = smoothstep(0.15, 1.0, near);
			light = mix(light, OUTLINE, line);
			cover = max(cover, line);
		}
		if (high_contrast) {
			light += OUTLINE * bell(length(at) - reach * 0.66, 1.2);
		}
	}
	COLOR = vec4(mix(light, paint, body.a), max(body.a, cover)) * shot.y;
}
