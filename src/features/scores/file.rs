//! `result-game-….ron`: the result of one ranked game.

use std::collections::{BTreeMap, BTreeSet};

use halma_ranking::{Finish, Win};
use halma_rules::{Level, Record, Variant};
use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use crate::services::{backup::Restoration, files::Files, format::Format};

/// The start of a result's file name. The game's name follows.
pub(super) const PREFIX: &str = "result-";

/// The result of one ranked game.
#[derive(Clone, PartialEq)]
pub(super) struct GameResult {
    pub(super) finished_at: u64,
    pub(super) variant: Variant,
    pub(super) level: Level,
    /// The win, if the game was won, with the text of its record.
    pub(super) win: Option<(Win, String)>,
    /// The moves by which the race was won or lost, if that is known.
    pub(super) margin: Option<u32>,
    /// The receipts, by the server's address. A win with none from a server is still to be sent there.
    pub(super) receipts: BTreeMap<String, Receipt>,
}

impl GameResult {
    pub(super) fn finish(&self) -> Finish {
        Finish { variant: self.variant, level: self.level, won: self.win.is_some(), margin: self.margin }
    }
}

/// A server's last word on a win. It is held against the account whenever that is checked.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) enum Receipt {
    Accepted,
    Unchecked(String),
    Refused(String),
}

/// The stored form of a [`GameResult`].
#[derive(Serialize, Deserialize)]
pub(super) struct ResultFile {
    version: u32,
    finished_at: u64,
    variant: String,
    level: String,
    /// The text of a `.halma` file, if the game was won.
    win: Option<String>,
    /// Version 1 began without it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    margin: Option<u32>,
    receipts: BTreeMap<String, Receipt>,
}

impl Format for ResultFile {
    const VERSION: u32 = 1;
    type Content = GameResult;

    fn description() -> Phrase {
        say!(file_result)
    }

    fn into_content(self) -> Option<GameResult> {
        let Self { finished_at, variant, level, win, margin, receipts, .. } = self;
        let win = match win {
            Some(text) => Some((Win::of(&Record::parse(&text).ok()?).ok()?, text)),
            None => None,
        };
        Some(GameResult {
            finished_at,
            variant: variant.parse().ok()?,
            level: level.parse().ok()?,
            win,
            margin,
            receipts,
        })
    }
}

impl From<GameResult> for ResultFile {
    fn from(GameResult { finished_at, variant, level, win, margin, receipts }: GameResult) -> Self {
        let (variant, level, win) = (variant.to_string(), level.to_string(), win.map(|(_, record)| record));
        Self { version: Self::VERSION, finished_at, variant, level, win, margin, receipts }
    }
}

/// Saves a result. A win that another window had in the same game stands.
pub(super) fn save(files: &mut Files, game: &str, result: GameResult) {
    let name = format!("{PREFIX}{game}");
    if files.load::<ResultFile>(&name).is_none_or(|stored| stored.win.is_none() || stored.win == result.win) {
        files.save(&name, &ResultFile::from(result));
    }
}

/// Adds a backup's results. A game has one result, a win if it has had any. Wins that open alike are one win.
pub(super) fn merge(restoration: &mut Restoration) {
    let stored = restoration.stored::<ResultFile>(PREFIX);
    let openings: BTreeSet<_> =
        stored.values().filter_map(|result| Some(&result.win.as_ref()?.0.opening)).collect();
    for (name, result) in restoration.backed_up::<ResultFile>(PREFIX) {
        let is_new = match (&result.win, stored.get(&name)) {
            (Some((win, _)), own) => {
                !openings.contains(&win.opening) && own.is_none_or(|own| own.win.is_none())
            }
            (None, own) => own.is_none(),
        };
        if is_new {
            restoration.put(&name, &ResultFile::from(result));
        }
    }
}
