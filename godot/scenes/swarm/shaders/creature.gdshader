// A creature that faces +X, on a quad whose unit is its radius. It turns from green to red and
// cracks as it loses health. INSTANCE_CUSTOM is (health, flash, random, plight): see fill_creatures.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "res://scenes/effects/shaders/world.gdshaderinc"

uniform sampler2D normals : filter_linear_mipmap;
uniform sampler2D lights : hint_default_black, filter_linear_mipmap;
uniform sampler2D cracks : hint_default_transparent, filter_linear_mipmap;
uniform float shade : hint_range(0.0, 1.0) = 0.55;
uniform float strokes_a_second = 5.0;
// Each of these is in radii: how far the legs row, the tail wags and the jaws open.
uniform float stride = 0.16;
uniform float wag = 0.12;
uniform float gape = 0.1;

// The pictures reach this many radii from the centre.
const float REACH = 1.7;
const float ASLEEP = 1.0;
const float BURNING = 2.0;
const float CHILLED = 3.0;
const float STUNNED = 4.0;

varying vec2 at;
varying flat vec3 to_light;
varying flat vec3 cast_light;
varying flat float hurt;
varying flat vec4 tint;
varying flat float beat;

void vertex() {
	at = VERTEX;
	tint = COLOR;
	float plight = round(INSTANCE_CUSTOM.w);
	float random = INSTANCE_CUSTOM.z;
	hurt = 1.0 - INSTANCE_CUSTOM.x;
	float pace = plight == STUNNED ? 0.0 : (plight == ASLEEP || plight == CHILLED ? 0.35 : 1.0);
	beat = fract(NOW * strokes_a_second * pace * (0.85 + 0.3 * random) + random) * TAU;

	float flicker = 0.75 + 0.25 * flashes * sin(NOW * 23.0 + random * 40.0);
	cast_light = vec3(INSTANCE_CUSTOM.y * 0.7 * flashes);
	cast_light += plight == BURNING ? vec3(0.5, 0.2, 0.0) * flicker : vec3(0.0);
	cast_light += plight == CHILLED ? vec3(0.05, 0.2, 0.45) : vec3(0.0);
	cast_light += plight == STUNNED ? vec3(0.12, 0.16, 0.6) * flicker : vec3(0.0);

	// The star is at the world's origin.
	vec2 sunward = vec2(0.01) - MODEL_MATRIX[3].xy;
	vec2 local = normalize(vec2(dot(sunward, MODEL_MATRIX[0].xy), -dot(sunward, MODEL_MATRIX[1].xy)));
	to_light = normalize(vec3(local, 0.9));
}

void fragment() {
	float side = sign(at.y);
	float legs = smoothstep(0.65, 1.5, abs(at.y));
	float tail = smoothstep(0.0, 1.6, -at.x);
	float jaws = smoothstep(0.7, 1.6, at.x);
	float swing = sin(beat + at.x * 2.2 + side * 1.57);
	vec2 bent = at + vec2(stride * legs * swing, wag * tail * sin(beat + at.x * 2.0));
	bent.y *= 1.0 - gape * 4.0 * jaws * (0.5 + 0.5 * sin(beat)) * (1.0 - legs);
	vec2 uv = bent / (2.0 * REACH) + 0.5;

	vec4 paint = texture(TEXTURE, uv, -0.6);
	vec4 glow = vec4(0.0);
	float lit = 1.0;
	float gleam = 0.0;
	if (!low_quality) {
		vec3 normal = normalize(texture(normals, uv, -0.6).rgb * 2.0 - 1.0);
		glow = texture(lights, uv);
		lit = 0.36 + 0.85 * max(dot(normal, to_light), 0.0);
		gleam = 0.5 * pow(max(dot(normal, normalize(to_light + vec3(0.0, 0.0, 1.0))), 0.0), 36.0);
	}
	// Whatever green a colour has over its blue moves to red, so that bone and crystal stay.
	float redness = smoothstep(0.0, 0.8, hurt);
	vec3 colour = paint.rgb * paint.a * lit + glow.rgb * glow.a;
	float sap = max(colour.g - colour.b, 0.0);
	colour.r = mix(colour.r, colour.b + sap * 1.25, min(redness * 2.0, 1.0));
	colour.g -= sap * 0.93 * redness;

	float open = smoothstep(0.0, 0.3, texture(cracks, uv, -0.6).a - 1.0 + hurt * 1.25) * paint.a;
	colour = mix(colour, mix(vec3(0.06, 0.02, 0.0), vec3(1.0, 0.85, 0.45), smoothstep(0.3, 1.0, open)), min(open * 2.0, 1.0));
	colour += (cast_light + gleam) * paint.a;

	// A dark patch sets it off from a planet or a blast.
	float cover = max(paint.a, shade * (1.0 - smoothstep(0.7, REACH, length(at))));
	if (high_contrast) {
		float rim = smoothstep(0.02, 0.25, texture(TEXTURE, uv, 1.8).a) * (1.0 - paint.a);
		colour += vec3(1.0, 0.45, 0.2) * rim;
		cover = max(cover, rim);
	}
	COLOR = vec4(colour, cover) * tint;
}
