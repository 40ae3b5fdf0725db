// Paints a planet's two maps, one above the other, by longitude and latitude.
// Top: ground colour, and water in alpha. Bottom: cloud, night glow, and slope east and south.
shader_type canvas_item;
render_mode unshaded, blend_disabled;

#include "res://assets/scenery/shaders/shapes.gdshaderinc"
#include "res://assets/scenery/shaders/bake_noise.gdshaderinc"

uniform vec3 seed;
uniform sampler2D ground : filter_linear, repeat_disable;
uniform float sea_level;
uniform float bands;
uniform float cratering;
uniform float cracks;
uniform float ice_caps;
uniform float cloud_cover;
uniform float cities;
uniform float molten;
uniform float map_width;

float city_lights(vec3 point, float altitude) {
	float settled = smoothstep(-0.35, 0.3, fractal3(point * 6.0 + 40.0, 3, 0.6) + 0.2 - altitude * 1.6);
	float roads = halo(fractal3(point * 17.0, 2, 0.45), 0.035);
	float towns = smoothstep(0.12, 0.6, fractal3(point * 70.0, 3, 0.95) + settled * 0.2 - 0.15);
	return smoothstep(0.0, 0.01, altitude) * settled * (roads * 0.55 + towns * 0.7 + 0.16 * settled);
}

void fragment() {
	float latitude = (fract(UV.y * 2.0) - 0.5) * PI;
	vec3 normal = vec3(heading(UV.x * TAU) * cos(latitude), sin(latitude)).xzy;
	vec3 point = normal + seed;
	vec3 warp = vec3(fractal3(point * 2.6, 3, 0.5), noise3(point * 3.1 + 9.0) * 0.6, noise3(point * 2.7 + 21.0) * 0.6);

	float terrain = fractal3(point * 2.1 + warp * 0.5, 7, 0.56);
	float height = 0.5 + terrain * 0.62;
	float crack = 0.0;
	if (cratering > 0.0) {
		float basins = craters(point * 1.9) + craters(point.zyx * 2.4 + 0.5);
		float pocks = craters(point.zxy * 3.7) + craters(point.xzy * 5.1) + craters(point.yzx * 9.0) * 0.5;
		height += cratering * (basins * 0.55 + pocks * 0.34 - terrain * 0.34);
	}
	if (cracks > 0.0) {
		crack = cracks * halo(fractal3(point * 4.5 + warp, 5, 0.5), 0.035) * smoothstep(-0.5, 0.2, warp.y);
	}
	if (bands > 0.0) {
		float belt = normal.y + fractal3(point * vec3(5.0, 9.0, 5.0) + warp * 2.0, 4, 0.55) * 0.07 + warp.x * 0.04;
		height = mix(height, 0.5 + fractal2(vec2(belt * 4.2, seed.x), 4, 0.65) * 0.8, bands);
	}
	float water = falloff(sea_level - 0.004, sea_level + 0.004, height);
	float ice = smoothstep(0.0, 0.03, abs(normal.y) + terrain * 0.2 + ice_caps - 1.0) * step(0.001, ice_caps);
	float relief = max(height, sea_level) * (1.0 - bands * 0.97);
	vec2 slope = vec2(dFdx(relief), dFdy(relief)) * map_width / 75.0;

	if (UV.y < 0.5) {
		vec3 colour = textureLod(ground, vec2(height + warp.z * 0.09 * (1.0 - water), 0.5), 0.0).rgb;
		colour *= mix(vec3(1.0), vec3(0.4, 0.58, 0.72), crack);
		COLOR = vec4(mix(colour, vec3(0.8, 0.87, 0.92), ice), water * (1.0 - ice) * (1.0 - molten));
	} else {
		float vapour = fractal3(point * vec3(2.6, 5.0, 2.6) + warp * 1.1 + 60.0, 7, 0.68);
		float glow = molten * max(crack, water * (0.3 + halo(fractal3(point * 22.0, 3, 0.5), 0.16) * 0.5 + (sea_level - height) * 1.5));
		if (cities > 0.0) {
			glow = cities * city_lights(point, height - sea_level) * (1.0 - ice);
		}
		float overcast = smoothstep(0.0, 0.42, vapour + cloud_cover - 0.5) * step(0.001, cloud_cover);
		COLOR = vec4(overcast, glow, slope + 0.5);
	}
}
