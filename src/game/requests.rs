//! What features ask of each other about games.

use bevy::prelude::*;
use halma_match::Match;
use halma_protocol::GameLink;
use halma_rules::Record;
use halma_text::Phrase;

use super::open_match::CatchUp;
use crate::ui::Dialog;

/// The dialog at the end of a match. Play shows it, and other features lend it parts.
pub(crate) const ENDING: Dialog = Dialog("ending");

/// Asks to open a game. The library compares it with the saved games, and then has it started.
#[derive(Message, Clone)]
pub(crate) enum Open {
    New(Match),
    /// A game that goes on from a position in the open review.
    Trial(Match),
    /// A game from a file. It may be one of the saved games.
    Record(Record),
    Review(Match),
    Link(GameLink),
}

/// Opens the link that is on the clipboard.
#[derive(Message, Clone)]
pub(crate) struct PasteLink;

/// Goes to the board with this match, which is saved under this name.
#[derive(Message, Clone)]
pub(crate) struct StartPlay {
    pub(crate) name: String,
    pub(crate) game: Match,
    pub(crate) catch_up: CatchUp,
    /// The id of the online table at which it is played. It is then not saved.
    pub(crate) table: Option<String>,
}

impl StartPlay {
    pub(crate) fn new(name: String, game: Match) -> Self {
        Self { name, game, catch_up: CatchUp::default(), table: None }
    }
}

/// Saves a game that is not the open one, under this name.
#[derive(Message, Clone)]
pub(crate) struct KeepGame {
    pub(crate) name: String,
    pub(crate) game: Match,
    /// When the game was played, in milliseconds since 1970.
    pub(crate) played_at: u64,
}

/// Goes to the review of this match.
#[derive(Message, Clone)]
pub(crate) struct StartReview(pub(crate) Match);

/// Sends a game or some text out of the program.
#[derive(Message, Clone)]
pub(crate) enum Export {
    File(Record),
    /// Copies the link to the clipboard.
    Copy(GameLink),
    /// Hands the link to the system's share sheet.
    Share(GameLink),
    /// Hands a line of text and the game's address to the share sheet, or else to the clipboard.
    Line(Phrase),
    /// Shares or copies any text. The player is told `copied` once it is on the clipboard.
    Text {
        text: String,
        by_sheet: bool,
        copied: Phrase,
    },
}
