// A dark bed in a white ring that comes to a point at +X. Nothing else in a fight has this shape.
shader_type canvas_item;
render_mode unshaded;

uniform float radius = 46.0;
// One pixel of the interface, in world units, so that the lines keep their width at any zoom.
uniform float pixel = 1.0;
uniform vec3 line_colour : source_color = vec3(0.82, 0.97, 1.0);
uniform vec4 bed_colour : source_color = vec4(0.0, 0.015, 0.04, 0.72);
// Draws the bare ring, which is thin enough to lie over hostile shots and hide none.
uniform bool is_bare = false;

varying vec2 at;
varying flat float strength;

void vertex() {
	at = VERTEX;
	strength = COLOR.a;
}

void fragment() {
	// Both are distances outward, in pixels.
	float ring = (length(at) - radius) / pixel;
	float point = max(((at.x - radius) / pixel - 12.0 + abs(at.y) / pixel * 1.1) * 0.67, -ring);
	point = at.x > radius * 0.6 && !is_bare ? point : 99.0;
	float gap = min(abs(ring) - 1.2, point);
	float line = clamp(0.5 - gap, 0.0, 1.0);
	float keyline = (1.0 - smoothstep(1.5, 5.0, gap)) * 0.9;
	float bed = ring < 0.0 ? bed_colour.a : 0.0;
	vec4 whole = vec4(mix(bed_colour.rgb, line_colour, line), max(line, max(keyline, bed)));
	COLOR = (is_bare ? vec4(line_colour, line * 0.85) : whole) * vec4(vec3(1.0), strength);
}
