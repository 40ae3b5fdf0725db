// A whirl of darkness round an eye, which opens with the warning and looks where it is going.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#define OWN_VERTEX
#include "res://assets/scenery/shaders/hazard.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0, 0.16, 0.24);
uniform vec3 smoke_colour : source_color = vec3(0.3, 0.18, 0.46);

varying flat vec2 gaze;

// The eye stays level, whichever way the hazard heads.
void vertex() {
	gaze = normalize(MODEL_MATRIX[0].xy);
	at = turned(VERTEX, gaze);
}

void fragment() {
	vec2 point = at / radius;
	float away = length(point);
	float awake = max(warning * 0.6, strike);
	float wisps = cloud(vec2(bearing(point) * 2.0 + away * 0.4, away * 0.22 + NOW * 0.07) + seed);
	float body = falloff(0.8, 1.0, away + (0.5 - wisps) * 0.2) * falloff(0.96, 1.0, away);
	vec3 light = mix(smoke_colour, tint * 0.75, awake) * (halo(wisps - 0.55, 0.06) * 0.6 + wisps * 0.3) * smoothstep(0.3, 1.0, away) * body;

	float taper = 1.0 - point.x * point.x / 0.2;
	float lid = (abs(point.y) - taper * 0.22 * awake) * radius;
	float ball = clamp(-lid, 0.0, 1.0) * step(0.0, taper);
	vec2 iris = point - gaze * vec2(0.16, 0.06);
	float pupil = smoothstep(0.9, 1.1, length(iris / vec2(0.035, 0.17)));
	vec3 eye = mix(tint * 0.22, fire(0.35 + wisps * 0.25 + halo(length(iris), 0.13) * 0.4), falloff(0.18, 0.2, length(iris))) * pupil;
	light = mix(light, eye * 0.85, ball) + tint * halo(lid, 2.5 + awake * 2.0) * smoothstep(0.0, 0.2, taper) * (0.45 + awake * 0.5);
	COLOR = vec4(light, body * mix(0.6, 0.92, awake));
}
