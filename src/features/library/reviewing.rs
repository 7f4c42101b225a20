//! Finds the saved game that a review belongs to, and saves what the review adds to it.

use bevy::prelude::*;
use halma_match::Match;
use halma_rules::{Move, Node, Record};

use super::{
    file::Filing,
    saved::{Library, SavedGame},
    studies,
};
use crate::{
    game::{FindSaved, FoundSaved, KeepStudy, StartReview, StudyChanged, fresh_name, is_trial},
    services::{backlog::Backlog, format::now, frames::Step, storage::Storage},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (keep_studies, tell_of_changes, find_saved).chain().in_set(Step::Decide));
}

/// The review of a saved game, which opens with its summary.
pub(super) fn of_saved(saved: &SavedGame) -> StartReview {
    StartReview {
        name: saved.name.clone(),
        game: saved.game.clone(),
        is_starred: saved.filing.is_starred,
        shown: saved.filing.is_study.then(Vec::new),
    }
}

/// The review of a game that is saved only if it is edited.
pub(super) fn of_unsaved(game: Match) -> StartReview {
    StartReview { name: fresh_name(), game, is_starred: false, shown: None }
}

/// Whether the record has a variation or a mark. Comments alone may be about a game that is to go on.
pub(super) fn is_analysed(record: &Record) -> bool {
    let study = record.study();
    let is_remarkable = |node: Node| !study.is_played(node) || study.mark(node).is_some();
    (0..).map_while(|index| study.node(index)).any(is_remarkable)
}

/// The review of a link, at the place that it names. A saved copy of the game gains the link's study.
pub(super) fn of_link(
    library: &mut Library,
    record: Record,
    shown: Vec<Move>,
    storage: &Storage,
) -> StartReview {
    let shown = (record.notes.has_study() || !shown.is_empty()).then_some(shown);
    let twin = library.twin(&record).filter(|twin| studies::are_copies(twin.game.record(), &record));
    let joined = twin.and_then(|twin| Some((of_saved(twin), studies::joined(&twin.game, &record)?)));
    let Some((start, game)) = joined else {
        return StartReview { shown, ..of_unsaved(Match::restore(record, [], None).played_by_others()) };
    };
    if game != start.game {
        library.save_notes(&start.name, &game, None, storage);
    }
    StartReview { game, shown, ..start }
}

/// Saves a game that has come to the library by way of a review.
pub(super) fn add(library: &mut Library, name: String, game: Match, is_starred: bool, storage: &Storage) {
    let filing = Filing { is_starred, is_study: game.outcome().is_none() };
    library.store(SavedGame { name, game, saved_at: now(), filing }, false, storage);
}

fn keep_studies(
    mut edits: MessageReader<KeepStudy>,
    mut waiting: Local<Vec<KeepStudy>>,
    (mut library, backlog): (ResMut<Library>, Option<Res<Backlog<Library>>>),
    storage: Res<Storage>,
) {
    waiting.extend(edits.read().cloned());
    // After a reload, the game under review may be among the older ones that are still to be loaded.
    let ready = waiting.extract_if(.., |edit| backlog.is_none() || library.find(&edit.name).is_some());
    for KeepStudy { name, before, game, star } in ready.collect::<Vec<_>>() {
        match library.find(&name).map(|saved| studies::with_changes(&saved.game, &before, game.record())) {
            Some(Some(edited)) => library.save_notes(&name, &edited, star, &storage),
            // No record could hold this edit beside another window's.
            Some(None) => add(&mut library, fresh_name(), game, star == Some(true), &storage),
            None => add(&mut library, name, game, star == Some(true), &storage),
        }
    }
}

fn find_saved(
    mut requests: MessageReader<FindSaved>,
    mut waiting: Local<Vec<String>>,
    (library, backlog): (Res<Library>, Option<Res<Backlog<Library>>>),
    mut answers: MessageWriter<FoundSaved>,
) {
    waiting.extend(requests.read().map(|request| request.0.clone()));
    let ready = waiting.extract_if(.., |name| backlog.is_none() || library.find(name).is_some());
    answers.write_batch(ready.filter_map(|name| {
        let saved = library.find(&name).filter(|saved| !saved.filing.is_study && !is_trial(&name))?;
        Some(FoundSaved { name, game: saved.game.clone(), saved_at: saved.saved_at })
    }));
}

fn tell_of_changes(mut library: ResMut<Library>, mut changes: MessageWriter<StudyChanged>) {
    let names = std::mem::take(&mut library.bypass_change_detection().annotated);
    changes.write_batch(names.into_iter().filter_map(|name| {
        let saved = library.find(&name)?;
        Some(StudyChanged { notes: saved.game.notes().clone(), is_starred: saved.filing.is_starred, name })
    }));
}
