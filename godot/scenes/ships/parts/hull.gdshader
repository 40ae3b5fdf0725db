// Lit metal: a baked picture shaded by the star through its normal map, with its lights added
// in the same pass. HullLook drives every uniform of the "state" group.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

const vec3 STARLIGHT = vec3(1.0, 0.96, 0.9);
const vec3 AMBIENT = vec3(0.37, 0.39, 0.47);
const vec3 RIM = vec3(0.2, 0.3, 0.46);
const vec3 EMBER = vec3(1.0, 0.34, 0.06);
const vec3 GOLD = vec3(1.0, 0.72, 0.16);
const vec3 ARC = vec3(0.55, 0.8, 1.0);
const vec3 FROST = vec3(0.62, 0.86, 1.0);
const float STAR_ELEVATION = 0.72;
const float NOISE_SIZE = 128.0;
// In pixels of the picture.
const float SHADOW_LENGTH = 5.0;

uniform sampler2D normal_map : hint_normal, filter_linear_mipmap;
uniform sampler2D glow_map : hint_default_transparent, filter_linear_mipmap;
uniform sampler2D trim_map : hint_default_transparent, filter_linear_mipmap;

group_uniforms state;
uniform sampler2D noise_map : hint_default_black, filter_linear, repeat_enable;
uniform vec2 light_from = vec2(0.6, -0.8);
uniform float flash : hint_range(0.0, 1.0) = 0.0;
uniform float damage : hint_range(0.0, 1.0) = 0.0;
uniform float charge : hint_range(0.0, 1.0) = 0.0;
uniform float cloak : hint_range(0.0, 1.0) = 0.0;
uniform float fury : hint_range(0.0, 1.0) = 0.0;
uniform bool elite = false;
uniform bool stunned = false;
uniform bool burning = false;
uniform bool chilled = false;

varying flat vec3 to_star;
varying flat vec4 tint;

void vertex() {
	// Into the picture's own space, which also holds for a mirrored part. Normal maps have Y up.
	vec2 along = normalize(MODEL_MATRIX[0].xy);
	vec2 across = normalize(MODEL_MATRIX[1].xy);
	to_star = normalize(vec3(dot(light_from, along), -dot(light_from, across), STAR_ELEVATION));
	tint = COLOR;
}

vec3 shade(vec3 paint, vec3 normal, float polish) {
	float facing = dot(normal, to_star);
	float glint = pow(max(dot(normal, normalize(to_star + vec3(0.0, 0.0, 1.0))), 0.0), 36.0);
	// A cold back light keeps the shadowed side's outline apart from black space.
	float rim = smoothstep(0.3, -0.35, facing);
	vec3 diffuse = AMBIENT + STARLIGHT * max(facing, 0.0) * 0.88;
	return paint * diffuse + (paint + 0.35) * (STARLIGHT * glint * polish * 0.4 + RIM * rim * 0.7);
}

// Thin wandering lines where the noise crosses its middle value.
float veins(float noise, float width) {
	return smoothstep(width, 0.0, abs(noise - 0.5));
}

void fragment() {
	// The bias keeps panel lines sharp when a picture is drawn at half size.
	vec4 paint = texture(TEXTURE, UV, -0.6);
	vec3 normal = normalize(texture(normal_map, UV, -0.4).rgb * 2.0 - 1.0);
	vec4 lamps = texture(glow_map, UV, -0.4);
	vec4 trim = texture(trim_map, UV, -0.6) * float(elite);
	vec2 noise_uv = UV / (TEXTURE_PIXEL_SIZE * NOISE_SIZE);
	vec3 noise = texture(noise_map, noise_uv * 0.6).rgb;

	float burn = noise.r + damage * 0.45;
	float soot = smoothstep(0.74, 1.02, burn) * min(damage * 5.0, 1.0);
	vec3 colour = mix(paint.rgb, trim.rgb, trim.a) * (1.0 - soot * 0.6);
	colour = shade(colour, normal, 1.0 - soot);
	if (elite) {
		float edge = 1.0 - textureLod(TEXTURE, UV, 2.0).a;
		float gleam = 0.4 + 0.2 * sin(noise_uv.x * 6.0 - TIME * 3.0);
		colour = mix(colour, GOLD, min(edge * 2.5, 1.0)) + GOLD * trim.a * gleam;
	}
	float smoulder = 0.75 + 0.25 * sin(TIME * 5.0 + noise.b * 20.0);
	colour += EMBER * veins(noise.g, 0.08) * smoothstep(0.9, 1.08, burn) * smoulder * 1.5;

	float power = 1.15 + fury * (1.1 + 0.35 * sin(TIME * 6.0));
	power += charge * (2.6 + 0.8 * sin(TIME * 34.0));
	colour += EMBER * charge * charge * (0.03 + dot(normal.xy, normal.xy) * 0.7);
	if (chilled) {
		float rime = smoothstep(0.35, 0.7, noise.b + dot(normal.xy, normal.xy) * 0.5);
		colour = mix(colour, FROST * (0.45 + colour.r * 0.6), 0.3 + rime * 0.45);
	}
	if (burning) {
		float flame = textureLod(noise_map, noise_uv * 0.5 + vec2(TIME * 0.7, 0.0), 0.0).r;
		colour += EMBER * smoothstep(0.42, 0.62, flame) + GOLD * smoothstep(0.58, 0.75, flame);
	}
	if (stunned) {
		vec2 jump = floor(TIME * 14.0) * vec2(0.37, 0.61);
		vec3 arcs = textureLod(noise_map, noise_uv * 0.3 + fract(jump), 0.0).rgb;
		colour = colour * 0.7 + ARC * veins(arcs.r, 0.035) * smoothstep(0.42, 0.6, arcs.b) * 1.6;
		power = 0.0;
	}
	colour = mix(colour, vec3(1.0, 0.97, 0.92), flash * 0.7);

	// The cloak eats the hull in patches and leaves a ripple on its edges.
	float seen = clamp((1.0 - cloak) * 1.7 - noise.b * 0.7, 0.0, 1.0);
	float ripple = 0.55 + 0.45 * sin(noise_uv.x * 14.0 + noise.g * 7.0 + TIME * 4.0);
	vec3 shimmer = RIM * ripple * (0.14 + dot(normal.xy, normal.xy) * 1.2) * (1.0 - seen);
	colour = (colour * seen + shimmer) * paint.a + lamps.rgb * lamps.a * power * seen;

	// The picture's own blurred outline, moved away from the star, shades the parts beneath it.
	vec2 towards_star = to_star.xy * vec2(1.0, -1.0) * TEXTURE_PIXEL_SIZE * SHADOW_LENGTH;
	float shadow = textureLod(TEXTURE, UV + towards_star, 2.2).a * 0.7;
	COLOR = vec4(colour * tint.rgb, mix(shadow, 1.0, paint.a) * seen) * tint.a;
}
