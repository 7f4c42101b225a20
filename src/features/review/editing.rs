//! Changes the study under review, has the library save each change, and takes changes back.

use bevy::prelude::*;
use halma_rules::{Move, MoveMark, Node, Notes, Record, RecordError};
use halma_text::say;

use super::{
    commands,
    stepping::{Review, ReviewCommand},
};
use crate::{
    game::{Demonstrate, KeepStudy, StudyChanged, presentation::Attempts},
    services::{
        frames::Step,
        speech::{Announcement, Note},
    },
    ui::Screen,
};

const MOST_UNDONE: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Edit>().init_resource::<History>();
    let edit = (pass_on_moves, obey).chain().before(commands::obey).in_set(Step::Act);
    app.add_systems(Update, edit.run_if(in_state(Screen::Review)));
    app.add_systems(Update, follow_library.in_set(Step::Apply).run_if(resource_exists::<Review>));
}

/// A change to the study, at the place that is shown.
#[derive(Message, Clone)]
pub(super) enum Edit {
    /// Follows the line that has this move, or makes a variation of it.
    Play(Move),
    Mark(Option<MoveMark>),
    Comment(String),
    Promote,
    Delete,
    Title(Option<String>),
    Star(bool),
    Undo,
    Redo,
}

/// A game's notes, and the moves to the place that was shown in them.
type Version = (Notes, Vec<Move>);

/// The versions that undo and redo return to.
#[derive(Resource, Default)]
pub(super) struct History {
    earlier: Vec<Version>,
    later: Vec<Version>,
    /// Where the last edit has deleted moves, for as long as that place is shown.
    pub(super) deleted_at: Option<Node>,
}

fn pass_on_moves(mut attempts: Attempts, review: Res<Review>, mut edits: MessageWriter<Edit>) {
    edits.write_batch(attempts.allowed_move(&review.here).map(Edit::Play));
}

/// The record after an edit. It fails if that could not be read again.
fn edited(review: &Review, edit: &Edit) -> Result<Record, RecordError> {
    let (mut record, mut study, node) = (review.whole.record().clone(), review.study.clone(), review.shown);
    match edit {
        &Edit::Play(mv) => _ = study.play(node, mv),
        &Edit::Mark(mark) => study.set_mark(node, mark),
        Edit::Comment(text) if *text != study.comment(node) => study.set_comment(node, text),
        Edit::Promote => study.promote(node),
        Edit::Delete => _ = study.delete(node),
        Edit::Title(title) if title.as_deref() != record.notes.title() => {
            record.notes.set_title(title.as_deref())
        }
        _ => {}
    }
    if study != review.study || record.notes != *review.whole.notes() {
        record.set_study(&study)?;
    }
    Ok(record)
}

impl History {
    /// The version that an edit leads to, unless it changes no notes.
    fn after(&mut self, review: &Review, edit: &Edit) -> Result<Option<Version>, RecordError> {
        let present = (review.whole.notes().clone(), review.moves_shown());
        Ok(match edit {
            Edit::Undo => self.earlier.pop().inspect(|_| self.later.push(present)),
            Edit::Redo => self.later.pop().inspect(|_| self.earlier.push(present)),
            _ => {
                let notes = Some(edited(review, edit)?.notes).filter(|notes| *notes != present.0);
                notes.map(|notes| (notes, present.1.clone())).inspect(|_| {
                    self.later.clear();
                    self.earlier.push(present);
                    self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
                })
            }
        })
    }
}

fn obey(
    mut edits: MessageReader<Edit>,
    (mut review, mut history, mut note): (ResMut<Review>, ResMut<History>, ResMut<Note>),
    (mut steps, mut demonstrate): (MessageWriter<ReviewCommand>, MessageWriter<Demonstrate>),
    (mut keep, mut announcements): (MessageWriter<KeepStudy>, MessageWriter<Announcement>),
) {
    if review.is_added() {
        *history = default();
    }
    if history.deleted_at.is_some_and(|node| node != review.shown) {
        history.deleted_at = None;
    }
    for edit in edits.read() {
        let before = review.whole.record().clone();
        let star = if let &Edit::Star(is_starred) = edit { Some(is_starred) } else { None };
        let Ok(version) = history.after(&review, edit) else {
            note.0 = Some(say!(study_full));
            continue;
        };
        if let Some((notes, moves)) = &version {
            review.take_notes(notes.clone(), moves);
            history.deleted_at = matches!(edit, Edit::Delete).then_some(review.shown);
            announcements.write_batch(history.deleted_at.map(|_| Announcement(say!(variation_deleted))));
            demonstrate.write(Demonstrate::Stop);
            note.set_if_neq(Note(None));
        }
        if version.is_some() || star.is_some() {
            review.is_starred = star.unwrap_or(review.is_starred);
            keep.write(KeepStudy { name: review.name.clone(), before, game: review.whole.clone(), star });
        }
        match *edit {
            Edit::Play(mv) => {
                _ = steps.write_batch(review.study.child(review.shown, mv).map(ReviewCommand::Show))
            }
            Edit::Mark(None) => _ = announcements.write(Announcement(say!(mark_none))),
            _ => {}
        }
    }
}

/// Takes in what a file, a backup or another window has added. Undo would take that away, so it starts afresh.
fn follow_library(
    mut changes: MessageReader<StudyChanged>,
    (mut review, mut history): (ResMut<Review>, ResMut<History>),
) {
    let Some(change) = changes.read().filter(|change| change.name == review.name).last() else { return };
    review.reborrow().map_unchanged(|review| &mut review.is_starred).set_if_neq(change.is_starred);
    if change.notes != *review.whole.notes() {
        let moves = review.moves_shown();
        review.take_notes(change.notes.clone(), &moves);
        *history = default();
    }
}
