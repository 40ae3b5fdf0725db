shader_type canvas_item;
// A region's sun in its nebula, as a round medallion.

uniform sampler2D clouds : repeat_enable, filter_linear;
uniform float seed;
uniform vec4 void_colour : source_color;
uniform vec4 gas_colour : source_color;
uniform vec4 accent_colour : source_color;
uniform vec4 star_hot_colour : source_color;
uniform vec4 star_body_colour : source_color;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	float gas = texture(clouds, UV * 0.5 + seed).r;
	float wisps = texture(clouds, UV.yx * 0.8 + gas * 0.25 - seed).r;
	vec3 colour = mix(void_colour.rgb, gas_colour.rgb, smoothstep(0.25, 0.75, gas));
	colour += accent_colour.rgb * smoothstep(0.45, 0.9, wisps) * 0.8;
	float from_sun = distance(UV, vec2(0.6, 0.42));
	colour += star_body_colour.rgb * exp(-from_sun * 8.0) * 1.5;
	colour = mix(colour, star_hot_colour.rgb, 1.0 - smoothstep(0.085, 0.11, from_sun));
	float rim = length(UV - 0.5) * 2.0;
	colour = mix(colour, accent_colour.rgb + 0.2, smoothstep(0.92, 0.96, rim));
	COLOR = vec4(colour, 1.0 - smoothstep(0.97, 1.0, rim)) * tint;
}
