//! Tables that are built once for each ruleset, on first use.

use std::sync::{Mutex, PoisonError};

use halma_rules::Ruleset;

/// One value for each ruleset, kept until the program ends.
pub struct PerRuleset<T: 'static>(Mutex<Vec<(Ruleset, &'static T)>>);

impl<T> PerRuleset<T> {
    pub const fn new() -> PerRuleset<T> {
        PerRuleset(Mutex::new(Vec::new()))
    }

    pub fn get(&self, ruleset: Ruleset, build: impl FnOnce() -> T) -> &'static T {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.iter().find(|(other, _)| *other == ruleset).map(|&(_, table)| table).unwrap_or_else(|| {
            let table = Box::leak(Box::new(build()));
            known.push((ruleset, table));
            table
        })
    }
}
