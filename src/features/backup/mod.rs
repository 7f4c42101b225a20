//! Backing up to one file and restoring from it, for moving to another device.

use bevy::prelude::*;
use halma_text::{Language, Phrase, errors, say};

use crate::{
    platform::{self, FileError, OutgoingFile},
    services::{
        backup::{Backup, BackupParts, DroppedBackup, ENDING, MAX_BYTES},
        frames::Step,
        jobs::{Job, Jobs, finished},
        preferences::Preferences,
        speech::{Notices, Subject},
        storage::{FilesHandle, Storage},
    },
    ui::{
        AddViews, Element, Icon, Slot, View,
        element::row,
        widgets::{button, field},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<BackupCommand>().add_message::<DroppedBackup>().fill_slot(Slot::Backup, describe);
    app.add_systems(Update, obey.in_set(Step::Act));
}

/// What the player asks for, in Settings or in one of the page's own offers.
#[derive(Message, Clone)]
pub(crate) enum BackupCommand {
    BackUp,
    Restore,
}

fn describe(_: &View) -> Option<Element> {
    let back_up = button(Some(Icon::Download), say!(back_up), BackupCommand::BackUp);
    let restore = button(Some(Icon::Upload), say!(restore), BackupCommand::Restore);
    let buttons = row(8.0).wrapping().children([back_up, restore].map(Element::stretch));
    Some(field(say!(backup_caption), buttons))
}

/// A job that ends in what to tell the player.
type Work = Job<Option<Phrase>>;

fn obey(
    mut commands: MessageReader<BackupCommand>,
    mut dropped: MessageReader<DroppedBackup>,
    (jobs, storage, parts): (Res<Jobs>, Res<Storage>, Res<BackupParts>),
    preferences: Res<Preferences>,
    mut notices: ResMut<Notices>,
    (mut backing_up, mut restoring): (Local<Option<Work>>, Local<Option<Work>>),
) {
    let language = preferences.language;
    let handles = || (storage.handle(), parts.clone());
    if let Some(DroppedBackup(path)) = dropped.read().last() {
        let text = platform::read_text(path.clone(), MAX_BYTES);
        *restoring = Some(jobs.run(restore(handles(), async { text.await.map(Some) })));
    }
    match commands.read().last() {
        Some(BackupCommand::BackUp) => *backing_up = Some(jobs.run(back_up(handles(), language))),
        Some(BackupCommand::Restore) => {
            *restoring = Some(jobs.run(restore(handles(), platform::pick_text(MAX_BYTES))))
        }
        None => {}
    }
    if let Some(words) = finished(&mut backing_up).flatten() {
        notices.post(Subject::BackingUp, words);
    }
    if let Some(words) = finished(&mut restoring).flatten() {
        // The player may have been told to restore the file instead of opening it.
        notices.withdraw(Subject::Opening);
        notices.post(Subject::Restoring, words);
        storage.look_again();
    }
}

/// Saves a backup. Gives what to tell the player, unless they have called it off.
async fn back_up((files, parts): (FilesHandle, BackupParts), language: Language) -> Option<Phrase> {
    let Backup { text, unreadable, kept_aside } = match parts.back_up(&files).await {
        Ok(backup) if backup.text.len() <= MAX_BYTES => backup,
        Ok(_) => return Some(say!(backup_not_saved, why = FileError::too_large(MAX_BYTES).0)),
        Err(error) => return Some(say!(backup_not_made, why = errors::io(error.kind()))),
    };
    let date = platform::today().to_string();
    // An incomplete backup has another name, so that it does not replace a whole one from the same day.
    let name = if unreadable > 0 { language.text(&say!(backup_incomplete_name, date)) } else { date };
    // A backup can play for its owner.
    let file = OutgoingFile { is_private: true, ..OutgoingFile::text(format!("{name}.{ENDING}"), text) };
    match platform::save_file(file, language).await {
        Ok(place) => place.map(|place| match unreadable + kept_aside {
            0 => say!(file_saved, place),
            files => say!(backup_incomplete, place, files),
        }),
        Err(FileError(why)) => Some(say!(backup_not_saved, why)),
    }
}

/// Restores the backup in `text`. Gives what to tell the player, unless they have called it off.
async fn restore(
    (files, parts): (FilesHandle, BackupParts),
    text: impl Future<Output = Result<Option<String>, FileError>>,
) -> Option<Phrase> {
    let text = match text.await {
        Ok(text) => text?,
        Err(FileError(why)) => return Some(say!(backup_not_read, why)),
    };
    Some(parts.restore(&files, &text).await.map_or_else(
        |why| why,
        |written| {
            let count = |prefix| written.iter().filter(|name| name.starts_with(prefix)).count();
            say!(backup_restored, games = count("game-"), results = count("result-"))
        },
    ))
}
