// Lit metal: a baked picture shaded by the star through its normal map, with its lights added
// in the same pass. HullLook drives every uniform of the "state" group.
// With LEAN defined it reads each picture once, at one size, and casts no shadow.
#include "res://scenes/effects/shaders/world.gdshaderinc"

const vec3 STARLIGHT = vec3(1.0, 0.96, 0.9);
const vec3 AMBIENT = vec3(0.37, 0.39, 0.47);
const vec3 RIM = vec3(0.2, 0.3, 0.46);
const vec3 EMBER = vec3(1.0, 0.34, 0.06);
const vec3 GOLD = vec3(1.0, 0.72, 0.16);
const vec3 ARC = vec3(0.55, 0.8, 1.0);
const vec3 FROST = vec3(0.62, 0.86, 1.0);
const vec3 ACID = vec3(0.55, 0.9, 0.16);
const float FLASH_SECONDS = 0.12;
const float STAR_ELEVATION = 0.72;
const float NOISE_SIZE = 128.0;
// In pixels of the picture.
const float SHADOW_LENGTH = 5.0;
const float OUTLINE_WIDTH = 3.0;

// Without hint_normal, which makes the editor import the map again with no blue channel.
uniform sampler2D normal_map : filter_linear_mipmap;
uniform sampler2D glow_map : hint_default_transparent, filter_linear_mipmap;
uniform sampler2D trim_map : hint_default_transparent, filter_linear_mipmap;

group_uniforms state;
uniform sampler2D noise_map : hint_default_black, filter_linear, repeat_enable;
// At zero, the star is taken to be at the origin of the world.
uniform vec2 light_from = vec2(0.6, -0.8);
// When it was last hit, and how white that made it.
uniform vec2 struck = vec2(0.0);
uniform float damage : hint_range(0.0, 1.0) = 0.0;
uniform float charge : hint_range(0.0, 1.0) = 0.0;
uniform float cloak : hint_range(0.0, 1.0) = 0.0;
uniform float corroded : hint_range(0.0, 1.0) = 0.0;
// How strongly fire, frost, acid and a stun show.
uniform float ailment_share : hint_range(0.0, 1.0) = 1.0;
uniform float fury : hint_range(0.0, 1.0) = 0.0;
// Alpha is how strongly it shows without high contrast.
uniform vec4 outline_colour : source_color = vec4(0.5, 1.0, 0.6, 0.0);
uniform bool elite = false;
uniform bool allied = false;
uniform bool stunned = false;
uniform bool burning = false;
uniform bool chilled = false;
uniform bool frozen = false;
uniform bool phased = false;

varying flat vec3 to_star;
varying flat vec4 tint;
varying flat float power;
varying flat float flash;
varying flat float smoulder;

void vertex() {
	// Into the picture's own space, which also holds for a mirrored part. Normal maps have Y up.
	vec2 along = normalize(MODEL_MATRIX[0].xy);
	vec2 across = normalize(MODEL_MATRIX[1].xy);
	vec2 sunward = light_from == vec2(0.0) ? normalize(vec2(0.01) - MODEL_MATRIX[3].xy) : light_from;
	to_star = normalize(vec3(dot(sunward, along), -dot(sunward, across), STAR_ELEVATION));
	tint = COLOR;
	flash = struck.y * max(1.0 - abs(NOW - struck.x) / FLASH_SECONDS, 0.0);
	power = 1.15 + fury * (1.1 + 0.35 * sin(NOW * 6.0)) + charge * (2.6 + 0.8 * flashes * sin(NOW * 34.0));
	power *= float(!stunned);
	smoulder = 1.15 + 0.35 * sin(NOW * 5.0);
}

vec3 shade(vec3 paint, vec3 normal, float polish) {
	float facing = dot(normal, to_star);
	float glint = pow(max(dot(normal, normalize(to_star + vec3(0.0, 0.0, 1.0))), 0.0), 36.0);
	// A cold back light keeps the shadowed side's outline apart from black space.
	float rim = 1.0 - smoothstep(-0.35, 0.3, facing);
	vec3 diffuse = AMBIENT + STARLIGHT * max(facing, 0.0) * 0.88;
	return paint * diffuse + (paint + 0.35) * (STARLIGHT * glint * polish * 0.4 + RIM * rim * 0.7);
}

// Thin wandering lines where the noise crosses its middle value.
float veins(float noise, float width) {
	return 1.0 - smoothstep(0.0, width, abs(noise - 0.5));
}

// How much of the ground round a point is hull: 1 well inside it, and 0 well outside.
// These are macros because TEXTURE cannot be passed to a function.
#define HULL_AT(x, y) textureLod(TEXTURE, UV + vec2(x, y) * TEXTURE_PIXEL_SIZE * OUTLINE_WIDTH, 0.0).a
#define INSET ((HULL_AT(1.0, 0.0) + HULL_AT(-1.0, 0.0) + HULL_AT(0.0, 1.0) + HULL_AT(0.0, -1.0)) / 4.0)

#ifdef LEAN
// One texel of the half-size picture, which is about one pixel of the screen.
vec4 layer(sampler2D picture, vec2 uv) {
	ivec2 size = textureSize(picture, 1);
	return texelFetch(picture, min(ivec2(uv * vec2(size)), size - 1), 1);
}
#else
// The bias keeps panel lines sharp when a picture is drawn at half size.
vec4 layer(sampler2D picture, vec2 uv) {
	return texture(picture, uv, -0.5);
}
#endif

