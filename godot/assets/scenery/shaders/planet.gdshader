// Wraps the baked maps round a turning sphere and lights it from the star.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform sampler2D maps : repeat_enable, filter_linear;
uniform vec3 to_light = vec3(0.9, 0.0, 0.4);
uniform vec2 lean = vec2(0.92, 0.39);
uniform float spin = 0.004;
uniform float air_depth = 0.1;
uniform float molten;
// Adds grain finer than the maps hold, for a planet that fills the window.
uniform bool close_up = false;
uniform sampler2D cells : repeat_enable, filter_linear;
uniform vec4 air_colour : source_color;
uniform vec3 cloud_colour : source_color = vec3(1.0);
uniform vec3 glow_colour : source_color;
// What lies between the viewer and a distant planet. Alpha is its thickness.
uniform vec4 mist : source_color = vec4(0.0);
uniform float ceiling = 1.0;
uniform vec3 sunlight : source_color = vec3(0.82, 0.8, 0.76);

void fragment() {
	vec2 point = at / radius;
	float away = length(point);
	vec3 normal = vec3(point / max(away, 1.0), sqrt(max(1.0 - away * away, 0.0)));
	vec3 globe = vec3(normal.x, turned(normal.yz, lean));
	vec2 map = vec2(atan(globe.x, globe.z) / TAU - NOW * spin, 0.25 + asin(clamp(globe.y, -0.999, 0.999)) / TAU);
	vec4 ground = textureLod(maps, map, 0.0);
	vec4 detail = textureLod(maps, map + vec2(0.0, 0.5), 0.0);
	float overcast = textureLod(maps, map + vec2(-NOW * spin * 0.3, 0.5), 0.0).r;
	if (close_up) {
		float grain = cloud(map * 22.0) - 0.5;
		float town = 1.0 - textureLod(cells, map * 36.0 + grain * 0.02, 0.0).r;
		ground.rgb *= 1.0 + grain * 0.45 * (1.0 - ground.a);
		overcast = clamp(overcast + grain * min(overcast * 3.0, 0.7), 0.0, 1.0);
		float sprawl = cloud(map * 7.0);
		float highways = halo(sprawl - 0.5, 0.025) * (0.6 + grain);
		float towns = smoothstep(0.95, 1.3, town + sprawl * 0.6);
		detail.g = sqrt(detail.g) * (0.03 + sprawl * sprawl * 0.3 + highways * 0.35 + towns * 1.3);
	}

	float facing = dot(normal, to_light);
	float day = smoothstep(-0.12, 0.75, facing);
	float relief = -dot(detail.ba - 0.5, to_light.xy) * 1.5 * normal.z;
	vec3 colour = ground.rgb * max(day + relief * smoothstep(-0.1, 0.2, facing), 0.0);
	colour += ground.a * halo(length(normal - normalize(to_light + vec3(0.0, 0.0, 1.0))), 0.2) * 0.3 * day;
	colour = mix(colour, cloud_colour * day, overcast * 0.88) * sunlight;
	colour *= mix(vec3(1.0), vec3(1.25, 0.85, 0.65), halo(facing - 0.05, 0.25) * air_colour.a);
	colour += (ground.rgb + overcast * 0.4) * vec3(0.04, 0.055, 0.095) + vec3(0.004, 0.007, 0.014);
	float shine = detail.g * max(falloff(-0.12, 0.22, facing), molten * 0.8) * (1.0 - overcast * 0.7);
	colour += (glow_colour * shine + vec3(0.2, 0.3, 0.2) * shine * shine) * smoothstep(0.0, 0.25, normal.z);

	float inside = clamp((1.0 - away) * radius + 0.5, 0.0, 1.0);
	float thinning = max(1.0 - max(away - 1.0, 0.0) / air_depth, 0.0);
	float grazing = 1.0 - normal.z;
	float air = grazing * grazing * (0.3 + 0.7 * grazing) * thinning * thinning * thinning + 0.06 * inside;
	vec3 haze = air_colour.rgb * air_colour.a * air * (0.07 + smoothstep(-0.4, 0.6, facing));
	colour = set_back(colour * inside * (1.0 - air * air_colour.a * 0.5), ceiling) + haze * min(ceiling * 1.3, 1.0);
	COLOR = vec4(subdued(mix(colour, mist.rgb * inside, mist.a)), inside);
}
