// Three runways of lamps that chase inward to the station's docks.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform float strength : hint_range(0.0, 1.0) = 1.0;
uniform vec3 tint : source_color = vec3(0.3, 1.0, 0.6);

const float SPACING = 20.0;

void fragment() {
	float angle = repeated(atan(at.y, at.x) - PI / 6.0, TAU / 3.0);
	vec2 runway = heading(angle) * length(at);
	float row = round(runway.x / SPACING);
	float lamp = length(vec2(runway.x - row * SPACING, abs(runway.y) - 4.0 - row * 1.3));
	float chase = 1.0 - fract(NOW * 0.7 + row * 0.11);
	float shown = step(1.5, row) * step(row * SPACING, radius - SPACING * 0.5) * falloff(5.0, 10.0, lamp);
	vec3 light = (tint * halo(lamp, 5.0) + halo(lamp, 1.8)) * (0.25 + chase * chase) * shown;
	COLOR = vec4(light * strength, 0.0);
}
