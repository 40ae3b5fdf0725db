// The lane that a heavy attack will sweep: rails, marching chevrons, and a fill that widens.
shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

#include "light.gdshaderinc"
#include "strip.gdshaderinc"

uniform vec3 color : source_color;
uniform float half_width = 8.0;
uniform float opacity = 1.0;
uniform float progress : hint_range(0.0, 1.0) = 0.5;

void fragment() {
	float across = abs(at.y);
	float inside = 1.0 - smoothstep(half_width - 0.5, half_width + 0.5, across);
	float rails = bell(across - half_width, 1.2) * 1.1;
	float march = fract((at.x + across * 1.2) / 44.0 - progress * progress * 7.0);
	float chevrons = smoothstep(0.7, 0.96, march) * (1.0 - smoothstep(0.96, 1.0, march)) * inside * 0.7;
	float fill = (1.0 - smoothstep(-1.0, 1.0, across - half_width * progress)) * 0.3;
	float imminent = smoothstep(0.78, 1.0, progress);

	vec3 light = color * (rails + chevrons + fill + inside * 0.06);
	light += vec3(1.0, 0.8, 0.6) * (bell(across, 1.3) * imminent + rails * 0.4);
	float ends = smoothstep(0.0, 24.0, at.x) * smoothstep(0.0, 120.0, strip_size.x - at.x);
	// The dark bed keeps the lane readable over a star or a planet.
	COLOR = vec4(light * (0.65 + 0.35 * progress), inside * 0.55) * ends * opacity;
}
