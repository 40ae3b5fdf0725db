// For a shader that draws both sides' fire, after world.gdshaderinc.

// The player's side fired it, so it thins out. What can hurt never does.
uniform bool is_own = false;

// The share of its light that it keeps.
float presence() {
	return is_own ? own_effects : 1.0;
}
