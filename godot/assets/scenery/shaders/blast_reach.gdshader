// A dotted ring that shows how far a prop's blast will reach.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#define OWN_VERTEX
#include "res://assets/scenery/shaders/sheet.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0, 0.8, 0.28);

varying flat float strength;

// It fades as the prop leaves the screen, because a ship out of view is hidden all at once.
void vertex() {
	at = VERTEX;
	vec2 place = abs((SCREEN_MATRIX * CANVAS_MATRIX * MODEL_MATRIX[3]).xy);
	strength = falloff(0.85, 1.05, max(place.x, place.y)) * (high_contrast ? 0.8 : 0.42);
}

void fragment() {
	float along = repeated(UV.x * round(TAU * radius / 16.0), 1.0) * 16.0;
	COLOR = vec4(tint, 1.0) * stroke(length(vec2(along, length(at) - radius)), 3.2) * strength;
}
