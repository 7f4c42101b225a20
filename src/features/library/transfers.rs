//! Games as `.halma` files and links: saving, sharing and opening them.

use bevy::{prelude::*, window::WindowEvent};
use halma_text::{Phrase, faults, say};

use crate::{
    game::{Export, Open},
    platform::{self, Arrival, FileTrouble},
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
        preferences::Preferences,
        speech::{Note, Notices},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PickFile>().add_systems(Update, (import, export).in_set(Step::Act));
}

#[derive(Message, Clone)]
pub(super) struct PickFile;

#[derive(Default)]
struct Imports {
    asked_for: Option<Job<Result<Option<Arrival>, FileTrouble>>>,
    unasked: Option<Job<Arrival>>,
}

fn import(
    mut imports: Local<Imports>,
    mut picks: MessageReader<PickFile>,
    mut window_events: MessageReader<WindowEvent>,
    (jobs, preferences): (Res<Jobs>, Res<Preferences>),
    mut open: MessageWriter<Open>,
    mut notices: ResMut<Notices>,
) {
    for event in window_events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            imports.unasked = Some(jobs.run(platform::read_file(path_buf.clone())));
        }
    }
    if picks.read().count() > 0 {
        imports.asked_for = Some(jobs.run(platform::pick_file(preferences.language)));
    }
    match finished(&mut imports.unasked).map(Ok).or_else(|| finished(&mut imports.asked_for)?.transpose()) {
        None => {}
        Some(Err(FileTrouble(why))) => notices.0.push(say!(file_not_chosen, why)),
        Some(Ok(Arrival { file_name, record })) => match (file_name, record) {
            (Some(_), Ok(record)) => _ = open.write(Open::Record(record)),
            (None, Ok(record)) => _ = open.write(Open::Review(record)),
            (Some(name), Err(why)) => notices.0.push(say!(file_not_opened, name, why = faults::record(&why))),
            (None, Err(_)) => notices.0.push(say!(link_not_opened)),
        },
    }
    imports.unasked.get_or_insert_with(|| jobs.run(platform::next_arrival()));
}

/// What to tell the player, unless they have called it off.
type Exported = Result<Option<Phrase>, FileTrouble>;

fn export(
    mut job: Local<Option<Job<Exported>>>,
    mut exports: MessageReader<Export>,
    (jobs, preferences): (Res<Jobs>, Res<Preferences>),
    mut note: ResMut<Note>,
    mut notices: ResMut<Notices>,
) {
    match exports.read().last() {
        None => {}
        Some(Export::File(record)) => {
            let name = format!("{}-{}.halma", record.game.variant(), record.seed.unwrap_or_default());
            let saving = platform::save_file(name, record.to_string(), preferences.language);
            *job = Some(jobs.run(async { Ok(saving.await?.map(|place| say!(file_saved, place))) }));
        }
        Some(Export::Link(record)) => {
            let sharing = platform::share_link(record.to_string());
            *job = Some(jobs.run(async { Ok(sharing.await.then(|| say!(link_copied))) }));
        }
    }
    match finished(&mut job) {
        Some(Ok(Some(words))) => note.0 = Some(words),
        Some(Err(FileTrouble(why))) => notices.0.push(say!(file_not_saved, why)),
        _ => {}
    }
}
