// A billow that starts white-hot, cools to the particle's colour, and burns away to wisps.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"
#include "particle.gdshaderinc"

void fragment() {
	vec2 at = UV * 2.0 - 1.0;
	float bulge = 1.0 - dot(at, at);
	float billow = grain(at * (0.3 - 0.1 * bulge - 0.06 * progress) + seed * vec2(7.0, 3.0));
	float heat = max(bulge * (0.35 + billow * 1.1) - 0.12 - progress * 0.85, 0.0);
	// Bright veins where the billows fold.
	float veins = 1.0 - abs(grain(at * 0.34 + billow * 0.2 + seed * 5.0) * 2.0 - 1.0);
	vec3 light = tint.rgb * smoothstep(0.0, 0.5, heat) * (0.3 + 0.9 * pow(veins, 4.0));
	light += heat * heat * heat * 0.35 * (1.0 - progress);
	// Each billow hides part of those behind it, or a cluster would add up to a white disc.
	COLOR = vec4(light, smoothstep(0.0, 0.6, heat) * 0.42) * tint.a;
}
