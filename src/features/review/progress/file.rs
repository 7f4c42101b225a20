//! `reviews.ron`: what the review of each of the player's own games found.

use chrono::NaiveDate;
use halma_coach::{Habit, Phase};
use halma_match::Match;
use halma_rules::{Record, Ruleset};
use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use crate::services::format::{Format, as_text, is_default};

pub(super) const NAME: &str = "reviews";

#[derive(Serialize, Deserialize)]
pub(super) struct ReviewsFile {
    pub(super) version: u32,
    pub(super) games: Vec<ReviewedGame>,
}

impl Format for ReviewsFile {
    const VERSION: u32 = 1;
    type Content = Vec<ReviewedGame>;

    fn description() -> Phrase {
        say!(file_reviews)
    }

    /// A mistake that cannot be set on the board is left out, as it would be due for ever.
    fn into_content(mut self) -> Option<Self::Content> {
        self.games.iter_mut().for_each(|game| game.mistakes.retain(KeptMistake::is_sound));
        Some(self.games)
    }
}

/// What a review found in the player's own moves. Losses are in hundredths of a move.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ReviewedGame {
    /// The name of the saved game, which stays as the game goes on.
    pub(super) name: String,
    /// A hash of the moves, which stays when a copy of the game is saved under another name.
    pub(super) fingerprint: String,
    #[serde(with = "as_text")]
    pub(super) played_on: NaiveDate,
    /// When the game had been saved, in milliseconds since 1970.
    pub(super) saved_at: u64,
    #[serde(with = "as_text")]
    pub(super) ruleset: Ruleset,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) solo: bool,
    /// Whether it is under way or was given up early, and so had fewer chances to lose moves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) cut_short: bool,
    pub(super) by_phase: [u32; Phase::ALL.len()],
    pub(super) by_habit: [u32; Habit::ALL.len()],
    /// Its worst mistakes, until they are solved.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) mistakes: Vec<KeptMistake>,
}

/// A mistake that comes back as a puzzle. It needs nothing of its game, which may have been deleted.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::features::review) struct KeptMistake {
    /// The text of a record with the position and the one move. It also tells this mistake from others.
    pub(in crate::features::review) record: String,
    pub(in crate::features::review) better: String,
    /// What the mistake lost, in moves.
    pub(in crate::features::review) loss: f32,
    #[serde(with = "as_text")]
    pub(super) due: NaiveDate,
}

impl KeptMistake {
    /// The game in a kept mistake's `record`, in which only whoever made the move is here.
    pub(in crate::features::review) fn game(record: &str) -> Option<Match> {
        let game = Match::restore(Record::parse(record).ok()?, [], None);
        let own = game.game().turns().first()?.seat;
        Some(game.seats().all().filter(|&seat| seat != own).fold(game, Match::with_seat_elsewhere))
    }

    fn is_sound(&self) -> bool {
        Self::game(&self.record).is_some_and(|game| game.game().start().parse_move(&self.better).is_ok())
    }
}
