// The gem inside a ball: an icosahedron, as the space between ten pairs of planes.

const vec3 FACES[10] = {
	vec3(0.577, 0.577, 0.577), vec3(-0.577, 0.577, 0.577), vec3(0.577, -0.577, 0.577),
	vec3(0.577, 0.577, -0.577), vec3(0.0, 0.357, 0.934), vec3(0.0, -0.357, 0.934),
	vec3(0.357, 0.934, 0.0), vec3(-0.357, 0.934, 0.0), vec3(0.934, 0.0, 0.357),
	vec3(0.934, 0.0, -0.357)
};
const float GEM_SIZE = 0.47;
const float GEM_INDEX = 1.2;

// Where a ray enters and leaves the gem. A margin is how much sooner it would meet another face.
struct Crossing {
	float near;
	float far;
	float near_margin;
	vec3 near_face;
	vec3 far_face;
};

mat3 tumble(float roll, float yaw) {
	const mat3 TILT = mat3(vec3(1.0, 0.0, 0.0), vec3(0.0, 0.85, 0.527), vec3(0.0, -0.527, 0.85));
	mat3 rolled = mat3(vec3(cos(roll), -sin(roll), 0.0), vec3(sin(roll), cos(roll), 0.0), vec3(0.0, 0.0, 1.0));
	return mat3(vec3(cos(yaw), 0.0, -sin(yaw)), vec3(0.0, 1.0, 0.0), vec3(sin(yaw), 0.0, cos(yaw))) * TILT * rolled;
}

Crossing cross_gem(vec3 from, vec3 way) {
	Crossing crossing = Crossing(-9.0, 9.0, 9.0, vec3(0.0), vec3(0.0));
	for (int index = 0; index < 10; index++) {
		vec3 face = dot(FACES[index], way) < 0.0 ? -FACES[index] : FACES[index];
		float slope = max(dot(face, way), 0.0001);
		float near = (-GEM_SIZE - dot(face, from)) / slope;
		float far = (GEM_SIZE - dot(face, from)) / slope;
		crossing.near_margin = near > crossing.near
			? near - crossing.near : min(crossing.near_margin, crossing.near - near);
		crossing.near_face = near > crossing.near ? -face : crossing.near_face;
		crossing.near = max(crossing.near, near);
		crossing.far_face = far < crossing.far ? face : crossing.far_face;
		crossing.far = min(crossing.far, far);
	}
	return crossing;
}

// x is the light that the gem sends along the ray, and y how much of the pixel it covers.
vec2 trace_gem(vec3 from, vec3 way, vec3 lamp, float pixel) {
	Crossing outer = cross_gem(from, way);
	float cover = smoothstep(0.0, 3.0 * pixel, outer.far - outer.near);
	if (cover == 0.0) {
		return vec2(0.0);
	}
	vec3 bent = refract(way, outer.near_face, 1.0 / GEM_INDEX);
	vec3 at = from + way * outer.near;
	// Each back face throws the ray somewhere else, which is what makes a cut stone glitter.
	// On a small ball the second bounce's facets are under a pixel wide, and would only flicker.
	float detail = mix(0.45, 0.12, smoothstep(0.015, 0.05, pixel));
	float fire = 0.0;
	for (int bounce = 0; bounce < 2; bounce++) {
		Crossing inner = cross_gem(at, bent);
		at += bent * inner.far;
		bent = reflect(bent, inner.far_face);
		fire += (0.5 + 0.5 * sin(dot(bent, lamp) * 4.5 + 1.0)) * (bounce == 0 ? 1.0 - detail : detail);
	}
	float lit = dot(outer.near_face, lamp);
	float flash = pow(max(dot(reflect(way, outer.near_face), lamp), 0.0), 10.0);
	float edge = 1.0 - smoothstep(0.0, 0.012 + 1.2 * pixel, outer.near_margin);
	return vec2(0.16 + 0.24 * lit + (0.5 + detail) * fire * fire + 0.3 * flash + 0.2 * edge, cover);
}
