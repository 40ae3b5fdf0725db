// Rings in the plane of a planet's equator. They pass behind the globe and through its shadow.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform vec3 to_light = vec3(0.9, 0.0, 0.4);
uniform vec2 lean = vec2(0.92, 0.39);
uniform vec3 ring_colour : source_color = vec3(0.8, 0.7, 0.55);
uniform vec4 mist : source_color = vec4(0.0);
uniform float seed;
uniform float ceiling = 1.0;

void fragment() {
	// The sheet is squashed to the rings' ellipse, so `at` lies in their plane.
	vec2 plane = at / radius;
	float away = length(plane);
	vec3 point = vec3(plane.x, plane.y * lean.y, plane.y * lean.x);
	float grooves = cloud(vec2(away * 0.8, seed));
	float density = smoothstep(0.2, 0.7, grooves) * 0.65 + 0.2;
	density *= smoothstep(1.3, 1.42, away) * falloff(1.98, 2.05, away) * (1.0 - halo(away - 1.76, 0.035));
	density *= max(step(0.0, point.z), clamp((length(point.xy) - 1.0) * radius, 0.0, 1.0));

	float along = min(dot(point, to_light), 0.0);
	float lit = 0.08 + 0.8 * smoothstep(0.93, 1.05, length(point - to_light * along));
	vec3 colour = set_back(ring_colour * (0.6 + grooves * 0.6) * lit, ceiling);
	COLOR = vec4(subdued(mix(colour, mist.rgb, mist.a)), 1.0) * density;
}
