// A white core in a rushing sheath, wound with two strands that show as it heats.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"
#include "strip.gdshaderinc"

uniform vec3 cold_color : source_color;
uniform vec3 hot_color : source_color;
uniform vec3 core_color : source_color = vec3(1.0);
// How far it darkens what lies along it, so that a hostile beam shows over a star.
uniform float shade : hint_range(0.0, 1.0) = 0.0;
uniform float half_width = 3.0;
uniform float heat : hint_range(0.0, 1.0) = 0.0;
// The length over which the far end dies away.
uniform float tip_fade = 60.0;

void fragment() {
	float rush = grain(vec2(at.x * 0.0016 - NOW * 2.1, at.y / half_width * 0.11));
	float surge = grain(vec2(at.x * 0.002 - NOW * 3.3, 0.37));
	float tip = smoothstep(0.0, tip_fade, strip_size.x - at.x);
	float flare = 0.3 + 0.7 * smoothstep(0.0, half_width * 2.5, at.x) * tip;
	float width = half_width * flare * (0.85 + 0.3 * surge);
	float across = abs(at.y);

	float sheath = (1.0 - smoothstep(width * 0.7, width * 1.15 + 0.6, across)) * (0.45 + 0.8 * rush);
	float glow = halo(across, strip_size.y * 0.5 * flare) * (0.4 + 0.35 * heat);
	float coil = sin(at.x / (half_width + 12.0) - NOW * 28.0) * (width + 5.0 * heat);
	float strands = bell(across - abs(coil), 1.1) * heat * rush * 0.9;
	float core = bell(across, width * (0.25 + 0.2 * heat + 0.25 * rush));

	vec3 color = mix(cold_color, hot_color, heat) * (sheath + glow + strands) + core_color * core;
	float cover = shade * (1.0 - smoothstep(width, strip_size.y * 0.5 * flare, across));
	COLOR = vec4(color, cover) * smoothstep(0.0, half_width, at.x) * tip * COLOR.a;
}
