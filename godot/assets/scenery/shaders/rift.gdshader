// A tear in space that smoulders, swells and then erupts across its whole disc.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#define OWN_VERTEX
#include "res://assets/scenery/shaders/hazard.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0, 0.2, 0.36);

varying flat float soft_from;

// A rift at rest is a narrow tear, so its disc is squashed to spare the empty pixels.
void vertex() {
	bool wide = strike > 0.0 || (warning > 0.0 && !low_quality);
	soft_from = wide ? 0.98 : 0.55;
	at = VERTEX * vec2(1.0, wide ? 1.0 : 0.42 + warning * 0.16);
	VERTEX = turned(at, heading(seed.x * TAU));
}

void fragment() {
	vec2 point = at / radius;
	float away = length(point);
	float swell = max(warning, strike);
	float jag = cloud(vec2(point.x * 0.3, 0.0) + seed) - 0.5;
	float veins = cloud(point * 0.3 + seed.yx);
	float rays = low_quality ? veins : cloud(vec2(bearing(point) * 3.0, away * 0.12 - NOW * 0.3));

	float taper = max(1.0 - abs(point.x) / (0.62 + 0.28 * swell), 0.0);
	float lip = (abs(point.y + jag * 0.3) - taper * (0.05 + 0.2 * swell) * (0.4 + veins * 1.2)) * radius;
	float tips = smoothstep(0.0, 0.15, taper);
	float gap = clamp(-lip, 0.0, 1.0) * tips;
	vec3 light = mix(tint, vec3(1.0, 0.85, 0.7), 0.25 + swell * 0.5) * halo(lip, 2.5 + swell * 2.0) * tips * (0.6 + swell * 0.4);
	light += tint * halo(lip, 24.0 + swell * 40.0) * taper * (0.3 + swell * 0.5) * (0.5 + rays) * (1.0 - gap * 0.8);
	light += tint * halo(veins - 0.5, 0.014) * falloff(0.0, 0.25 + swell * 0.8, away) * (1.0 - gap) * (0.4 + swell);

	light += vec3(0.5, 0.1, 0.6) * gap * (low_quality ? veins : cloud(point * 0.5 + veins * 0.2 + NOW * 0.04)) * (0.25 + strike * 0.4);

	float inside = falloff(0.95, 1.0, away);
	float heat = strike * inside * (rays * rays * 0.75 + veins * 0.25 + halo(lip, 60.0) * 0.5) * (1.1 - away * 0.7) * (1.0 - gap);
	light += fire(heat) * 0.8 * glare() + tint * (heat * 0.15 + swell * 0.06 * inside);
	light += fire(0.9) * halo(away - strike_age * 4.0, 0.06) * inside * flashes;
	COLOR = vec4(light, max(gap, strike * inside * 0.5));
	COLOR *= max(falloff(soft_from, 1.0, UV.y), gap);
}
