// A hull's picture in pieces, on a mesh from Cracks. They tumble apart with glowing edges, cool to
// grey and dwindle. Lengths are in pixels of the picture, from its middle.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "world.gdshaderinc"

const float DRAG = 1.9;
const float FLASH_SECONDS = 0.09;
const vec3 EMBER = vec3(0.9, 0.24, 0.05);
const vec3 WHITE_HOT = vec3(1.0, 0.92, 0.7);
const vec3 ASH = vec3(0.82, 0.88, 1.0);

uniform sampler2D normal_map : filter_linear;
// A side that is negative mirrors the cracks.
uniform vec2 size = vec2(1.0);
// The middle of the ship.
uniform vec2 heart;
uniform vec2 sunward = vec2(1.0, 0.0);
uniform vec2 drift;
uniform vec2 blow;
uniform float speed;
uniform float seed;
uniform float born;
uniform float life = 1.0;

varying float depth;
varying flat vec3 to_star;
varying flat float heat;
varying flat float flash;
varying flat float glint;
varying flat float chill;
varying flat float seen;

mat2 turned(float angle) {
	return mat2(vec2(cos(angle), sin(angle)), vec2(-sin(angle), cos(angle)));
}

void vertex() {
	vec3 luck = fract(COLOR.rgb + seed * vec3(1.0, 7.0, 13.0));
	float age = abs(NOW - born);
	float share = min(age / (life * (0.7 + 0.3 * luck.y)), 1.0);
	vec2 pivot = UV * size;
	vec2 arm = VERTEX * size - pivot;
	UV = VERTEX * sign(size) + 0.5;
	depth = COLOR.a * min(abs(size.x), abs(size.y));

	vec2 velocity = normalize(pivot - heart + 0.01) * speed * (0.5 + luck.x * 0.8);
	velocity += drift + blow * (0.3 + luck.y * 1.3);
	float flown = (1.0 - exp(-DRAG * age)) / DRAG;
	float spun = (flown + age * 0.4) * 1.6 / life;
	float angle = (luck.z - 0.5) * 9.0 * spun;
	// A plate that rolls over is seen from its edge.
	float roll = cos(spun * (4.0 + luck.x * 10.0));
	// It is thrown towards the eye, and then sinks away.
	arm *= vec2(1.0, 0.8 + 0.2 * roll) * (1.0 + smoothstep(0.0, 0.12, age) * 0.3 - smoothstep(0.4, 1.0, share) * 0.8);
	VERTEX = pivot + velocity * flown + turned(angle) * arm;

	to_star = normalize(vec3(turned(-angle) * sunward * vec2(1.0, -1.0), 0.72));
	heat = (1.0 - smoothstep(0.0, 0.5, share)) * (0.65 + 0.35 * flashes);
	flash = max(1.0 - age / FLASH_SECONDS, 0.0) * flashes;
	glint = (1.0 - smoothstep(0.0, 0.4, abs(roll))) * flashes;
	chill = smoothstep(0.12, 0.5, share);
	seen = 1.0 - smoothstep(0.65, 1.0, share);
}

void fragment() {
	vec4 paint = texture(TEXTURE, UV);
	vec3 normal = normalize(texture(normal_map, UV).rgb * 2.0 - 1.0);
	float grey = dot(paint.rgb, vec3(0.36, 0.44, 0.2));
	vec3 colour = mix(paint.rgb, ASH * grey, chill);
	colour *= 0.5 + (0.9 + glint * 1.3) * max(dot(normal, to_star), 0.0);
	float edge = heat * (1.0 - smoothstep(0.0, 2.5 + 3.5 * heat, depth));
	colour = mix(colour, WHITE_HOT, flash * 0.25) + EMBER * edge * 1.8 + WHITE_HOT * edge * edge;
	COLOR = vec4(colour, 1.0) * paint.a * seen;
}
