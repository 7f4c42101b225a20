//! The results of ranked games on this device, and the points that they add up to.

use std::collections::BTreeMap;

use bevy::{platform::collections::HashSet, prelude::*};
use halma_match::{Event, Match};
use halma_ranking::{Win, margin, pairing, points};
use halma_rules::{Level, Variant};
use halma_text::say;

use super::file::{self, GameResult, PREFIX, Receipt, ResultFile};
use crate::{
    game::{MatchEvent, OpenMatch},
    services::{
        backlog::{self, Collection, Loaded},
        backup,
        files::ChangedElsewhere,
        format::now,
        frames::Step,
        speech::Announcement,
        storage::Storage,
    },
};

pub(super) fn plugin(app: &mut App) {
    backlog::load::<Results>(app);
    backup::include::<ResultFile>(app, PREFIX, file::merge);
    // Before the game is saved as finished, so that a crash in between cannot lose the win.
    let count = count_result.run_if(resource_exists::<OpenMatch>);
    app.add_systems(Update, (follow_other_window, count).chain().after(Step::Apply).before(Step::React));
}

/// The results on one board against one level.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub(super) games: usize,
    pub(super) wins: usize,
    /// Wins since the last game that was not one.
    pub(super) streak: usize,
    pub(super) fewest_moves: Option<u32>,
}

/// The results, each with the name of its saved game. The oldest is first, and the same winning moves count
/// only once.
#[derive(Resource, Default)]
pub(super) struct Results(Vec<(String, GameResult)>);

impl Collection for Results {
    type File = ResultFile;
    const PREFIX: &str = PREFIX;

    fn add(&mut self, files: Vec<Loaded<ResultFile>>) {
        let here: HashSet<String> = self.0.iter().map(|(game, _)| game.clone()).collect();
        let results = files.into_iter().map(|file| (file.name[PREFIX.len()..].to_owned(), file.content));
        self.0.extend(results.filter(|(game, _)| !here.contains(game)));
        self.put_in_order();
    }
}

/// A result that is a win.
#[derive(Clone, Copy)]
pub(super) struct WonGame<'a> {
    pub(super) game: &'a str,
    pub(super) win: &'a Win,
    pub(super) record: &'a str,
    pub(super) receipts: &'a BTreeMap<String, Receipt>,
}

impl WonGame<'_> {
    pub(super) fn is_accepted(&self, server: &str) -> bool {
        self.receipts.get(server) == Some(&Receipt::Accepted)
    }
}

impl Results {
    fn put_in_order(&mut self) {
        self.0.sort_by_key(|(_, result)| result.finished_at);
        let mut seen = HashSet::new();
        self.0.retain(|(_, result)| {
            result.win.as_ref().is_none_or(|(win, _)| seen.insert(win.identity.clone()))
        });
    }

    pub(super) fn in_order(&self) -> &[(String, GameResult)] {
        &self.0
    }

    pub(super) fn wins(&self) -> impl Iterator<Item = WonGame<'_>> + Clone {
        self.0.iter().filter_map(|(game, GameResult { win, receipts, .. })| {
            win.as_ref().map(|(win, record)| WonGame { game, win, record, receipts })
        })
    }

    pub(super) fn total(&self) -> u32 {
        self.wins().map(|won| points(won.win.level)).sum()
    }

    pub(super) fn tally(&self, variant: Variant, level: Level) -> Tally {
        let results = self.0.iter().map(|(_, result)| result);
        let results = results.filter(|result| (result.variant, result.level) == (variant, level));
        let wins = results.clone().filter_map(|result| result.win.as_ref());
        Tally {
            games: results.clone().count(),
            wins: wins.clone().count(),
            streak: results.rev().take_while(|result| result.win.is_some()).count(),
            fewest_moves: wins.map(|(win, _)| win.moves).min(),
        }
    }

    /// Sets or clears the receipts that `server` has given for these games.
    pub(super) fn set_receipts(
        &mut self,
        server: &str,
        mut receipts: BTreeMap<String, Option<Receipt>>,
        storage: &Storage,
    ) {
        for (game, result) in &mut self.0 {
            let Some((game, receipt)) = receipts.remove_entry(game) else { continue };
            result.receipts.remove(server);
            result.receipts.extend(receipt.map(|receipt| (server.to_owned(), receipt)));
            let result = result.clone();
            storage.queue(move |files| file::save(files, &game, result));
        }
    }
}

fn follow_other_window(mut changes: MessageReader<ChangedElsewhere>, mut results: ResMut<Results>) {
    let mut any = false;
    for file in changes.read() {
        if let Some((game, result)) =
            file.name.strip_prefix(PREFIX).and_then(|game| Some((game, file.content::<ResultFile>()?)))
        {
            results.0.retain(|(other, _)| other != game);
            results.0.push((game.to_owned(), result));
            any = true;
        }
    }
    if any {
        results.put_in_order();
    }
}

fn count_result(
    mut events: MessageReader<MatchEvent>,
    game: Res<OpenMatch>,
    mut results: ResMut<Results>,
    storage: Res<Storage>,
    mut announcements: MessageWriter<Announcement>,
) {
    let endings = events.read().filter(|event| matches!(event, MatchEvent::Applied(Event::Ended(_))));
    if endings.count() == 0 || !game.is_ranked() || game.outcome().is_none() {
        return;
    }
    let Ok((seat, level)) = pairing(game.record()) else { return };
    let win = Win::of(game.record()).ok();
    let is_repeat =
        win.as_ref().is_some_and(|win| results.wins().any(|earlier| earlier.win.opening == win.opening));
    // In order, even if the clock has been put back.
    let finished_at = now().max(results.0.last().map_or(0, |(_, last)| last.finished_at.saturating_add(1)));
    // A copy of this game may have ended already, in another window or in a backup. A win here counts all the same.
    let of_copy = results.0.iter().find(|(name, _)| name == game.name()).map(|(_, result)| result);
    let name = match of_copy {
        _ if is_repeat => return,
        Some(_) if win.is_none() => return,
        Some(GameResult { win: Some(_), .. }) => format!("{}-{finished_at}", game.name()),
        _ => game.name().to_owned(),
    };
    announcements.write_batch(
        win.as_ref().map(|_| Announcement(say!(sentence, words = say!(points, points = points(level))))),
    );
    let result = GameResult {
        finished_at,
        variant: game.variant(),
        level,
        // It goes to the server, which has no business with names.
        win: win.map(|win| (win, Match::clone(&game).with_notes(default()).record().to_string())),
        margin: margin(game.game(), seat),
        receipts: BTreeMap::new(),
    };
    results.0.retain(|(other, _)| *other != name);
    results.0.push((name.clone(), result.clone()));
    storage.queue(move |files| file::save(files, &name, result));
}
