// Lettering of cut glass: each line runs from white into colour, and a glint crosses it.
shader_type canvas_item;

uniform vec3 upper : source_color = vec3(0.35, 0.9, 1.0);
uniform vec3 lower : source_color = vec3(0.72, 0.42, 1.0);
uniform float height = 120.0;

varying vec2 at;

void vertex() {
	at = VERTEX;
}

void fragment() {
	float facet = step(0.5, fract((at.x + at.y * 0.6) / 74.0)) * 0.22 + step(0.5, fract((at.x - at.y * 1.4) / 110.0)) * 0.2;
	float glint = 1.0 - smoothstep(0.0, 40.0, abs(at.x + at.y * 0.6 - mod(TIME * 260.0, 1300.0) + 100.0));
	COLOR.rgb = mix(mix(upper, lower, clamp(at.y / height, 0.0, 1.0)), vec3(1.0), min(0.2 + facet + glint, 1.0));
}
