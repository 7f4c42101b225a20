//! Games as `.halma` files and links: saving, sharing and opening them.

use bevy::{prelude::*, window::WindowEvent};
use halma_rules::Record;

use crate::{
    Screen, Step,
    announcer::{Note, Notices},
    errands::{Errand, Errands, finished},
    game::{Opening, Session},
    platform::{self, Arrival},
    storage::Library,
    ui::{Action, Dialog},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transfers>();
    app.add_systems(Update, (begin_transfers, open_arrivals, report_departures).chain().in_set(Step::Act));
    app.add_systems(OnExit(Screen::Board), |opening: Option<Res<Opening>>| {
        if opening.is_none_or(|opening| !opening.0.is_review()) {
            platform::forget_link();
        }
    });
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transfer {
    Open,
    Save,
    Share,
}

#[derive(Resource, Default)]
struct Transfers {
    asked_for: Option<Errand<Option<Arrival>>>,
    unasked: Option<Errand<Arrival>>,
    /// What to tell the player.
    departure: Option<Errand<Result<Option<String>, String>>>,
}

fn begin_transfers(
    mut actions: MessageReader<Action>,
    mut window_events: MessageReader<WindowEvent>,
    mut transfers: ResMut<Transfers>,
    session: Option<Res<Session>>,
    errands: Res<Errands>,
) {
    transfers.unasked.get_or_insert_with(|| errands.run(platform::next_arrival()));
    for event in window_events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            transfers.unasked = Some(errands.run(platform::read_file(path_buf.clone())));
        }
    }
    for action in actions.read() {
        match (action, session.as_deref()) {
            (Action::Transfer(Transfer::Open), _) => {
                transfers.asked_for = Some(errands.run(platform::pick_file()))
            }
            (Action::Transfer(Transfer::Save), Some(session)) => {
                let record = session.whole_record();
                let name = format!("{}-{}.halma", session.variant(), record.seed.unwrap_or_default());
                let saving = platform::save_file(name, record.to_string());
                transfers.departure = Some(errands.run(async {
                    let place = saving.await.map_err(|why| format!("The game was not saved: {why}."))?;
                    Ok(place.map(|place| format!("Saved as {place}.")))
                }));
            }
            (Action::Transfer(Transfer::Share), Some(session)) => {
                let sharing = platform::share_link(session.whole_record().to_string());
                transfers.departure = Some(errands.run(async {
                    sharing.await.map_err(|why| format!("The link was not copied: {why}."))?;
                    Ok(Some("Link copied. It opens this game in review.".to_owned()))
                }));
            }
            _ => {}
        }
    }
}

fn open_arrivals(
    mut commands: Commands,
    mut transfers: ResMut<Transfers>,
    library: Res<Library>,
    mut dialog: ResMut<Dialog>,
    mut notices: ResMut<Notices>,
) {
    let arrival = finished(&mut transfers.unasked).or_else(|| finished(&mut transfers.asked_for)?);
    let Some(Arrival { name, bytes, for_review }) = arrival else { return };
    match bytes.and_then(|bytes| Record::from_bytes(&bytes).map_err(|why| why.to_string())) {
        Ok(record) => {
            let twin = library.unfinished().chain(library.finished()).find(|game| *game.record() == record);
            let session = match twin {
                _ if for_review => Session::review(record),
                Some(twin) => twin.clone(),
                None => Session::new(record),
            };
            commands.insert_resource(Opening(session));
            *dialog = Dialog::None;
        }
        Err(why) => notices.0.push(format!("{name} cannot be opened: {why}.")),
    }
}

fn report_departures(mut transfers: ResMut<Transfers>, mut note: ResMut<Note>, mut notices: ResMut<Notices>) {
    match finished(&mut transfers.departure) {
        Some(Ok(Some(words))) => note.0 = Some(words),
        Some(Err(trouble)) => notices.0.push(trouble),
        _ => {}
    }
}
