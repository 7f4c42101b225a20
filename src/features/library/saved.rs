//! The saved games. The open one is saved after every change.

use std::cmp::Reverse;

use bevy::prelude::*;
use halma_match::{Command, Event, Match};

use super::file::{GameFile, GameFiles, PREFIX};
use crate::{
    game::{KeepGame, MatchEvent, OpenMatch, Request},
    platform,
    services::{
        files::{ChangedElsewhere, Files},
        format::now,
        frames::Step,
        storage::Storage,
    },
    ui::Screen,
};

const FINISHED_GAMES_KEPT: usize = 50;
const OPEN_GAME_KEY: &str = "open-game";

pub(super) fn plugin(app: &mut App) {
    let library = Storage::at_start(app, Library::load);
    if let Some(saved) = platform::recall(OPEN_GAME_KEY).and_then(|name| library.find(&name)) {
        app.insert_resource(OpenMatch::new(saved.name.clone(), saved.game.clone()));
    }
    app.insert_resource(library);
    app.add_systems(Update, (save_open_game, keep, follow_other_window).chain().in_set(Step::React));
}

pub(super) struct SavedGame {
    pub(super) name: String,
    pub(super) game: Match,
    pub(super) saved_at: u64,
}

#[derive(Resource, Default)]
pub(super) struct Library {
    /// The latest first.
    games: Vec<SavedGame>,
    files: GameFiles,
}

impl Library {
    fn load(files: &mut Files) -> Self {
        let mut library = Self::default();
        for name in files.names(PREFIX) {
            if let Some(((game, saved_at), bytes)) = files.load_with_bytes::<GameFile>(&name) {
                library.files.note(&name, bytes);
                library.games.push(SavedGame { name, game, saved_at });
            }
        }
        library.games.sort_by_key(|saved| Reverse(saved.saved_at));
        library
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &SavedGame> + Clone {
        self.games.iter()
    }

    pub(super) fn find(&self, name: &str) -> Option<&SavedGame> {
        self.games().find(|saved| saved.name == name)
    }

    /// The latest that is unfinished. One that nobody has begun comes last.
    pub(super) fn to_continue(&self) -> Option<&SavedGame> {
        self.games()
            .filter(|saved| saved.game.outcome().is_none())
            .min_by_key(|saved| saved.game.is_untouched())
    }

    /// `is_open` has a reload of the page return to it.
    pub(super) fn save(&mut self, name: &str, game: &Match, is_open: bool, storage: &Storage) {
        let (name, game, saved_at, game_files) = (name.to_owned(), game.clone(), now(), self.files.clone());
        self.games.retain(|saved| saved.name != name);
        self.games.insert(0, SavedGame { name: name.clone(), game: game.clone(), saved_at });
        storage.queue(move |files| {
            let file = game_files.save(files, &name, &game, saved_at);
            if is_open {
                platform::remember(OPEN_GAME_KEY, file.as_ref().unwrap_or(&name));
            }
        });
    }

    pub(super) fn delete(&mut self, name: String, storage: &Storage) {
        self.games.retain(|saved| saved.name != name);
        let game_files = self.files.clone();
        storage.queue(move |files| game_files.remove(files, &name));
    }

    fn take_over(&mut self, file: ChangedElsewhere) {
        self.games.retain(|saved| saved.name != file.name);
        if let Some(((game, saved_at), bytes)) = file.content::<GameFile>().zip(file.bytes) {
            self.files.note(&file.name, bytes);
            let place = self.games.partition_point(|saved| saved.saved_at > saved_at);
            self.games.insert(place, SavedGame { name: file.name, game, saved_at });
        }
    }

    /// The oldest finished game, if there are too many. Only one goes, so that what a backup has brought stays.
    fn long_over(&self) -> Option<String> {
        let finished = self.games().skip(1).filter(|saved| saved.game.outcome().is_some());
        finished.skip(FINISHED_GAMES_KEPT).last().map(|saved| saved.name.clone())
    }

    /// Games that nobody would miss: earlier ones that were never begun, and an old one when another has ended.
    fn spare(&self, one_has_ended: bool) -> Vec<String> {
        let never_begun = self.games().skip(1).filter(|saved| saved.game.is_untouched());
        never_begun
            .map(|saved| saved.name.clone())
            .chain(self.long_over().filter(|_| one_has_ended))
            .collect()
    }
}

fn save_open_game(
    mut events: MessageReader<MatchEvent>,
    open: Option<Res<OpenMatch>>,
    mut library: ResMut<Library>,
    storage: Res<Storage>,
) {
    let (mut started, mut changed, mut ended) = (false, false, false);
    for event in events.read() {
        started |= matches!(event, MatchEvent::Started);
        changed |= matches!(event, MatchEvent::Applied(event) if *event != Event::HintAllowed);
        ended |= matches!(event, MatchEvent::Applied(Event::Ended(_)));
    }
    let Some(open) = open.filter(|_| started || changed) else { return };
    if open.table().is_some() {
        // A reload must not return to the game before it.
        return platform::remember(OPEN_GAME_KEY, "");
    }
    library.save(open.name(), &open, true, &storage);
    if started || ended {
        library.spare(ended).into_iter().for_each(|name| library.delete(name, &storage));
    }
}

fn keep(mut games: MessageReader<KeepGame>, mut library: ResMut<Library>, storage: Res<Storage>) {
    for KeepGame(name, game) in games.read() {
        library.save(name, game, false, &storage);
        library.long_over().into_iter().for_each(|name| library.delete(name, &storage));
    }
}

/// The open game stays as it is here until the player has left it, except that unranking it holds everywhere.
fn follow_other_window(
    mut commands: Commands,
    mut changes: MessageReader<ChangedElsewhere>,
    mut library: ResMut<Library>,
    (open, screen): (Option<Res<OpenMatch>>, Res<State<Screen>>),
    mut requests: MessageWriter<Request>,
    mut put_off: Local<Option<ChangedElsewhere>>,
) {
    let may_return = *screen == Screen::Play || screen.is_detour();
    let is_in =
        |open: &OpenMatch, file: &ChangedElsewhere| open.name() == file.name && open.table().is_none();
    let is_in_use =
        |file: &ChangedElsewhere| may_return && open.as_ref().is_some_and(|open| is_in(open, file));
    let due = put_off.take_if(|file| !is_in_use(file));
    for file in due.into_iter().chain(changes.read().filter(|file| file.name.starts_with(PREFIX)).cloned()) {
        match open.as_ref().filter(|open| is_in(open, &file)) {
            _ if library.files.has_moved(&file.name) => {}
            None => library.take_over(file),
            Some(_) if !may_return => {
                commands.remove_resource::<OpenMatch>();
                library.take_over(file);
            }
            Some(open) => {
                // Deleted there, it is saved again with the next move here.
                let Some((stored, _)) = file.content::<GameFile>() else { continue };
                requests.write_batch(
                    (open.stake().is_some() && stored.stake().is_none())
                        .then_some(Request::Do(Command::Waive)),
                );
                *put_off = None;
                if stored.record() == open.record() { library.take_over(file) } else { *put_off = Some(file) }
            }
        }
    }
}