vec3 ailing(vec3 colour, vec2 noise_uv, float frost, float now) {
	if (chilled) {
		colour = mix(colour, FROST * (0.45 + colour.r * 0.6), 0.3 + smoothstep(0.35, 0.7, frost) * 0.45);
	}
	if (corroded > 0.0) {
		// It never covers the hull, which would pass for an ally's green.
		float depth = textureLod(noise_map, noise_uv * 0.8, 0.0).g + corroded * 0.13 - 0.61;
		colour = mix(colour, ACID * (0.16 + colour.r * 0.4), smoothstep(0.0, 0.05, depth));
		colour += ACID * (1.0 - smoothstep(0.0, 0.045, abs(depth - 0.02))) * 0.6;
	}
	if (burning) {
		float flame = textureLod(noise_map, noise_uv * 0.5 + vec2(now * 0.7, 0.0), 0.0).r;
		colour = mix(colour * 0.85, EMBER * 0.85 + GOLD * smoothstep(0.58, 0.8, flame) * 0.6, smoothstep(0.44, 0.62, flame) * 0.85);
	}
	// A frozen ship is stunned too, but lies still.
	if (stunned && !frozen) {
		vec2 jump = strobe(now, 14.0) * vec2(0.37, 0.61);
		vec3 arcs = textureLod(noise_map, noise_uv * 0.3 + fract(jump), 0.0).rgb;
		colour = colour * 0.7 + ARC * veins(arcs.r, 0.035) * smoothstep(0.42, 0.6, arcs.b) * 1.6;
	}
	return colour;
}

void fragment() {
#ifdef LEAN
	// HullLook turns mipmaps off, and at half size one blend of four texels is their average.
	vec4 paint = texture(TEXTURE, UV);
#else
	vec4 paint = texture(TEXTURE, UV, -0.6);
#endif
	vec4 lamps = layer(glow_map, UV);
	vec3 colour = vec3(0.0);
	float seen = 1.0 - cloak;
#ifdef LEAN
	if (paint.a > 0.0)
#endif
	{
		vec3 normal = normalize(layer(normal_map, UV).rgb * 2.0 - 1.0);
		float steepness = dot(normal.xy, normal.xy);
		vec2 noise_uv = UV / (TEXTURE_PIXEL_SIZE * NOISE_SIZE);
		vec3 noise = vec3(0.5);
		if (damage > 0.0 || cloak > 0.0 || chilled) {
			noise = textureLod(noise_map, noise_uv * 0.6, 0.0).rgb;
		}
		vec4 trim = vec4(0.0);
		if (elite) {
			trim = layer(trim_map, UV);
		}

		float burn = noise.r + damage * 0.45;
		float soot = smoothstep(0.74, 1.02, burn) * min(damage * 5.0, 1.0);
		colour = shade(mix(paint.rgb, trim.rgb, trim.a) * (1.0 - soot * 0.6), normal, 1.0 - soot);
		if (elite) {
			float edge = 1.0 - INSET;
			float gleam = 0.4 + 0.2 * sin(noise_uv.x * 6.0 - NOW * 3.0);
			colour = mix(colour, GOLD, min(edge * 1.8, 1.0)) + GOLD * trim.a * gleam;
		}
		colour += EMBER * veins(noise.g, 0.08) * smoothstep(0.9, 1.08, burn) * smoulder;
		colour += EMBER * charge * charge * (0.03 + steepness * 0.7);
		colour = mix(colour, ailing(colour, noise_uv, noise.b + steepness * 0.5, NOW), ailment_share);
		colour = mix(colour, vec3(1.0, 0.97, 0.92), flash * 0.7 * flashes);

		if (phased) {
			float bands = 0.75 + 0.25 * sin(noise_uv.x * 70.0 + NOW * 20.0);
			colour = ARC * vec3(0.5, 1.0, 1.15) * (0.2 + colour.b * 0.55 + steepness) * bands;
			seen *= 0.4;
		}

		// The cloak eats the hull in patches and leaves a ripple on its edges.
		if (cloak > 0.0) {
			seen = clamp((1.0 - cloak) * 1.7 - noise.b * 0.7, 0.0, 1.0);
			float ripple = 0.55 + 0.45 * sin(noise_uv.x * 14.0 + noise.g * 7.0 + NOW * 4.0);
			colour = mix(RIM * ripple * (0.14 + steepness * 1.2), colour, seen);
		}
	}
	colour = colour * paint.a + lamps.rgb * lamps.a * power * seen;
	colour = allied ? colour.grb : colour;

	float cover = paint.a;
#ifndef LEAN
	// The picture's own blurred outline, moved away from the star, shades the parts beneath it.
	vec2 towards_star = to_star.xy * vec2(1.0, -1.0) * TEXTURE_PIXEL_SIZE * SHADOW_LENGTH;
	cover = mix(textureLod(TEXTURE, UV + towards_star, 2.2).a * 0.7, 1.0, paint.a);
#endif
	float outline = high_contrast ? 1.0 : outline_colour.a;
	if (outline > 0.0) {
		float line = min(INSET * (high_contrast ? 4.0 : 2.5), 1.0) * (1.0 - paint.a);
		colour = colour * (high_contrast ? 1.2 : 1.0) + outline_colour.rgb * line * outline * seen;
		cover = max(cover, line);
	}
	COLOR = vec4(colour * tint.rgb, cover * seen) * tint.a;
}
