// The Natives' chamber, ray-traced: a six-sided nave of dark glass, with crystals on a wet floor.
// It is far too slow for play, and is baked to a picture.
shader_type canvas_item;
render_mode unshaded;

uniform float aspect = 1.7778;

const vec3 CYAN = vec3(0.04, 0.5, 1.0);
const vec3 VIOLET = vec3(0.42, 0.1, 1.0);
const vec3 MIST = vec3(0.005, 0.006, 0.028);
const float FAR = 60.0;
const float BAY = 4.5;
const int CRYSTALS = 28;
const int CRYSTALS_A_CLUSTER = 7;

struct Hit {
	float near;
	float far;
	float margin;
	vec3 face;
	vec3 back;
};

float hash(float seed) {
	return fract(sin(seed * 91.7 + 3.1) * 43758.5453);
}

vec3 neon(float x) {
	return mix(CYAN, VIOLET, smoothstep(-5.0, 5.0, x));
}

vec3 haze(vec3 way) {
	return MIST + vec3(0.025, 0.045, 0.2) * pow(max(dot(way, normalize(vec3(0.0, 0.04, 1.0))), 0.0), 60.0);
}

// Keeps the part of a ray that is behind a plane.
void clip(inout Hit hit, vec3 from, vec3 way, vec3 normal, float offset) {
	float slope = dot(normal, way);
	float run = (offset - dot(normal, from)) / slope;
	if (slope >= 0.0) {
		hit.back = run < hit.far ? normal : hit.back;
		hit.far = min(hit.far, run);
	} else {
		hit.margin = run > hit.near ? run - hit.near : min(hit.margin, hit.near - run);
		hit.face = run > hit.near ? normal : hit.face;
		hit.near = max(hit.near, run);
	}
}

// A six-sided prism with a point, standing on the origin.
Hit prism(vec3 from, vec3 way, vec3 axis, float width, float height, float twist) {
	Hit hit = Hit(-FAR, FAR, FAR, axis, axis);
	vec3 side = normalize(cross(axis, vec3(0.0, 0.0, 1.0)));
	for (int index = 0; index < 6; index++) {
		float bearing = twist + float(index) * TAU / 6.0;
		vec3 normal = side * cos(bearing) + cross(side, axis) * sin(bearing);
		clip(hit, from, way, normal, width);
		clip(hit, from, way, normal * 0.83 + axis * 0.56, height * 0.56 + width * 0.2 * hash(bearing));
	}
	return hit;
}

// The walls and the roof: triangular panes, and a lit rib at each bay.
vec3 nave(vec3 from, vec3 way) {
	Hit hit = Hit(-FAR, FAR, FAR, way, way);
	clip(hit, from, way, vec3(0.0, 1.0, 0.0), 9.5);
	for (float side = -1.0; side < 2.0; side += 2.0) {
		clip(hit, from, way, vec3(0.866 * side, 0.5, 0.0), 10.2);
		clip(hit, from, way, vec3(0.94 * side, -0.34, 0.0), 7.4);
	}
	vec3 at = from + way * hit.far;
	vec2 pane = vec2(at.z / BAY * 2.0, dot(at, vec3(-hit.back.y, hit.back.x, 0.0)) / 1.9);
	vec3 lattice = vec3(pane.x, pane.y + pane.x * 0.5, pane.y - pane.x * 0.5);
	vec3 seams = 0.5 - abs(fract(lattice) - 0.5);
	float tone = hash(dot(floor(lattice), vec3(1.0, 7.3, 3.7)));
	float rib = abs(fract(at.z / BAY + 0.5) - 0.5) * BAY;
	vec3 colour = vec3(0.002, 0.003, 0.009) + neon(at.x) * (0.004 + 0.05 * tone * tone * tone) * (0.3 + 2.0 * exp(-rib * 1.1));
	colour += neon(at.x) * 0.02 * (1.0 - smoothstep(0.0, 0.02, min(seams.x, min(seams.y, seams.z))));
	colour += neon(at.x) * (0.2 * exp(-rib * 3.5) + 1.8 * (1.0 - smoothstep(0.02, 0.06, rib))) * (1.0 - 0.075 * at.y);
	return mix(haze(way), colour, exp(-hit.far * 0.05));
}

