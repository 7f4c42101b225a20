//! What features ask of each other about games.

use bevy::prelude::*;
use halma_match::Match;
use halma_rules::Record;

use crate::ui::Dialog;

/// Shown by play. Other features lend it parts.
pub(crate) const ENDING: Dialog = Dialog("ending");

/// The library holds this against the saved games, and then has it started.
#[derive(Message, Clone)]
pub(crate) enum Open {
    New(Match),
    /// From a file. It may be one of the saved games.
    Record(Record),
    Review(Record),
}

/// Goes to the board with this match, which is saved under this name.
#[derive(Message, Clone)]
pub(crate) struct StartPlay {
    pub(crate) name: String,
    pub(crate) game: Match,
}

#[derive(Message, Clone)]
pub(crate) struct StartReview(pub(crate) Record);

#[derive(Message, Clone)]
pub(crate) enum Export {
    File(Record),
    Link(Record),
}
