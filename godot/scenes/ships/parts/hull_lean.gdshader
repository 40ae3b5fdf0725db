// A hull on Low. HullLook puts it in the place of hull.gdshader.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#define LEAN
#include "hull.gdshaderinc"
