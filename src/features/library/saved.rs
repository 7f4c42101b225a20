//! The saved games. The open one is saved after every change.

use std::collections::BTreeSet;

use bevy::{platform::collections::HashMap, prelude::*};
use halma_match::{Command, Event, Match};
use halma_rules::Record;

use super::{
    file::{Filing, GameFile, GameFiles, PREFIX},
    studies,
};
use crate::{
    game::{KeepGame, MatchEvent, OpenMatch, Request, fresh_name, is_trial},
    platform,
    services::{
        backlog::{self, Backlog, Collection, Loaded},
        files::ChangedElsewhere,
        format::now,
        frames::{Step, Wake},
        storage::Storage,
    },
    ui::Screen,
};

const OPEN_GAME_KEY: &str = "open-game";

pub(super) fn plugin(app: &mut App) {
    backlog::load::<Library>(app);
    let library = app.world().resource::<Library>();
    if let Some(saved) = platform::recall(OPEN_GAME_KEY).and_then(|name| library.find(&name)) {
        app.insert_resource(OpenMatch::new(saved.name.clone(), saved.game.clone()));
    }
    app.add_systems(Update, (save_open_game, keep, follow_other_window).chain().in_set(Step::React));
}

pub(super) struct SavedGame {
    pub(super) name: String,
    pub(super) game: Match,
    pub(super) saved_at: u64,
    pub(super) filing: Filing,
}

impl SavedGame {
    /// Whether it opens in review, and not to be played on.
    pub(super) fn is_for_review(&self) -> bool {
        self.game.outcome().is_some() || self.filing.is_study
    }

    /// Whether starting afresh would give all that it has.
    fn is_untouched(&self) -> bool {
        let notes = self.game.notes();
        self.game.is_untouched() && self.filing == default() && !notes.has_study() && notes.title().is_none()
    }
}

/// The saved games that have been loaded.
#[derive(Resource, Default)]
pub(super) struct Library {
    /// The games, by name.
    games: HashMap<String, SavedGame>,
    /// When each game was saved, and its name.
    order: BTreeSet<(u64, String)>,
    files: GameFiles,
    /// The games whose notes or star may have changed without the open match and the review knowing.
    pub(super) annotated: Vec<String>,
}

impl Collection for Library {
    type File = GameFile;
    const PREFIX: &str = PREFIX;

    fn add(&mut self, files: Vec<Loaded<GameFile>>) {
        for Loaded { name, content: (game, saved_at, filing), bytes } in files {
            if !self.games.contains_key(&name) {
                self.files.note(&name, bytes);
                self.insert(SavedGame { name, game, saved_at, filing });
            }
        }
    }
}

impl Library {
    /// The games, the latest first.
    pub(super) fn games(&self) -> impl Iterator<Item = &SavedGame> {
        self.order.iter().rev().map(|(_, name)| &self.games[name])
    }

    pub(super) fn count(&self) -> usize {
        self.games.len()
    }

    pub(super) fn find(&self, name: &str) -> Option<&SavedGame> {
        self.games.get(name)
    }

    /// The latest saved game with the record's players, seed and moves.
    pub(super) fn twin(&self, record: &Record) -> Option<&SavedGame> {
        self.games().find(|saved| saved.game.is_same_game(record))
    }

    fn insert(&mut self, saved: SavedGame) {
        self.order.insert((saved.saved_at, saved.name.clone()));
        self.games.insert(saved.name.clone(), saved);
    }

    fn take_out(&mut self, name: &str) -> Option<SavedGame> {
        self.games.remove(name).inspect(|saved| _ = self.order.remove(&(saved.saved_at, name.to_owned())))
    }

    /// The latest unfinished game that is no trial. One that nobody has begun comes last.
    pub(super) fn to_continue(&self) -> Option<&SavedGame> {
        self.games()
            .filter(|saved| !saved.is_for_review() && !is_trial(&saved.name))
            .min_by_key(|saved| saved.game.is_untouched())
    }

    /// Saves a game. If it `is_open`, a reload of the page returns to it.
    pub(super) fn save(&mut self, name: &str, game: &Match, time: u64, is_open: bool, storage: &Storage) {
        let filing = self.find(name).map(|last| last.filing).unwrap_or_default();
        self.store(
            SavedGame { name: name.to_owned(), game: game.clone(), saved_at: time, filing },
            is_open,
            storage,
        );
    }

    /// Saves a saved game with other notes, and any change of its star. It keeps its place in the list.
    pub(super) fn save_notes(&mut self, name: &str, game: &Match, star: Option<bool>, storage: &Storage) {
        let Some(&SavedGame { saved_at, mut filing, .. }) = self.find(name) else { return };
        filing.is_starred = star.unwrap_or(filing.is_starred);
        self.store(SavedGame { name: name.to_owned(), game: game.clone(), saved_at, filing }, false, storage);
        self.annotated.push(name.to_owned());
    }

