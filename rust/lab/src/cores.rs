//! Plays many games at once, on every core.

use indicatif::ParallelProgressIterator;
use rayon::prelude::*;

use crate::output::progress;

pub fn play_each<P: Sync, T: Send>(
    plans: Vec<P>,
    label: &'static str,
    play: impl Fn(&P) -> T + Sync,
) -> Vec<T> {
    let bar = progress(plans.len() as u64, label);
    plans.par_iter().with_max_len(1).progress_with(bar).map(&play).collect()
}
