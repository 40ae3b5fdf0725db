// A blinking lamp's halo, which may also send out radio rings.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0);
uniform float strength : hint_range(0.0, 1.0) = 1.0;
uniform float blinks_per_second = 0.8;
uniform float blink_depth : hint_range(0.0, 1.0) = 0.8;
uniform float core_size = 0.2;
uniform float rings : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	float away = length(at) / radius;
	float phase = fract(NOW * blinks_per_second);
	float blink = 1.0 - blink_depth * smoothstep(0.0, 0.6, phase) * falloff(0.92, 1.0, phase);
	float fade = max(1.0 - away, 0.0);
	vec3 light = (tint * (halo(away, core_size * 2.0) * 0.6 + fade * 0.12) + halo(away, core_size * 0.6) * 0.7) * blink;
	light += tint * rings * (halo(away - phase, 0.025) + halo(away - phase * 0.75, 0.02) * 0.5) * (1.0 - phase);
	COLOR = vec4(light * fade * strength, 0.0);
}
