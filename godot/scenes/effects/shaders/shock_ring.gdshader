// A thin bright front at the edge of the particle, with a streaked wash behind it.
shader_type canvas_item;
render_mode blend_add, unshaded;

#include "light.gdshaderinc"
#include "particle.gdshaderinc"

// How much of the wash is drawn as the honeycomb of a shield.
uniform float cells : hint_range(0.0, 1.0) = 0.0;

// Leaves room for the glow outside the front.
const float FRONT = 0.94;

void fragment() {
	vec2 at = UV * 2.0 - 1.0;
	float reach = length(at);
	float tears = grain(at * 0.2 - seed);
	float gap = reach - FRONT + (tears - 0.5) * 0.05 * progress;
	float streaks = grain(at / max(reach, 0.01) * 0.42 + at * 0.07 + seed);
	float wash = halo(gap, (0.15 + streaks * 0.8 + cells * 0.5) * (1.1 - progress)) * step(gap, 0.0);
	if (cells > 0.0) {
		wash *= mix(1.0, 0.3 + 2.0 * (1.0 - smoothstep(0.0, 0.08, honeycomb(at * 5.0))), cells);
	}
	// The front tears open as it spreads.
	float whole = smoothstep(progress * 0.75 - 0.1, progress * 0.5 + 0.45, tears);
	float front = bell(gap, 0.006 + 0.012 * streaks) * whole;
	vec3 light = tint.rgb * (wash * (0.35 + whole * 0.7) + front + halo(gap, 0.06) * whole * 0.3);
	COLOR = vec4(light + front * (1.0 - progress) * 0.35, tint.a);
}
