// A glass sphere with a cut gem inside, traced for each pixel. The sprite's frame picks the kind,
// and its rotation turns what is inside while the lights stay where they are.
shader_type canvas_item;
render_mode unshaded;

#include "gem.gdshaderinc"
#include "powers.gdshaderinc"

// For each kind: the darkest, the usual and the brightest that its glass looks.
uniform vec3 deep[13] : source_color;
uniform vec3 body[13] : source_color;
uniform vec3 bright[13] : source_color;
// At 0 nothing moves, as for the baked sheet.
uniform float life = 1.0;

const float KINDS = 13.0;
const int PEARL = 6;
// The share of the frame that the ball fills. The rest is its shadow and halo.
const float FILL = 0.78;
const float GLASS_INDEX = 1.42;

varying flat vec2 turn;
varying flat vec3 key;
varying flat vec4 tint;

void vertex() {
	turn = normalize(MODEL_MATRIX[0].xy);
	tint = COLOR;
	// One lamp hangs over the chamber, so each ball sees it from a slightly different side.
	float aside = (SCREEN_MATRIX * CANVAS_MATRIX * MODEL_MATRIX[3]).x;
	key = normalize(vec3(-0.54 - 0.3 * aside, -0.74, 0.36));
}

vec3 glass_colour(int kind, float light) {
	vec3 colour = mix(deep[kind], body[kind], clamp(light / 0.55, 0.0, 1.0));
	colour = mix(colour, bright[kind], clamp((light - 0.55) / 0.6, 0.0, 1.0));
	return mix(colour, vec3(1.0), clamp((light - 1.15) / 0.7, 0.0, 1.0));
}

// What the surface mirrors: a lamp with a crossbar, and a strip of neon on either side.
vec3 surroundings(vec3 way) {
	vec3 right = normalize(cross(vec3(0.25, 1.0, 0.0), key));
	vec2 pane = vec2(dot(way, right), dot(way, cross(key, right))) / max(dot(way, key), 0.001);
	float edge = length(max(abs(pane) - vec2(0.3, 0.16), 0.0));
	float lamp = (1.0 - smoothstep(0.17, 0.24, edge)) * (0.74 - 0.8 * pane.y);
	lamp *= 0.45 + 0.55 * smoothstep(0.015, 0.05, abs(pane.x - 0.14));
	float sky = smoothstep(0.25, 0.4, -way.y) * smoothstep(-0.75, -0.35, way.z) * (0.25 - way.y) * 0.07;
	float strip = (1.0 - smoothstep(0.07, 0.14, abs(way.z + 0.55))) * (1.0 - smoothstep(0.2, 0.75, abs(way.y - 0.1)));
	vec3 neon = way.x < 0.0 ? vec3(0.25, 0.8, 1.0) : vec3(0.95, 0.5, 1.0);
	float glint = pow(max(dot(way, normalize(vec3(0.7, 0.7, 0.1))), 0.0), 120.0);
	return vec3(0.95, 0.98, 1.0) * (lamp + sky + glint * 0.6) + neon * strip * 0.42;
}

// Mother of pearl lets no ray in: its colours lie in the surface.
vec3 nacre(vec3 normal, vec3 inside, float light) {
	float layers = normal.z * 1.3 + 0.2 * sin(inside.x * 4.0 + sin(inside.y * 5.0));
	vec3 sheen = spectrum(layers) - 0.5;
	return glass_colour(PEARL, light * 0.6 + 0.2 + 0.55 * max(dot(normal, key), -0.15)) + sheen * (0.22 - 0.12 * normal.z);
}

void fragment() {
	int kind = int(min(UV.x * KINDS, KINDS - 1.0));
	vec2 frame = (vec2(UV.x * KINDS - float(kind), UV.y) * 2.0 - 1.0) / FILL;
	vec2 at = vec2(frame.x * turn.x - frame.y * turn.y, frame.x * turn.y + frame.y * turn.x);
	float pixel = length(vec2(dFdx(UV.y), dFdy(UV.y))) * 2.0 / FILL;
	float reach = length(at);
	float cover = 1.0 - smoothstep(1.0 - 1.4 * pixel, 1.0, reach);
	vec3 colour = vec3(0.0);

	if (cover > 0.0) {
		float now = TIME * life;
		float angle = atan(turn.y, turn.x);
		vec3 normal = vec3(at, sqrt(max(1.0 - reach * reach, 0.0)));
		vec3 ray = refract(vec3(0.0, 0.0, -1.0), normal, 1.0 / GLASS_INDEX);
		mat3 pose = tumble(angle, now * 0.22 + angle * 2.0 + float(kind));

		// The sphere is a lens, and gathers the lamp's light on the side away from it.
		float far_side = dot(at, -normalize(key.xy));
		float caustic = smoothstep(0.15, 0.95, far_side) * (1.0 - smoothstep(0.8, 1.0, reach));
		float light = 0.04 + 0.3 * normal.z + 0.14 * far_side + 1.0 * caustic * caustic;
		float heart = exp(-5.0 * reach * reach) * (0.24 + 0.07 * sin(now * 1.7 + angle * 5.0));

		if (kind == PEARL) {
			colour = nacre(normal, pose * normal, light);
		} else if (kind < BOMB) {
			vec2 gem = trace_gem(pose * normal, pose * ray, pose * key, pixel);
			colour = glass_colour(kind, mix(light, gem.x + 0.35 * caustic, gem.y * 0.9) + heart);
		} else {
			Heart power = power_heart(kind, frame, pose * normal, normal.z, now);
			colour = glass_colour(kind, light + power.light) + power.colour;
		}
		float fresnel = pow(1.0 - normal.z, 3.0);
		colour = mix(colour, glass_colour(kind, 0.9 - 0.25 * far_side), min(fresnel * 2.0, 1.0));
		vec3 mirrored = min(surroundings(reflect(vec3(0.0, 0.0, -1.0), normal)), 1.0);
		colour += mirrored * (1.0 - min(colour, 1.0));
	}

	float shadow = (1.0 - smoothstep(0.8, 1.16, length(at - vec2(0.04, 0.11)))) * 0.7;
	float halo = pow(1.0 - smoothstep(0.9, 1.0 / FILL, reach), 2.0) * (kind < BOMB ? 0.2 : 0.6);
	float around = halo + shadow * (1.0 - halo);
	float alpha = cover + around * (1.0 - cover);
	colour = (colour * cover + body[kind] * halo * (1.0 - cover)) / max(alpha, 0.001);
	// A tint above 1 is a flash, which whitens even the darkest glass.
	COLOR = vec4(colour * tint.rgb + max(tint.rgb - 1.0, 0.0) * 0.3, alpha * tint.a);
}
