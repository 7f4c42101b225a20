//! `game-….ron`, and the rule that a second window loses nothing of a game.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::platform::collections::HashMap;
use halma_match::{Match, Stake};
use halma_rules::Record;
use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use super::studies;
use crate::{
    game::fresh_name,
    services::{
        files::Files,
        format::{self, Format, is_default},
    },
};

pub(super) const PREFIX: &str = "game-";

/// A saved game as it is stored.
#[derive(Serialize, Deserialize)]
pub(super) struct GameFile {
    version: u32,
    /// When the game was saved, in milliseconds since 1970.
    saved_at: u64,
    /// The text of a `.halma` file.
    record: String,
    /// The moves that redo would play, in order.
    redo: Vec<String>,
    ranked: bool,
    /// Whether a solo crossing counts. In a file that does not say, it counts if it is still to be finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own_crossing: Option<bool>,
    /// In a game by link, the letters of the seats whose people are not here.
    #[serde(default, skip_serializing_if = "is_default")]
    elsewhere: Vec<String>,
    /// The letters of the seats that the computer has taken over from people.
    #[serde(default, skip_serializing_if = "is_default")]
    handed_over: Vec<String>,
    /// The letters of the seats that have a helper.
    #[serde(default, skip_serializing_if = "is_default")]
    helpers: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    played_by_others: bool,
    /// Version 1 has none of the fields from here on, and no variations or marks in its record.
    #[serde(default, skip_serializing_if = "is_default")]
    starred: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    study: bool,
}

/// How the player keeps a game, which its record does not say.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Filing {
    pub(super) is_starred: bool,
    /// It is not over, but is kept to be reviewed, and not to be played on.
    pub(super) is_study: bool,
}

impl Format for GameFile {
    const VERSION: u32 = 2;
    /// The match, when it was saved, and how it is kept.
    type Content = (Match, u64, Filing);

    fn description() -> Phrase {
        say!(file_game)
    }

    fn into_content(self) -> Option<Self::Content> {
        let record = Record::parse(&self.record).ok()?;
        let board = record.game.board();
        let redo: Vec<_> = self.redo.iter().map(|text| board.parse_ends(text)).collect::<Option<_>>()?;
        let is_crossing = self.own_crossing.unwrap_or(record.game.outcome().is_none());
        let stake = if self.ranked { Some(Stake::Ranked) } else { is_crossing.then_some(Stake::Crossing) };
        let seats =
            |letters: &[String]| letters.iter().map(|seat| seat.parse().ok()).collect::<Option<Vec<_>>>();
        let game = Match::restore(record, redo, stake);
        let game = seats(&self.elsewhere)?.into_iter().fold(game, Match::with_seat_elsewhere);
        let game = seats(&self.handed_over)?.into_iter().fold(game, Match::with_seat_handed_over);
        let game = seats(&self.helpers)?.into_iter().fold(game, Match::with_helper);
        let filing = Filing { is_starred: self.starred, is_study: self.study };
        Some((if self.played_by_others { game.played_by_others() } else { game }, self.saved_at, filing))
    }
}

impl GameFile {
    pub(super) fn of(game: &Match, saved_at: u64, filing: Filing) -> Self {
        Self {
            // A window that has not been updated sets aside only the games that it would spoil.
            version: if game.notes().has_study() || filing != Filing::default() { Self::VERSION } else { 1 },
            saved_at,
            record: game.record().to_string(),
            redo: game.redo_moves().map(|mv| game.board().ends(mv)).collect(),
            ranked: game.is_ranked(),
            own_crossing: game.position().is_solo().then(|| game.stake() == Some(Stake::Crossing)),
            elsewhere: game.seats().elsewhere().map(|seat| seat.to_string()).collect(),
            handed_over: game.handed_over().map(|seat| seat.to_string()).collect(),
            helpers: game.helpers().map(|seat| seat.to_string()).collect(),
            played_by_others: game.is_played_by_others(),
            starred: filing.is_starred,
            study: filing.is_study,
        }
    }
}

/// A game's file as this window last saw it, without what saving has merged in from another window.
#[derive(Clone)]
struct SeenFile {
    file: String,
    bytes: Vec<u8>,
}

/// What another window has done to a game's file.
enum Change {
    /// It has at most saved it again, or removed it.
    None,
    /// It has changed only the study, the title or the star: the file's content before and after.
    Annotated(Box<[(Match, u64, Filing); 2]>),
    Diverged,
}

impl SeenFile {
    fn change(&self, files: &Files) -> Change {
        let stored = match files.bytes(&self.file) {
            Ok(Some(stored)) if stored != self.bytes => stored,
            Ok(_) => return Change::None,
            Err(_) => return Change::Diverged,
        };
        match [&self.bytes, &stored].map(|bytes| format::read::<GameFile>(bytes)) {
            [Ok(old), Ok(new)] if (&old.0, old.2) == (&new.0, new.2) => Change::None,
            [Ok(old), Ok(new)] if studies::bare(&old.0) == studies::bare(&new.0) => {
                Change::Annotated(Box::new([old, new]))
            }
            _ => Change::Diverged,
        }
    }
}

/// The file of each game, by the game's name. That is the file's name too, until two windows play on in the game.
#[derive(Clone, Default)]
pub(super) struct GameFiles(Arc<Mutex<HashMap<String, SeenFile>>>);

impl GameFiles {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, SeenFile>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn note(&self, name: &str, bytes: Vec<u8>) {
        self.lock().insert(name.to_owned(), SeenFile { file: name.to_owned(), bytes });
    }

    pub(super) fn has_moved(&self, name: &str) -> bool {
        self.lock().get(name).is_some_and(|seen| seen.file != name)
    }

    /// Saves the game and gives the file's name. If another window has played on in it, both continuations are
    /// kept. If it has added to the study, the file gets the edits of both.
    pub(super) fn save(
        &self,
        files: &mut Files,
        name: &str,
        game: &Match,
        saved_at: u64,
        filing: Filing,
    ) -> String {
        let (file, merged) = match self.seen(name).map(|seen| (seen.change(files), seen.file)) {
            None => (name.to_owned(), None),
            Some((Change::None, file)) => (file, None),
            Some((Change::Diverged, _)) => (fresh_name(), None),
            Some((Change::Annotated(copies), file)) => {
                let [(old, _, old_filing), (new, new_time, new_filing)] = *copies;
                let filing = if filing == old_filing { new_filing } else { filing };
                let time = saved_at.max(new_time.saturating_add(1));
                match studies::with_changes(game, old.record(), new.record()) {
                    Some(merged) => (file, Some(GameFile::of(&merged, time, filing))),
                    None => (fresh_name(), None),
                }
            }
        };
        let own = GameFile::of(game, saved_at, filing);
        let mut bytes = files.save(&file, merged.as_ref().unwrap_or(&own));
        if merged.is_some() {
            files.announce(&file);
            bytes = format::write(&own).into_bytes();
        }
        self.lock().insert(name.to_owned(), SeenFile { file: file.clone(), bytes });
        file
    }

    pub(super) fn remove(&self, files: &mut Files, name: &str) {
        let seen = self.lock().remove(name);
        if let Some(seen) = seen.filter(|seen| matches!(seen.change(files), Change::None)) {
            files.remove(&seen.file);
        }
    }

    /// Copies what was last seen of a game's file, so that no frame waits for the lock while the disk is read.
    fn seen(&self, name: &str) -> Option<SeenFile> {
        self.lock().get(name).cloned()
    }
}
