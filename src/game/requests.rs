//! What features ask of each other about games.

use bevy::prelude::*;
use halma_match::Match;
use halma_protocol::GameLink;
use halma_rules::{Move, Notes, Palette, Position, Record};
use halma_text::Phrase;

use super::open_match::CatchUp;
use crate::ui::Dialog;

/// The dialog at the end of a match. Play shows it, and other features lend it parts.
pub(crate) const ENDING: Dialog = Dialog("ending");

/// The sheet that makes the picture which [`SharePicture`] asks for.
pub(crate) const PICTURE: Dialog = Dialog("picture");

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

/// Goes to *Set up a position*, with this one on the board in these colours.
#[derive(Message, Clone)]
pub(crate) struct SetUpPosition(pub(crate) Position, pub(crate) Palette);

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
    /// Whether the device may have saved it long ago, and has forgotten its table since.
    pub(crate) may_be_saved: bool,
}

/// Asks for the saved game of this name. If it was played and is no trial, the library answers with [`FoundSaved`].
#[derive(Message, Clone)]
pub(crate) struct FindSaved(pub(crate) String);

/// A saved game, which knows who played it here, and when.
#[derive(Message, Clone)]
pub(crate) struct FoundSaved {
    pub(crate) name: String,
    pub(crate) game: Match,
    /// When the game was saved, in milliseconds since 1970.
    pub(crate) saved_at: u64,
}

/// The names of the saved games that are still listed as online tables, and so are not listed again.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct GamesAtTables(pub(crate) Vec<String>);

/// Goes to the review of this match.
#[derive(Message, Clone)]
pub(crate) struct StartReview {
    /// The name that the game is saved under, or will be at its first edit.
    pub(crate) name: String,
    pub(crate) game: Match,
    pub(crate) is_starred: bool,
    /// The moves to the place at which it opens. With `None`, it opens with the summary.
    pub(crate) shown: Option<Vec<Move>>,
}

/// Saves an edit of a game's study or title, or a change of its star.
#[derive(Message, Clone)]
pub(crate) struct KeepStudy {
    pub(crate) name: String,
    /// The record before the edit. The saved game may have gained more since.
    pub(crate) before: Record,
    pub(crate) game: Match,
    pub(crate) star: Option<bool>,
}

/// The saved game of this name now has these notes, which the open match and the review take over.
#[derive(Message, Clone)]
pub(crate) struct StudyChanged {
    pub(crate) name: String,
    pub(crate) notes: Notes,
    pub(crate) is_starred: bool,
}

/// Asks for a picture of this game, or of the position in it that is shown.
#[derive(Message, Clone)]
pub(crate) struct SharePicture {
    pub(crate) record: Record,
    /// The moves that lead to that position. They may be those of a variation.
    pub(crate) shown: Vec<Move>,
}

impl SharePicture {
    /// Asks for the game as it stands.
    pub(crate) fn of(record: &Record) -> Self {
        Self { record: record.clone(), shown: record.game.turns().iter().map(|turn| turn.mv).collect() }
    }
}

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
