// The shaft that the balls hang in: dark glass between two lit rails, under a gilded beam.
shader_type canvas_item;
render_mode unshaded;

#include "res://scenes/effects/shaders/light.gdshaderinc"

// From wall to wall and from the ceiling to the floor. Every length is in ball diameters.
uniform vec2 shaft = vec2(11.0, 13.3);
// The frame reaches so far past the shaft.
uniform vec2 margin = vec2(0.45, 0.55);
uniform float line = 10.5;
uniform float danger : hint_range(0.0, 1.0) = 0.0;
uniform float frost : hint_range(0.0, 1.0) = 0.0;
// The rails take on this colour, by its alpha.
uniform vec4 flare : source_color = vec4(1.0, 1.0, 1.0, 0.0);
uniform vec3 near_neon : source_color = vec3(0.25, 0.85, 1.0);
uniform vec3 far_neon : source_color = vec3(0.66, 0.36, 1.0);
uniform vec3 gold : source_color = vec3(0.95, 0.72, 0.32);
uniform vec3 alarm : source_color = vec3(1.0, 0.22, 0.26);
uniform vec3 ice : source_color = vec3(0.62, 0.88, 1.0);

// A polished moulding, from 0 to 1 across it.
vec3 gilding(float across, float along) {
	float shine = 0.75 + 0.25 * sin(along * 1.3 + 1.0);
	return gold * (0.16 + 0.75 * bell(across - 0.35, 0.34) * shine) + bell(across - 0.25, 0.12) * 0.4 * shine;
}

void fragment() {
	vec2 at = UV * (shaft + margin * vec2(2.0, 1.0)) - margin;
	float pixel = fwidth(at.x);
	float aside = at.x - shaft.x * 0.5;
	float outside = abs(aside) - shaft.x * 0.5;
	float down = at.y / shaft.y;
	vec3 neon = mix(mix(mix(far_neon, near_neon, down), ice, frost), flare.rgb, flare.a);
	vec4 colour;

	if (at.y < 0.0) {
		float across = 1.0 + at.y / margin.y;
		float stud = abs(fract(at.x) - 0.5) + abs(across - 0.48) * margin.y * 1.3;
		vec3 beam = vec3(0.05, 0.06, 0.12) * (1.5 - across) + neon * halo(stud, 0.5) * 0.7;
		beam += (neon + 0.6 * step(across, 0.48)) * (1.0 - smoothstep(0.13 - pixel, 0.13, stud));
		beam = mix(beam, gilding(across / 0.2, aside), 1.0 - smoothstep(0.2 - 2.0 * pixel, 0.2, across));
		beam = mix(beam, gilding((across - 0.76) / 0.24, aside), smoothstep(0.76, 0.76 + 2.0 * pixel, across));
		colour = vec4(beam, 1.0 - smoothstep(0.0, pixel, outside - margin.x + max(0.55 - across, 0.0) * 0.6));
	} else if (outside > 0.0) {
		float pulse = 0.85 + 0.3 * sin(at.y * 0.9 + TIME * 1.6) + flare.a;
		vec3 rail = vec3(0.03, 0.04, 0.09) + neon * halo(outside - 0.07, 0.26) * pulse + bell(outside - 0.07, 0.028) * 0.75;
		rail = mix(rail, gilding((outside - 0.2) / 0.11, at.y), smoothstep(0.2, 0.2 + pixel, outside));
		float clasp = 1.0 - smoothstep(0.13, 0.13 + pixel, abs(mod(at.y, 3.3) - 3.0));
		rail = mix(rail, gilding(outside / 0.4, 0.0), clasp);
		colour = vec4(rail, 1.0 - smoothstep(0.0, pixel, outside - 0.31 - 0.07 * clasp));
	} else {
		vec3 glass = mix(vec3(0.016, 0.016, 0.05), vec3(0.016, 0.04, 0.085), down);
		float hearth = halo(length(vec2(aside * 0.75, shaft.y - at.y)), 7.5);
		glass += neon * (halo(outside, 1.5) * (0.2 + 0.5 * flare.a) + hearth * 0.24);
		glass += neon * (1.0 - smoothstep(0.0, pixel * 1.2, honeycomb(vec2(aside, at.y) / 1.5) * 1.5)) * (0.03 + 0.2 * hearth);
		glass += 0.013 * (1.0 - smoothstep(1.2, 1.6, abs(mod(aside + at.y * 0.6, 9.0) - 3.0)));
		float throb = danger * (0.75 + 0.25 * sin(TIME * 6.0) * flashes);
		float dashes = 1.0 - smoothstep(0.28, 0.34, abs(fract(aside * 2.0) - 0.5));
		vec3 warning = mix(neon * 0.5, alarm, min(danger * 2.0, 1.0));
		glass += warning * (bell(at.y - line, 0.014 + pixel * 0.6) * dashes + halo(at.y - line, 0.3 + throb * 1.6) * (0.12 + throb * 0.5));
		if (frost > 0.0) {
			float veins = grain(at * 0.13) + 0.5 * grain(at * 0.47);
			float creep = frost * (0.5 + 2.0 * veins) + max(outside, at.y - shaft.y);
			glass += ice * smoothstep(0.0, 2.4, creep) * (0.25 + 0.45 * bell(fract(veins * 4.0) - 0.5, 0.12)) * frost;
		}
		colour = vec4(glass, 0.9);
	}
	COLOR = colour;
}
