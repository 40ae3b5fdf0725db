// A wheel of charged cloud, lit from within by lightning.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/hazard.gdshaderinc"

uniform vec3 cloud_colour : source_color = vec3(0.58, 0.25, 0.62);
uniform vec3 shade_colour : source_color = vec3(0.14, 0.14, 0.5);
uniform vec3 bolt_colour : source_color = vec3(1.0, 0.6, 0.9);

// One bolt at a time for each `clock`: its thread in x, and the light it throws in y.
vec2 lightning(vec2 point, float clock) {
	float flash = floor(clock);
	vec2 frame = turned(point, heading(flash * 2.4 + seed.x * 20.0));
	float jag = cloud(vec2(frame.x * 0.3, flash * 0.137)) - 0.5;
	float offset = frame.y + jag * 0.34 - sin(flash * 1.7) * 0.55;
	float life = (1.0 - fract(clock)) * falloff(0.2, 0.75, abs(frame.x));
	return vec2(halo(offset * radius, 2.4) + halo(offset * radius, 12.0) * 0.25, halo(offset, 0.3)) * life * life;
}

void fragment() {
	vec2 point = at / radius;
	float away = length(point);
	vec2 wheel = turned(point, heading(away * 1.3 - NOW * 0.14)) * 0.26 + seed;
	float billow = cloud(wheel);
	float relief = billow - cloud(wheel + vec2(0.007, 0.009));
	// On Low the storm is a still picture, in which a bolt would hang for ever.
	vec2 bolts = (lightning(point, NOW * 1.3) + lightning(-point.yx, NOW * 0.9 + 40.5)) * flashes * float(!low_quality);
	float density = falloff(0.8, 1.02, away) * (0.25 + 0.75 * billow);
	vec3 light = mix(shade_colour, cloud_colour, billow) * density * max(0.5 + relief * 1.3 + bolts.y * 0.9, 0.1);
	light += bolt_colour * (bolts.x * 1.3 + max(relief, 0.0) * density * (0.15 + bolts.y * 3.0)) * falloff(0.9, 1.0, away);
	COLOR = vec4(light, falloff(0.8, 1.02, away) * 0.7);
}
