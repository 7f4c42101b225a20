//! Saves the picture that has been made, or hands it to the share sheet.

use bevy::prelude::*;
use halma_text::{Language, Phrase, say};

use super::making::Picture;
use crate::{
    platform::{self, FileError, OutgoingFile},
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
        preferences::Preferences,
        speech::{Note, Notices, Subject},
    },
    ui::Navigate,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SendPicture>().add_systems(Update, send.in_set(Step::Act));
}

#[derive(Message, Clone, Copy)]
pub(super) enum SendPicture {
    Save,
    Share,
}

enum Sent {
    /// The picture has left, and the player may be told where to.
    Gone(Option<Phrase>),
    CalledOff,
}

/// Sends the file out. If the system shows no share sheet, it is saved instead.
async fn deliver(file: OutgoingFile, way: SendPicture, language: Language) -> Result<Sent, FileError> {
    if matches!(way, SendPicture::Share)
        && let Some(is_sent) = platform::share_file(&file).await
    {
        return Ok(if is_sent { Sent::Gone(None) } else { Sent::CalledOff });
    }
    let place = platform::save_file(file, language).await?;
    Ok(place.map_or(Sent::CalledOff, |place| Sent::Gone(Some(say!(file_saved, place)))))
}

/// The job outlives the sheet, which can be closed while a desktop's dialog is open.
fn send(
    mut job: Local<Option<Job<Result<Sent, FileError>>>>,
    mut requests: MessageReader<SendPicture>,
    picture: Option<Res<Picture>>,
    (jobs, preferences): (Res<Jobs>, Res<Preferences>),
    (mut note, mut notices): (ResMut<Note>, ResMut<Notices>),
    mut navigate: MessageWriter<Navigate>,
) {
    if let Some(&way) = requests.read().last().filter(|_| job.is_none())
        && let Some(file) = picture.as_deref().and_then(Picture::file)
    {
        *job = Some(jobs.run(deliver(file, way, preferences.language)));
    }
    match finished(&mut job) {
        Some(Ok(Sent::Gone(words))) => {
            notices.withdraw(Subject::Export);
            // Closing also keeps the second half of a double tap from sending another.
            navigate.write_batch(picture.map(|_| Navigate::Close));
            if words.is_some() {
                note.0 = words;
            }
        }
        Some(Err(FileError(why))) => notices.post(Subject::Export, say!(picture_not_saved, why)),
        Some(Ok(Sent::CalledOff)) | None => {}
    }
}
