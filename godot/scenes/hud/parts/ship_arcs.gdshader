shader_type canvas_item;
render_mode unshaded;
// Two slim gauges round the origin, in pixels: shield on the left and energy on the right.

uniform float radius = 58.0;
uniform float span = 1.2;
uniform float width = 2.5;
uniform vec4 track : source_color = vec4(0.0, 0.02, 0.05, 0.75);
uniform vec4 shield_colour : source_color;
uniform vec4 energy_colour : source_color;
// The share of the shield and of the energy, and then the opacity of each.
uniform vec4 gauges;
// The share at which a lock lifts, or below 0 without a lock.
uniform float unlock = -1.0;

varying vec2 place;

void vertex() {
	place = VERTEX;
}

float band(float distance, float half_width) {
	return clamp(half_width + 0.5 - abs(distance), 0.0, 1.0);
}

void fragment() {
	bool left = place.x < 0.0;
	float share = left ? gauges.x : gauges.y;
	float arc_length = span * radius;
	float along = atan(-place.y, abs(place.x)) * radius + arc_length / 2.0;
	float across = length(place) - radius;
	float inside = band(along - arc_length / 2.0, arc_length / 2.0);
	float filled = clamp(share * arc_length - along, 0.0, 1.0) * band(across, width / 2.0);
	// An empty gauge breaks into dashes, so that it is not told by colour alone.
	float dashes = step(fract(along / 10.0), 0.6) * band(across, width / 2.0);
	float rest = share > 0.0 ? 0.3 * band(across, width / 4.0) : dashes;
	float ink = max(filled, rest) * inside;
	float mark = left || unlock < 0.0 ? 0.0 : band(along - unlock * arc_length, 0.75) * band(across, 4.5);
	vec3 colour = mix(track.rgb, (left ? shield_colour : energy_colour).rgb, ink);
	float cover = max(max(ink, mark), track.a * band(across, width / 2.0 + 1.5) * inside);
	COLOR = vec4(mix(colour, vec3(1.0), mark), cover * (left ? gauges.z : gauges.w));
}