// What a ray sees above the floor. `run` is cut short by a crystal.
vec3 look(vec3 from, vec3 way, inout float run) {
	vec3 colour = nave(from, way);
	for (int index = 0; index < CRYSTALS; index++) {
		int cluster = index / CRYSTALS_A_CLUSTER;
		float seed = float(index) + 0.5;
		float lean = float(index % CRYSTALS_A_CLUSTER - 3);
		float side = cluster % 2 == 0 ? -1.0 : 1.0;
		vec3 root = cluster < 2 ? vec3(side * 5.7, 0.0, 7.6) : vec3(side * 5.6, 0.0, 15.0);
		root += vec3(lean * 0.33, 0.0, hash(seed) * 1.2 - abs(lean) * 0.3);
		vec3 axis = normalize(vec3(lean * 0.2 + (hash(seed + 40.0) - 0.5) * 0.2, 1.0, hash(seed + 9.0) * 0.3 - 0.2));
		float height = (4.6 - abs(lean) * 1.05) * (0.75 + 0.4 * hash(seed + 2.0));
		// Most rays pass it by far.
		if (abs(dot(root - from, normalize(cross(way, axis)))) > 0.7) {
			continue;
		}
		float width = 0.12 + height * 0.075;
		Hit hit = prism(from - root, way, axis, width, height, seed);
		vec3 at = from + way * hit.near;
		if (hit.near > hit.far || hit.near < 0.0 || hit.near > run || at.y < 0.0) {
			continue;
		}
		run = hit.near;
		vec3 bent = refract(way, hit.face, 0.66);
		Hit inner = prism(at - root, bent, axis, width, height, seed);
		float rise = dot(at + bent * inner.far - root, axis) / height;
		float fire = 0.5 + 0.5 * sin(dot(reflect(bent, inner.back), vec3(5.0, 3.0, 2.0)) + rise * 5.0);
		vec3 tint = neon(root.x + (hash(seed + 5.0) - 0.5) * 9.0);
		colour = tint * (0.012 + (0.24 + 1.2 * exp(-rise * 3.6)) * (0.05 + fire * fire * fire) * min(inner.far / width, 1.0));
		colour += nave(at, reflect(way, hit.face)) * 0.5;
		colour += (tint + 0.25) * 0.16 * pow(max(dot(hit.face, normalize(vec3(-side * 0.7, 0.6, -0.35))), 0.0), 4.0);
		colour += (tint + 0.3) * 0.22 * (1.0 - smoothstep(0.0, 0.03, hit.margin));
		colour = mix(MIST, colour, exp(-run * 0.05));
	}
	return colour;
}

vec3 scene(vec2 view) {
	const vec3 EYE = vec3(0.0, 1.9, 0.0);
	vec3 way = normalize(vec3(view + vec2(0.0001, 0.13), 1.0));
	float to_floor = way.y < 0.0 ? -EYE.y / way.y : FAR;
	float run = to_floor;
	vec3 colour = look(EYE, way, run);
	vec3 at = EYE + way * run;
	if (run < to_floor || run >= FAR || abs(at.x) > 7.87) {
		return colour;
	}
	const vec2 PERIOD = vec2(1.0, 1.732);
	vec2 even = mod(at.xz * 0.7, PERIOD) - PERIOD * 0.5;
	vec2 odd = mod(at.xz * 0.7 + PERIOD * 0.5, PERIOD) - PERIOD * 0.5;
	vec2 tile = dot(even, even) < dot(odd, odd) ? even : odd;
	float seam = 1.0 - smoothstep(0.0, 0.014, 0.5 - max(abs(tile.x), dot(abs(tile), PERIOD * 0.5)));
	// Each tile is a shallow dome, so the mirror image breaks at the seams.
	vec3 normal = normalize(vec3(tile.x * 0.012, 1.0, tile.y * 0.012));
	float onward = FAR;
	colour = look(at, reflect(way, normal), onward) * (0.12 + 0.6 * pow(1.0 + way.y, 4.0));
	float pool = exp(-length(vec2(abs(at.x) - 5.7, at.z - 7.4)) * 0.9);
	colour += neon(at.x) * (0.002 + pool * 0.2 + seam * (0.018 + pool * 0.4));
	return mix(haze(way), colour, exp(-run * run * 0.0011));
}

void fragment() {
	vec2 view = (UV - 0.5) * vec2(aspect, -1.0);
	float quarter = fwidth(view.y) * 0.25;
	vec3 colour = (scene(view + quarter) + scene(view - quarter)) * 0.5;
	for (float mote = 0.0; mote < 46.0; mote++) {
		vec2 centre = (vec2(hash(mote + 0.2), hash(mote + 50.7)) - 0.5) * vec2(aspect, 1.0);
		float radius = 0.005 + 0.035 * pow(hash(mote + 7.9), 3.0);
		float gap = length(view - centre) / radius;
		colour += (neon(centre.x * 9.0) + 0.12) * (1.0 - smoothstep(0.8, 1.0, gap)) * (0.7 + 0.3 * gap * gap) * 0.00035 / radius;
	}
	colour *= 1.0 - 0.45 * dot(view, view);
	COLOR = vec4(pow(1.0 - exp(-colour * 3.4), vec3(0.78)), 1.0);
}
