//! Makes a state that came from outside fit to be played: within its limits, in step with the packs
//! and the content, linked and audited. Each step is a visitor of the one derived walk.

mod audit;
mod belongings;
mod limits;
mod pack_changes;
mod parts;

use crate::content::Content;
use crate::state::{SetAside, State};

pub(crate) use audit::audit_state;
pub use limits::audit_counts;
pub use pack_changes::{PackChange, restamp};

/// Gives back what `content` allows, and sets aside what it does not. `state` is not audited yet.
pub fn reconcile(content: &Content, state: &mut State) {
    let SetAside { belongings, parts } = std::mem::take(&mut state.set_aside);
    // All parts go back and are sifted anew, so that they keep their order.
    parts::put_back(state, &parts);
    let mut belongings = belongings::give_back(content, state, belongings);
    belongings.extend(belongings::take_away(content, state));
    state.set_aside = SetAside { belongings, parts: parts::take_out(content, state) };
}
