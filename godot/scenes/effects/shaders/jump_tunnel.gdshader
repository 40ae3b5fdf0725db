// The inside of a wormhole: twisting walls and stars drawn out into streaks. It covers the view,
// and tears open from `centre` outward as `opening` runs from 0 to 1.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"

// In the world.
uniform vec2 centre;
uniform float reach = 700.0;
uniform float age = 0.0;
uniform float opening = 0.0;
uniform vec3 inner_colour : source_color = vec3(0.25, 0.8, 1.0);
uniform vec3 outer_colour : source_color = vec3(0.36, 0.16, 0.95);

const float LANES = 190.0;

varying vec2 at;

void vertex() {
	at = ((MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy - centre) / reach;
}

void fragment() {
	float away = max(length(at), 0.001);
	float around = atan(at.y, at.x) / TAU;
	float depth = log(away);
	float wall = grain(vec2(around * 2.0 + depth * 0.22 + age * 0.12, depth * 0.2 - age * 0.75));
	float folds = halo(wall - 0.55, 0.14);

	float lane = floor(around * LANES);
	vec2 chance = fract(sin(lane * vec2(12.99, 47.3)) * 4375.85);
	float run = fract(depth * 0.55 - age * (1.3 + chance.x * 1.4) + chance.y);
	float across = (fract(around * LANES) - 0.5) * TAU / LANES * away * reach;
	float streak = bell(across, 0.5 + away * 1.5) * smoothstep(0.7, 1.0, run) * (0.2 + chance.y * chance.y);

	float throat = smoothstep(0.05, 0.3, away);
	vec3 hue = mix(inner_colour, outer_colour, smoothstep(0.1, 0.75, away));
	vec3 light = hue * (wall * wall * 0.75 + folds * 0.3) * throat + inner_colour * halo(away, 0.5) * 0.3;
	light += mix(hue, vec3(1.0), 0.7) * streak * throat * 1.3;

	float gap = away - opening * opening * 1.5 + (wall - 0.5) * 0.25 * opening;
	float shut = opening > 0.0 ? smoothstep(-0.12, 0.03, gap) : 1.0;
	vec3 lip = (inner_colour * halo(gap, 0.2) * (0.3 + wall * 0.7) + bell(gap, 0.004) * 0.7) * min(opening * 8.0, 1.0) * flashes;
	COLOR = vec4(light * mix(0.3, 1.0, flashes) * shut + lip, shut);
}
