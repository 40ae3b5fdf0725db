// What the five powers have inside their glass, in place of a gem.

const int BOMB = 8;
const int RAINBOW = 9;
const int LASER = 10;
const int LIGHTNING = 11;

// Light in the glass's own colours, and light of another colour.
struct Heart {
	float light;
	vec3 colour;
};

vec3 spectrum(float hue) {
	return 0.5 + 0.5 * cos(TAU * (hue - vec3(0.0, 0.33, 0.67)));
}

float ray_of_light(float gap, float width) {
	return width / (abs(gap) + width);
}

// A wave of straight runs, from -1 to 1.
float zigzag(float run) {
	return abs(fract(run) * 4.0 - 2.0) - 1.0;
}

// `at` is on the ball's disc, `surface` on its turning sphere, and `depth` is 0 at the rim.
Heart power_heart(int kind, vec2 at, vec3 surface, float depth, float now) {
	float reach = length(at);
	float bearing = atan(at.y, at.x);
	if (kind == BOMB) {
		vec3 warped = surface * 7.5 + 0.45 * sin(surface.yzx * 13.0);
		float crack = ray_of_light(dot(sin(warped), cos(warped.zxy)), 0.13);
		float core = exp(-7.0 * reach * reach) * (0.75 + 0.25 * sin(now * 7.0));
		return Heart(crack * (0.55 + depth * 0.8) + core - 0.5, vec3(0.0));
	}
	if (kind == RAINBOW) {
		vec3 hues = spectrum(bearing / TAU + (1.0 - depth) * 0.7 + reach * 0.35 - now * 0.3);
		return Heart(1.5 * exp(-22.0 * reach * reach) - 0.3, hues * (0.2 + 0.8 * depth));
	}
	if (kind == LASER) {
		float lens = ray_of_light(reach - 0.56, 0.035) * (0.8 + 0.25 * sin(bearing * 6.0 + now * 5.0));
		float beam = ray_of_light(at.x, 0.05) * 1.5 * depth + ray_of_light(at.y, 0.02) * depth * 0.6;
		return Heart(lens + beam + exp(-20.0 * reach * reach) - 0.35, vec3(0.0));
	}
	if (kind == LIGHTNING) {
		float light = 1.6 * exp(-22.0 * reach * reach) - 0.4;
		for (int bolt = 0; bolt < 5; bolt++) {
			float phase = float(bolt) * 1.37 + floor(now * 7.0) * 0.31;
			float heading = float(bolt) * TAU / 5.0 + now * 0.6;
			vec2 along = vec2(cos(heading), sin(heading));
			float run = dot(at, along);
			float stray = (zigzag(run * 1.9 + phase) * 0.16 + zigzag(run * 5.3 - phase) * 0.06) * sqrt(abs(run));
			light += ray_of_light(dot(at, vec2(-along.y, along.x)) - stray, 0.03) * 1.5 * smoothstep(0.0, 0.1, run);
		}
		return Heart(light, vec3(0.0));
	}
	float folded = abs(mod(bearing, TAU / 6.0) - TAU / 12.0);
	vec2 arm = vec2(cos(folded), sin(folded)) * reach;
	float twigs = abs(mod(arm.x - arm.y * 0.7 + 0.02, 0.22) - 0.11) + max(arm.y - 0.3 + arm.x * 0.26, 0.0);
	float flake = ray_of_light(min(arm.y, twigs) + max(reach - 0.78, 0.0), 0.028);
	return Heart(flake * 1.6 - 0.22, vec3(0.0));
}
