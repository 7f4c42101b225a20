//! A game together with what is said about it.

use super::notes::Notes;
use crate::game::{Game, Turn};
use crate::palette::Palette;
use crate::player::Player;

/// A game, who played it, and its tags and comments. `Display` writes the text that [`Record::parse`] reads.
///
/// ```
/// use halma_rules::{Level, Player, Record};
///
/// let record = Record::parse("[Variant \"star2\"] [Seats \"human easy\"] 1. o1:m5 c1:e5")?;
/// assert_eq!(record.players, [Player::Person, Player::Computer(Level::EASY)]);
/// assert_eq!(record.game.position().round(), 2);
/// assert_eq!(Record::parse(&record.to_string())?, record);
/// # Ok::<(), halma_rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// One player for each seat, or a single one for a solo crossing.
    pub players: Vec<Player>,
    /// The seed that the computer's seats played with.
    pub seed: Option<u64>,
    /// The version of the engine that played the computer's seats.
    pub engine: Option<String>,
    /// The players' names, the date, other tags and comments.
    pub notes: Notes,
}

impl Record {
    /// The size of the largest file that is read.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The length of the longest game that is read, counting the moves of all seats together.
    pub const MAX_MOVES: usize = 10_000;

    /// A record that has no seed, no engine and no notes.
    pub fn new(game: Game, players: Vec<Player>) -> Record {
        Record { game, players, seed: None, engine: None, notes: Notes::default() }
    }

    /// A record of another game with the same players and tags. Comments belong to moves, and so are left out.
    #[must_use]
    pub fn with_game(&self, game: Game) -> Record {
        let notes = Notes { tags: self.notes.tags.clone(), comments: Vec::new() };
        Record { game, players: self.players.clone(), seed: self.seed, engine: self.engine.clone(), notes }
    }

    /// Takes back the last move, with any resignation or comment after it.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.game.undo();
        while self.notes.comments.pop_if(|(after, _)| *after > self.game.turns().len()).is_some() {}
        turn
    }

    /// The seats' colours: the usual ones, but for those that the notes give.
    pub fn palette(&self) -> Palette {
        Palette::chosen(self.game.variant(), |seat| self.notes.colour(seat))
    }
}
