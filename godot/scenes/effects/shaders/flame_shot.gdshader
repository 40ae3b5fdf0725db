// A tongue of burning gas that swells and frays. The player's is blue, as only hostile shots are orange.
// INSTANCE_CUSTOM is (age in seconds, opacity, random, share of its flight).
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"
#include "side.gdshaderinc"

uniform vec3 young_color : source_color;
uniform vec3 old_color : source_color;
uniform vec3 wisp_color : source_color;

varying flat vec4 shot;

void vertex() {
	shot = vec4(INSTANCE_CUSTOM.xyz, min(INSTANCE_CUSTOM.w, 1.0));
	VERTEX *= mix(vec2(0.62, 0.26), vec2(1.0), sqrt(shot.w)) * (low_quality ? 0.8 : 1.0);
}

void fragment() {
	vec2 at = UV * 2.0 - 1.0;
	float spent = shot.w;
	float billow = grain(at * vec2(0.13, 0.22) + shot.z * vec2(7.0, 3.0) + vec2(shot.x * 0.6, 0.0));
	float heat = max((1.0 - dot(at, at)) * (0.3 + billow * 1.2) - 0.15 - spent * spent * 0.5, 0.0);
	float body = smoothstep(0.0, 0.5, heat);
	vec3 colour = mix(young_color, old_color, smoothstep(0.1, 0.7, spent));
	colour = mix(colour, wisp_color, smoothstep(0.45, 0.85, spent + (0.4 - heat) * 0.4));
	vec3 light = colour * body * (0.3 + billow * 0.8) + heat * heat * 0.45 * (1.0 - spent);
	float cover = body * 0.4;
	if (!is_own) {
		// Bright licks in soot, as other hostile shots have an outline on a dark patch.
		light += vec3(0.6, 0.36, 0.14) * smoothstep(0.45, 0.8, billow) * body;
		cover = smoothstep(0.0, 0.3, heat) * 0.6;
	}
	COLOR = vec4(light, cover) * shot.y * presence();
}
