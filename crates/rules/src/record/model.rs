//! A game together with what is said about it.

use super::notes::Notes;
use super::study::Study;
use crate::game::Game;
use crate::palette::Palette;
use crate::player::Player;

/// A game, who played it, and its notes. `Display` writes the text that [`Record::parse`] reads.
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
#[derive(Clone, Debug, Eq)]
pub struct Record {
    pub game: Game,
    /// One player for each seat, or a single one for a solo crossing.
    pub players: Vec<Player>,
    /// The seed that the computer's seats played with.
    pub seed: Option<u64>,
    /// The version of the engine that played the computer's seats.
    pub engine: Option<String>,
    /// The players' names, the date, other tags, and the [study](Record::study).
    pub notes: Notes,
}

// Notes that differ only in how much of the game's own line they repeat are the same study.
impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        (&self.game, &self.players, self.seed, &self.engine, &self.notes.tags)
            == (&other.game, &other.players, other.seed, &other.engine, &other.notes.tags)
            && (self.notes.tree == other.notes.tree || self.study() == other.study())
    }
}

impl Record {
    /// The size of the largest file that is read.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The length of the longest game that is read, counting the moves of all seats together. Its variations may
    /// have as many again.
    pub const MAX_MOVES: usize = 10_000;

    /// How deep variations may nest.
    pub const MAX_DEPTH: usize = 64;

    /// A record that has no seed, no engine and no notes.
    pub fn new(game: Game, players: Vec<Player>) -> Record {
        Record { game, players, seed: None, engine: None, notes: Notes::default() }
    }

    /// A record of another game with the same players and tags. The title and the study are of this one alone.
    #[must_use]
    pub fn with_game(&self, game: Game) -> Record {
        let mut notes = Notes { tags: self.notes.tags.clone(), ..Notes::default() };
        notes.set_title(None);
        Record { game, players: self.players.clone(), seed: self.seed, engine: self.engine.clone(), notes }
    }

    /// The game with its variations, marks and comments. A move that was taken back is a variation, if anything
    /// was said of it.
    pub fn study(&self) -> Study {
        Study::new(&self.game, &self.notes.tree)
    }

    /// The seats' colours: the usual ones, but for those that the notes give.
    pub fn palette(&self) -> Palette {
        Palette::chosen(self.game.variant(), |seat| self.notes.colour(seat))
    }
}
