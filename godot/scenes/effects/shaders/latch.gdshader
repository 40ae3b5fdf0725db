// A rope of current, pinned at both ends, that writhes and draws pulses back to its ship.
shader_type canvas_item;
render_mode blend_add, unshaded;

#include "light.gdshaderinc"
#include "strip.gdshaderinc"

uniform vec3 cold_color : source_color;
uniform vec3 hot_color : source_color;
uniform float half_width = 3.0;
uniform float heat : hint_range(0.0, 1.0) = 0.0;
// The length over which the far end dies away.
uniform float tip_fade = 60.0;

void fragment() {
	float to_tip = strip_size.x - at.x;
	float sway = smoothstep(0.0, 70.0, min(at.x, to_tip)) * strip_size.y * 0.24;
	float rope = at.y - sway * (sin(at.x * 0.027 + NOW * 9.0) * 0.65 + sin(at.x * 0.061 - NOW * 13.0) * 0.35);
	float strand = at.y - sway * sin(at.x * 0.043 + NOW * 6.0 + 2.0);
	float pulse = pow(0.5 + 0.5 * sin(at.x * 0.07 + NOW * 22.0), 6.0);
	float width = 1.8 + heat * 1.4 + pulse * 2.0;

	float sheath = bell(rope, width) + halo(rope, strip_size.y * 0.26) * 0.5 + bell(strand, 1.0) * (0.3 + 0.4 * heat);
	vec3 light = mix(cold_color, hot_color, heat) * sheath + bell(rope, width * 0.4) * (0.3 + 0.5 * pulse);
	COLOR = vec4(light, smoothstep(0.0, tip_fade, to_tip) * COLOR.a);
}
