// What a creature leaves: a flash, and ichor that flies apart in drops, duller than anything alive.
// The quad's unit is its radius, and INSTANCE_CUSTOM is (how far it has faded, unused, random).
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "res://scenes/effects/shaders/light.gdshaderinc"

uniform vec3 fresh : source_color = vec3(0.72, 0.2, 0.12);
uniform vec3 dried : source_color = vec3(0.26, 0.04, 0.09);

// The quad's half side at its widest.
const float REACH = 2.6;

varying vec2 at;
varying flat float faded;
varying flat float random;

void vertex() {
	faded = INSTANCE_CUSTOM.x;
	random = INSTANCE_CUSTOM.z;
	at = VERTEX / REACH;
	VERTEX *= mix(1.0, 0.4, pow(1.0 - faded, 5.0)) * (low_quality ? 0.8 : 1.0);
}

void fragment() {
	float away = length(at);
	// Noise that is stretched outward makes streaks, which break into drops as they thin.
	vec2 spray = at / max(sqrt(away), 0.05) * 0.3 + random * 7.0;
	float thickness = grain(spray) - 0.3 - away * away * 0.3 - faded * 0.36 * (1.25 - away);
	float ichor = smoothstep(0.0, 0.05, thickness) * (1.0 - smoothstep(0.85, 1.0, away)) * (1.0 - faded * faded);
	vec3 colour = mix(fresh, dried, smoothstep(0.0, 0.4, faded)) * (0.65 + 2.2 * thickness);
	float flash = halo(away, 1.0) * pow(1.0 - faded, 9.0) * (0.4 + 1.2 * flashes);
	COLOR = vec4(colour * ichor + vec3(1.0, 0.95, 0.55) * flash, ichor * 0.85);
}
