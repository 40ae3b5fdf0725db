// Full-precision noise. Too slow for every frame: only for shaders that are baked once.

uint cell_hash(ivec3 cell) {
	uvec3 bits = uvec3(cell + 4096) * uvec3(1597334677u, 1103515245u, 747796405u);
	uint mixed = bits.x ^ bits.y ^ bits.z;
	return (mixed ^ (mixed >> 15u)) * 1540483477u;
}

// Three numbers from 0 to 1.
vec3 random3(ivec3 cell) {
	uint bits = cell_hash(cell);
	return vec3(ivec3(uvec3(bits >> 22u, bits >> 13u, bits >> 4u) & uvec3(511u))) / 511.0;
}

float slope2(ivec2 cell, ivec2 corner, vec2 inside) {
	return dot(random3(ivec3(cell + corner, 0)).xy * 2.0 - 1.0, inside - vec2(corner));
}

// From about -1 to 1.
float noise2(vec2 point) {
	ivec2 cell = ivec2(floor(point));
	vec2 inside = fract(point);
	vec2 blend = inside * inside * inside * (inside * (inside * 6.0 - 15.0) + 10.0);
	return 1.6 * mix(
		mix(slope2(cell, ivec2(0, 0), inside), slope2(cell, ivec2(1, 0), inside), blend.x),
		mix(slope2(cell, ivec2(0, 1), inside), slope2(cell, ivec2(1, 1), inside), blend.x),
		blend.y);
}

float fractal2(vec2 point, int octaves, float roughness) {
	float sum = 0.0;
	float weight = 0.6;
	for (int octave = 0; octave < octaves; octave++) {
		sum += weight * noise2(point);
		point = mat2(vec2(1.66, 1.2), vec2(-1.2, 1.66)) * point + 7.3;
		weight *= roughness;
	}
	return sum;
}

float noise_slice(ivec3 cell, vec2 blend) {
	vec4 corners = vec4(ivec4(uvec4(
		cell_hash(cell), cell_hash(cell + ivec3(0, 1, 0)),
		cell_hash(cell + ivec3(1, 0, 0)), cell_hash(cell + ivec3(1, 1, 0))) >> uvec4(16u)));
	vec2 sides = mix(corners.xy, corners.zw, blend.x);
	return mix(sides.x, sides.y, blend.y) / 32767.5 - 1.0;
}

float noise3(vec3 point) {
	ivec3 cell = ivec3(floor(point));
	vec3 blend = smoothstep(0.0, 1.0, fract(point));
	return mix(noise_slice(cell, blend.xy), noise_slice(cell + ivec3(0, 0, 1), blend.xy), blend.z);
}

float fractal3(vec3 point, int octaves, float roughness) {
	const mat3 TWIST = mat3(vec3(1.36, 1.36, 0.68), vec3(-1.36, 0.68, 1.36), vec3(0.68, -1.36, 1.36));
	float sum = 0.0;
	float weight = 0.55;
	for (int octave = 0; octave < octaves; octave++) {
		point = TWIST * point + 3.7;
		sum += weight * noise3(point * 0.5);
		weight *= roughness;
	}
	return sum;
}

// The height of bowls with raised rims, one to a cell of a 3D grid.
float craters(vec3 point) {
	vec3 chance = random3(ivec3(floor(point)));
	float size = 0.14 + 0.22 * chance.z;
	vec3 centre = 0.5 + (chance.xyx - 0.5) * (1.0 - size * 2.7);
	float reach = length(fract(point) - centre) / size;
	return size * (smoothstep(0.35, 1.0, reach) * 1.3 - 1.0 - 0.3 * smoothstep(0.95, 1.35, reach));
}
