// An arena's floor: a faint survey grid in a bracketed frame. With `wash` it is one tinted cell.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

const float CELL = 128.0;

uniform vec2 half_size = vec2(256.0);
uniform vec3 tint : source_color = vec3(1.0, 0.83, 0.37);
uniform float wash : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	vec2 beyond = abs(at) - half_size;
	float edge = max(beyond.x, beyond.y);
	float inside = step(edge, 0.0);
	if (wash > 0.0) {
		float soft = falloff(-24.0, 12.0, beyond.x) * falloff(-24.0, 12.0, beyond.y);
		COLOR = vec4(tint * soft * (0.08 + 0.2 * cloud(at / 400.0 + NOW * 0.01)), 0.0);
	} else {
		vec2 grid = abs(vec2(repeated(at.x + half_size.x, CELL), repeated(at.y + half_size.y, CELL)));
		float line = stroke(min(grid.x, grid.y), 1.0);
		float cross_mark = line * step(max(grid.x, grid.y), 9.0);
		float bracket = step(-56.0, min(beyond.x, beyond.y));
		float frame = stroke(edge, 1.4) * 0.4 + stroke(edge - 6.0, 3.0) * bracket * 0.8;
		float light = (line * 0.06 + cross_mark * 0.3 + halo(edge, 22.0) * 0.1) * inside + frame;
		COLOR = vec4(tint * light, 0.22 * inside);
	}
}
