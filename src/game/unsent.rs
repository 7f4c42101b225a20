//! What the player has done at an online table that the server may not have yet.

use halma_protocol::{ActionRequest, TableAction};
use halma_rules::{Move, Seat};

/// What the player has done at a table that the server has not yet confirmed.
#[derive(Clone, Default)]
pub(crate) struct Unsent {
    /// A seat has been asked for under this name.
    pub(crate) sitting: Option<String>,
    /// This taken seat has been claimed. It is not stored, as only somebody at the screen can tell its number.
    pub(crate) claiming: Option<Seat>,
    /// The player's move, until the server confirms it.
    pub(crate) mv: Option<Move>,
    /// The actions, the oldest first.
    pub(crate) acts: Vec<ActionRequest>,
    /// Whether something has waited long enough for the player to be told.
    pub(crate) is_overdue: bool,
}

impl Unsent {
    pub(crate) fn has(&self, is_wanted: impl Fn(TableAction) -> bool) -> bool {
        self.acts.iter().any(|act| is_wanted(act.action))
    }

    /// Whether any of it is the player's own doing, as holding a seat is not.
    pub(crate) fn is_waiting(&self) -> bool {
        self.sitting.is_some()
            || self.claiming.is_some()
            || self.mv.is_some()
            || self.has(|action| action != TableAction::Hold)
    }
}
