//! By this a replay, a run and its code know the rules that they were made under.

/// Raised by each change to the code that makes some game go another way.
pub const RULES_VERSION: u32 = 7;
