shader_type canvas_item;
render_mode blend_add;

// Golden rays that turn slowly about a point. Places are shares of the rectangle.
uniform vec2 centre = vec2(0.5);
uniform vec2 reach = vec2(1.0);
uniform float strength = 1.0;
// Over which the light fades towards the rectangle's edges.
uniform float margin = 0.0;

void fragment() {
	vec2 way = (UV - centre) / reach;
	float angle = atan(way.y, way.x);
	float wide = 0.5 + 0.5 * sin(angle * 13.0 + TIME * 0.35);
	float fine = 0.5 + 0.5 * sin(angle * 29.0 - TIME * 0.5);
	float rays = wide * wide * (0.55 + 0.45 * fine);
	float near = max(1.0 - length(way), 0.0);
	vec2 inside = smoothstep(vec2(0.0), vec2(margin + 0.0001), min(UV, 1.0 - UV));
	float light = near * near * (0.3 + rays) * strength * inside.x * inside.y;
	COLOR = vec4(1.0, 0.68, 0.22, light * COLOR.a);
}