    pub(super) fn store(&mut self, saved: SavedGame, is_open: bool, storage: &Storage) {
        // Later than its last save even if the clock has been put back, as the later of two copies wins on the web.
        let earliest = self.take_out(&saved.name).map_or(0, |last| last.saved_at.saturating_add(1));
        let (saved_at, filing) = (saved.saved_at.max(earliest), saved.filing);
        let (name, game, game_files) = (saved.name.clone(), saved.game.clone(), self.files.clone());
        self.insert(SavedGame { saved_at, ..saved });
        storage.queue(move |files| {
            let file = game_files.save(files, &name, &game, saved_at, filing);
            if is_open {
                platform::remember(OPEN_GAME_KEY, &file);
            }
        });
    }

    pub(super) fn delete(&mut self, name: String, storage: &Storage) {
        self.take_out(&name);
        let game_files = self.files.clone();
        storage.queue(move |files| game_files.remove(files, &name));
    }

    fn take_over(&mut self, file: ChangedElsewhere) {
        self.take_out(&file.name);
        self.annotated.push(file.name.clone());
        if let Some((content, bytes)) = file.content::<GameFile>().zip(file.bytes) {
            self.add(vec![Loaded { name: file.name, content, bytes }]);
        }
    }

    /// The names of the other games that nobody has begun, which starting afresh would give again.
    fn untouched_but(&self, open: &str) -> Vec<String> {
        let untouched = self.games().filter(|saved| saved.name != open && saved.is_untouched());
        untouched.map(|saved| saved.name.clone()).collect()
    }
}

fn save_open_game(
    mut events: MessageReader<MatchEvent>,
    open: Option<Res<OpenMatch>>,
    mut library: ResMut<Library>,
    storage: Res<Storage>,
) {
    let (mut started, mut changed) = (false, false);
    for event in events.read() {
        started |= matches!(event, MatchEvent::Started);
        changed |= matches!(event, MatchEvent::Applied(event) if *event != Event::HintAllowed);
    }
    let Some(open) = open.filter(|_| started || changed) else { return };
    let is_unbegun_trial = is_trial(open.name()) && !changed && library.find(open.name()).is_none();
    if !open.mode().is_run_here() || is_unbegun_trial {
        // A reload must not return to the game before it.
        return platform::remember(OPEN_GAME_KEY, "");
    }
    // A game that is opened when it is over was not played now, and must not count in this evening's tally.
    let earlier = library.find(open.name()).filter(|_| !changed && open.outcome().is_some());
    let time = earlier.map_or_else(now, |saved| saved.saved_at);
    library.save(open.name(), &open, time, true, &storage);
    if started {
        library.untouched_but(open.name()).into_iter().for_each(|name| library.delete(name, &storage));
    }
}

fn keep(
    mut games: MessageReader<KeepGame>,
    mut waiting: Local<Vec<KeepGame>>,
    (mut library, backlog): (ResMut<Library>, Option<Res<Backlog<Library>>>),
    storage: Res<Storage>,
) {
    waiting.extend(games.read().cloned());
    // Saving over an older file that is still to be loaded would lose its study.
    let ready = waiting.extract_if(.., |kept| backlog.is_none() || !kept.may_be_saved);
    for KeepGame { name, game, played_at, .. } in &ready.collect::<Vec<_>>() {
        // The game may have been studied since it was first kept.
        match library.find(name).map(|saved| studies::joined(game, saved.game.record())) {
            None => library.save(name, game, *played_at, false, &storage),
            Some(Some(joined)) => library.save(name, &joined, *played_at, false, &storage),
            Some(None) => library.save(&fresh_name(), game, *played_at, false, &storage),
        }
    }
}

/// The open game stays as it is here until the player has left it, except that unranking it holds everywhere.
fn follow_other_window(
    mut commands: Commands,
    mut changes: MessageReader<ChangedElsewhere>,
    mut library: ResMut<Library>,
    (open, screen): (Option<Res<OpenMatch>>, Res<State<Screen>>),
    mut requests: MessageWriter<Request>,
    (mut put_off, mut wake): (Local<Option<ChangedElsewhere>>, ResMut<Wake>),
) {
    let may_return = *screen == Screen::Play || screen.is_detour();
    let is_in =
        |open: &OpenMatch, file: &ChangedElsewhere| open.name() == file.name && open.mode().is_run_here();
    let is_in_use =
        |file: &ChangedElsewhere| may_return && open.as_ref().is_some_and(|open| is_in(open, file));
    let due = put_off.take_if(|file| !is_in_use(file));
    for file in due.into_iter().chain(changes.read().filter(|file| file.name.starts_with(PREFIX)).cloned()) {
        wake.keep();
        match open.as_ref().filter(|open| is_in(open, &file)) {
            _ if library.files.has_moved(&file.name) => {}
            None => library.take_over(file),
            Some(_) if !may_return => {
                commands.remove_resource::<OpenMatch>();
                library.take_over(file);
            }
            Some(open) => {
                // Deleted there, it is saved again with the next move here.
                let Some((stored, ..)) = file.content::<GameFile>() else { continue };
                requests.write_batch(
                    (open.stake().is_some() && stored.stake().is_none())
                        .then_some(Request::Do(Command::Waive)),
                );
                *put_off = None;
                if open.is_same_game(stored.record()) {
                    library.take_over(file)
                } else {
                    *put_off = Some(file)
                }
            }
        }
    }
}
