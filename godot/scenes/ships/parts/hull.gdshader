// A hull on Medium and Ultra.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "hull.gdshaderinc"
