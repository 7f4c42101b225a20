//! Games as `.halma` files and links: saving, sharing and opening them.

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowEvent};
use halma_protocol::{Link, LinkError, Purpose, is_local};
use halma_text::{Phrase, errors, say};

use crate::{
    game::{Export, Open, OpenRoom, OpenTableLink, PasteLink},
    platform::{self, Arrival, FileError, OutgoingFile, ShareOutcome},
    services::{
        backup::{self, DroppedBackup},
        frames::Step,
        jobs::{Job, Jobs, finished},
        preferences::Preferences,
        server::Server,
        sites::Sites,
        speech::{Note, Notices, Subject},
    },
    ui::{Dialog, Screen, touchable::Stroke},
};

/// Where a link leads if no site is known. It can only be pasted.
const NO_SITE: &str = "halma://game";

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PickFile>().add_systems(Update, (import, paste, export).in_set(Step::Act));
}

#[derive(Message, Clone)]
pub(super) struct PickFile;

#[derive(Default)]
struct Imports {
    asked_for: Option<Job<Result<Option<Arrival>, FileError>>>,
    unasked: Option<Job<Arrival>>,
}

#[derive(SystemParam)]
struct Openings<'w> {
    games: MessageWriter<'w, Open>,
    tables: MessageWriter<'w, OpenTableLink>,
    rooms: MessageWriter<'w, OpenRoom>,
}

fn follow_link(text: &str, open: &mut Openings, notices: &mut ResMut<Notices>) {
    notices.withdraw(Subject::Opening);
    match Link::find(text) {
        Ok(Link::Game(link)) => _ = open.games.write(Open::Link(*link)),
        Ok(Link::Table(link)) => _ = open.tables.write(OpenTableLink(link)),
        Ok(Link::Room(link)) => _ = open.rooms.write(OpenRoom::Link(link)),
        Err(LinkError::Missing) => notices.post(Subject::Opening, say!(link_not_found)),
        Err(LinkError::Newer) => notices.post(Subject::Opening, say!(link_too_new)),
        Err(LinkError::DamagedTable) => notices.post(Subject::Opening, say!(table_link_damaged)),
        Err(LinkError::DamagedGame) => notices.post(Subject::Opening, say!(link_not_opened)),
    }
}

fn import(
    mut imports: Local<Imports>,
    mut picks: MessageReader<PickFile>,
    mut window_events: MessageReader<WindowEvent>,
    (jobs, preferences): (Res<Jobs>, Res<Preferences>),
    (mut open, mut backups): (Openings, MessageWriter<DroppedBackup>),
    mut notices: ResMut<Notices>,
) {
    for event in window_events.read() {
        let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event else {
            continue;
        };
        if path_buf.extension().is_some_and(|ending| ending == backup::ENDING) {
            backups.write(DroppedBackup(path_buf.clone()));
        } else {
            imports.unasked = Some(jobs.run(platform::read_file(path_buf.clone())));
        }
    }
    if picks.read().count() > 0 {
        imports.asked_for = Some(jobs.run(platform::pick_file(preferences.language)));
    }
    match finished(&mut imports.unasked).map(Ok).or_else(|| finished(&mut imports.asked_for)?.transpose()) {
        None => {}
        Some(Err(FileError(why))) => notices.post(Subject::Opening, say!(file_not_chosen, why)),
        Some(Ok(Arrival::Link(text))) => follow_link(&text, &mut open, &mut notices),
        Some(Ok(Arrival::File { record: Ok(record), .. })) => {
            notices.withdraw(Subject::Opening);
            open.games.write(Open::Record(*record));
        }
        Some(Ok(Arrival::File { name, .. })) if name.ends_with(backup::ENDING) => {
            notices.post(Subject::Opening, say!(file_is_backup, name))
        }
        Some(Ok(Arrival::File { name, record: Err(why) })) => {
            notices.post(Subject::Opening, say!(file_not_opened, name, why = errors::record(&why)))
        }
    }
    imports.unasked.get_or_insert_with(|| jobs.run(platform::next_arrival()));
}

fn paste(
    mut job: Local<Option<Job<Option<String>>>>,
    (mut requests, mut strokes): (MessageReader<PasteLink>, MessageReader<Stroke>),
    (jobs, screen, dialog): (Res<Jobs>, Res<State<Screen>>, Res<State<Dialog>>),
    mut open: Openings,
    mut notices: ResMut<Notices>,
) {
    let has_other_use = *dialog == Dialog::TYPING || *screen == Screen::Position;
    let keys = strokes.read().filter(|&&stroke| stroke == Stroke::Paste && !has_other_use);
    if requests.read().count() + keys.count() > 0 {
        *job = Some(jobs.run(platform::paste()));
    }
    if let Some(text) = finished(&mut job).flatten() {
        follow_link(&text, &mut open, &mut notices);
    }
}

/// How an export went: a note, or a notice of trouble. There is neither if the player has called it off.
type Exported = Result<Option<Phrase>, Phrase>;

async fn share(text: String, by_sheet: bool, copied: Phrase) -> Exported {
    match platform::share_link(text, by_sheet).await {
        ShareOutcome::Copied => Ok(Some(copied)),
        ShareOutcome::Shown => Ok(None),
        ShareOutcome::Failed => Err(say!(no_clipboard)),
    }
}

fn export(
    mut job: Local<Option<Job<Exported>>>,
    mut exports: MessageReader<Export>,
    (jobs, preferences): (Res<Jobs>, Res<Preferences>),
    (server, sites): (Res<Server>, Res<Sites>),
    mut note: ResMut<Note>,
    mut notices: ResMut<Notices>,
) {
    let site = || server.address.as_ref().map(|server| sites.of(server)).or_else(platform::own_page);
    match exports.read().last() {
        None => {}
        Some(Export::File(record)) => {
            let name = format!("{}-{}.halma", record.game.variant(), record.seed.unwrap_or_default());
            let saving =
                platform::save_file(OutgoingFile::text(name, record.to_string()), preferences.language);
            *job = Some(jobs.run(async {
                let place = saving.await.map_err(|FileError(why)| say!(file_not_saved, why))?;
                Ok(place.map(|place| say!(file_saved, place)))
            }));
        }
        Some(Export::Line(words)) => {
            let parts: Vec<_> = [preferences.language.text(words)].into_iter().chain(site()).collect();
            *job = Some(jobs.run(share(parts.join(" "), platform::has_share_sheet(), say!(line_copied))));
        }
        Some(Export::Text { text, by_sheet, copied }) => {
            *job = Some(jobs.run(share(text.clone(), *by_sheet, copied.clone())));
        }
        Some(export @ (Export::Copy(link) | Export::Share(link))) => {
            let site = site();
            let address = format!("{}#{}", site.as_deref().unwrap_or(NO_SITE), link.fragment());
            let copied = match link.purpose {
                Purpose::Move if link.record.game.outcome().is_some() => say!(result_copied),
                Purpose::Move if site.as_deref().is_some_and(is_local) => say!(local_move_copied),
                Purpose::Move => say!(move_copied, has_site = site.is_some()),
                Purpose::Review => say!(link_copied),
            };
            *job = Some(jobs.run(share(address, matches!(export, Export::Share(_)), copied)));
        }
    }
    match finished(&mut job) {
        Some(Ok(words)) => {
            notices.withdraw(Subject::Export);
            if words.is_some() {
                note.0 = words;
            }
        }
        Some(Err(why)) => notices.post(Subject::Export, why),
        None => {}
    }
}
