// Shows a StillPicture on the mesh of the sheet that it was painted from.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/shapes.gdshaderinc"

uniform float span = 100.0;
uniform float spin = 0.0;

void vertex() {
	UV = turned(VERTEX, heading(-NOW * spin)) / span + 0.5;
}
