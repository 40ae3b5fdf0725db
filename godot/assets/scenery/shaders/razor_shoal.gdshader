// Rings of glass blades that whirl at different speeds, and lose their red edge at rest.
shader_type canvas_item;
render_mode unshaded, blend_premul_alpha;

#include "res://assets/scenery/shaders/hazard.gdshaderinc"

uniform vec3 tint : source_color = vec3(1.0, 0.26, 0.3);
uniform vec3 glass_colour : source_color = vec3(1.0, 0.86, 0.84);

const float RING = 17.0;

void fragment() {
	float away = length(at);
	float ring = floor(away / RING);
	float blades = floor(2.0 + ring * 2.1);
	float along = (bearing(at) + seed.x * ring - NOW * (0.9 + 0.35 * sin(ring * 4.0)) / (ring + 2.0)) * blades;
	vec3 chance = fract(sin(vec3(mod(floor(along), blades) * 12.99 + ring * 78.23) + vec3(0.0, 1.7, 4.1)) * 4375.85);
	vec2 gap = vec2((fract(along) - 0.5) * TAU * away / blades, away - (ring + 0.5) * RING);
	gap.y += gap.x * (chance.y - 0.5) * 0.4;
	float reach = 9.0 + chance.x * 11.0;
	// Widest near its nose, like a fish.
	float taper = max((gap.x - reach * 0.4) / 0.6, (reach * 0.4 - gap.x) / 1.4) / reach;
	float outside = abs(gap.y) - (1.0 - taper) * (2.5 + chance.x * 2.5);
	float there = step(chance.z, 0.85) * step((ring + 1.4) * RING, radius) * step(1.0, ring);
	float blade = clamp(0.5 - outside, 0.0, 1.0) * there;
	float glint = pow(0.5 + 0.5 * sin(NOW * 4.0 + chance.y * 40.0), 6.0) * flashes;
	vec3 facet = mix(mix(vec3(0.2, 0.36, 0.36), tint * 0.8, strike), glass_colour * (0.75 + glint * 0.25), max(step(0.0, gap.y), glint));
	float inside = falloff(0.85, 1.0, away / radius) * strike;
	vec3 wash = tint * (0.07 + halo(outside, 2.5) * there * 0.4) * inside;
	COLOR = vec4(mix(wash, facet * mix(0.35, 1.0, strike), blade), max(blade * mix(0.4, 1.0, strike), inside * 0.4));
}
