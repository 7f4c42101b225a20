//! What the game has to tell the player, apart from what a screen shows anyway.

use bevy::prelude::*;
use halma_text::Phrase;

use super::frames::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Note>().init_resource::<Notices>().add_message::<Announcement>();
    app.add_systems(Update, read_out.in_set(Step::Animate));
}

/// Words for a screen reader.
#[derive(Message, Clone, Debug)]
pub(crate) struct Announcement(pub(crate) Phrase);

/// An explanation beside the board. It stays until a person moves or dismisses it.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Note(pub(crate) Option<Phrase>);

/// Messages about storage, files and links. Any screen shows them, oldest first, until they are dismissed.
#[derive(Resource, Default)]
pub(crate) struct Notices(pub(crate) Vec<Phrase>);

fn read_out(note: Res<Note>, notices: Res<Notices>, mut announcements: MessageWriter<Announcement>) {
    let fresh =
        [note.0.as_ref().filter(|_| note.is_changed()), notices.0.first().filter(|_| notices.is_changed())];
    announcements.write_batch(fresh.into_iter().flatten().cloned().map(Announcement));
}
