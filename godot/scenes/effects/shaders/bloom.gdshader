// Real glow: adds the bright parts of the picture back to it, blurred at three widths.
shader_type canvas_item;
render_mode blend_add, unshaded;

#include "world.gdshaderinc"

uniform sampler2D screen : hint_screen_texture, filter_linear_mipmap, repeat_disable;
uniform float strength = 1.15;

// A wider blur thins a small light out more, so it needs a lower threshold.
vec3 spill(vec2 uv, vec2 pixel, float level, float threshold) {
	vec2 apart = pixel * exp2(level) * 0.9;
	vec3 sum = vec3(0.0);
	for (int corner = 0; corner < 4; corner++) {
		vec2 side = vec2(float(corner & 1), float(corner >> 1)) * 2.0 - 1.0;
		vec3 colour = textureLod(screen, uv + side * apart, level).rgb;
		sum += colour * smoothstep(threshold, threshold + 0.45, max(colour.r, max(colour.g, colour.b)));
	}
	return sum / 4.0;
}

void fragment() {
	vec3 glow = spill(SCREEN_UV, SCREEN_PIXEL_SIZE, 2.0, 0.45) * 0.5;
	glow += spill(SCREEN_UV, SCREEN_PIXEL_SIZE, 3.0, 0.3) * 0.6;
	glow += spill(SCREEN_UV, SCREEN_PIXEL_SIZE, 4.0, 0.24) * 0.7;
	// What is bright already gains least, so that a planet or a star keeps its detail.
	vec3 room = 1.0 - textureLod(screen, SCREEN_UV, 0.0).rgb;
	COLOR = vec4(glow * room * room * strength * mix(0.5, 1.0, flashes), 1.0);
}
