//! The results of ranked games on this device, and the points that they add up to.

use std::collections::BTreeMap;

use bevy::{platform::collections::HashSet, prelude::*};
use halma_ranking::{Win, pairing, points};
use halma_rules::{Level, Variant};
use serde::{Deserialize, Serialize};

use crate::{
    Screen, Step,
    announcer::Announcement,
    game::Session,
    storage::{Clerk, now},
};

pub(super) fn plugin(app: &mut App) {
    // Before the game is saved as finished, so that a crash in between cannot lose the win.
    let count = count_result.after(Step::Game).before(Step::React);
    app.add_systems(Update, count.run_if(in_state(Screen::Board)));
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameResult {
    /// The name of the saved game.
    pub(crate) game: String,
    pub(crate) finished_at: u64,
    pub(crate) variant: Variant,
    pub(crate) level: Level,
    /// With the text of its record.
    pub(crate) win: Option<(Win, String)>,
    /// By the server's address. A win with none from a server is still to be sent there.
    pub(crate) receipts: BTreeMap<String, Receipt>,
}

/// A server's last word on a win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Receipt {
    Accepted,
    Unchecked(String),
    Refused(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub(crate) games: usize,
    pub(crate) wins: usize,
    /// Wins since the last game that was not one.
    pub(crate) streak: usize,
    pub(crate) fewest_moves: Option<u32>,
}

/// The oldest first, and the same winning moves only once.
#[derive(Resource)]
pub(crate) struct Ledger(Vec<GameResult>);

impl Ledger {
    pub(crate) fn new(mut results: Vec<GameResult>) -> Self {
        results.sort_by_key(|result| result.finished_at);
        let mut seen = HashSet::new();
        results.retain(|result| result.win.as_ref().is_none_or(|(win, _)| seen.insert(win.identity.clone())));
        Self(results)
    }

    pub(crate) fn wins(&self) -> impl DoubleEndedIterator<Item = &GameResult> {
        self.0.iter().filter(|result| result.win.is_some())
    }

    pub(crate) fn result(&self, game: &str) -> Option<&GameResult> {
        self.0.iter().find(|result| result.game == game)
    }

    pub(crate) fn total(&self) -> u32 {
        self.wins().map(|result| points(result.level)).sum()
    }

    pub(crate) fn tally(&self, variant: Variant, level: Level) -> Tally {
        let results = self.0.iter().filter(|result| (result.variant, result.level) == (variant, level));
        let wins = results.clone().filter_map(|result| result.win.as_ref());
        Tally {
            games: results.clone().count(),
            wins: wins.clone().count(),
            streak: results.rev().take_while(|result| result.win.is_some()).count(),
            fewest_moves: wins.map(|(win, _)| win.moves).min(),
        }
    }

    pub(crate) fn file_receipt(&mut self, game: &str, server: &str, receipt: Receipt, clerk: &Clerk) {
        if let Some(result) = self.0.iter_mut().find(|result| result.game == game) {
            result.receipts.insert(server.to_owned(), receipt);
            clerk.save_result(result.clone());
        }
    }
}

fn count_result(
    session: Res<Session>,
    mut ledger: ResMut<Ledger>,
    clerk: Res<Clerk>,
    mut announcements: MessageWriter<Announcement>,
) {
    if !session.is_changed() || !session.is_ranked() || session.outcome().is_none() {
        return;
    }
    let Ok((_, level)) = pairing(session.record()) else { return };
    let win = Win::of(session.record()).ok();
    let same_moves = |earlier: &GameResult| {
        earlier.win.as_ref().map(|(win, _)| &win.identity) == win.as_ref().map(|win| &win.identity)
    };
    if ledger.result(&session.name).is_some() || ledger.wins().any(same_moves) {
        return;
    }
    announcements.write_batch(win.as_ref().map(|_| Announcement(format!("{} points.", points(level)))));
    let result = GameResult {
        game: session.name.clone(),
        // In order, even if the clock has been put back.
        finished_at: now().max(ledger.0.last().map_or(0, |last| last.finished_at.saturating_add(1))),
        variant: session.variant(),
        level,
        win: win.map(|win| (win, session.record().to_string())),
        receipts: BTreeMap::new(),
    };
    clerk.save_result(result.clone());
    ledger.0.push(result);
}
