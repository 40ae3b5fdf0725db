// A baked structure, lit through its normal map, with its own lights on top.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://scenes/effects/shaders/world.gdshaderinc"

uniform sampler2D normals : filter_linear_mipmap;
uniform sampler2D lights : hint_default_black, filter_linear_mipmap;
// Left at zero, the star is taken to be at the world's origin.
uniform vec2 to_star;
uniform float strength : hint_range(0.0, 1.0) = 1.0;
uniform float unpowered_shade : hint_range(0.0, 1.0) = 0.55;
uniform float unpowered_lights : hint_range(0.0, 1.0) = 0.0;

varying flat vec3 to_light;

void vertex() {
	vec2 sunward = to_star == vec2(0.0) ? vec2(0.01) - MODEL_MATRIX[3].xy : to_star;
	vec2 local = normalize(vec2(dot(sunward, MODEL_MATRIX[0].xy), -dot(sunward, MODEL_MATRIX[1].xy)));
	to_light = normalize(vec3(local, 0.65));
}

void fragment() {
	vec4 paint;
	vec3 normal;
	vec4 glow;
	if (low_quality) {
		// The half-size pictures alone, and all but the paint unfiltered.
		ivec2 texel = ivec2(min(UV, 0.999) * vec2(textureSize(normals, 1)));
		paint = textureLod(TEXTURE, UV, 1.0);
		normal = texelFetch(normals, texel, 1).rgb;
		glow = texelFetch(lights, texel, 1);
	} else {
		paint = texture(TEXTURE, UV);
		normal = texture(normals, UV).rgb;
		glow = texture(lights, UV);
	}
	normal = normalize(normal * 2.0 - 1.0);
	float gleam = pow(max(dot(normal, normalize(to_light + vec3(0.0, 0.0, 1.0))), 0.0), 28.0);
	vec3 colour = paint.rgb * (vec3(0.2, 0.23, 0.3) + max(dot(normal, to_light), 0.0) * 0.95 + gleam * 0.45);
	colour *= paint.a * mix(unpowered_shade, 1.0, strength);
	COLOR = vec4(colour + glow.rgb * glow.a * mix(unpowered_lights, 1.0, strength), paint.a);
}
