//! Opens games, and sees to it that no copy gives help in a ranked game under way.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_match::{Command, Match};
use halma_rules::Record;
use halma_text::say;

use super::saved::Library;
use crate::{
    game::{Open, OpenMatch, Request, StartPlay, StartReview, fresh_name, fresh_seed},
    services::{frames::Step, storage::Storage},
    ui::{Action, Icon, Navigate, Question},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LibraryCommand>()
        .add_systems(Update, (obey.in_set(Step::Act), open.in_set(Step::Decide)));
}

/// Each names a saved game.
#[derive(Message, Clone)]
pub(super) enum LibraryCommand {
    /// Goes on with it, or reviews it if it is over.
    Open(String),
    Delete(String),
    Unrank(String),
}

#[derive(SystemParam)]
struct Starts<'w> {
    play: MessageWriter<'w, StartPlay>,
    review: MessageWriter<'w, StartReview>,
}

fn obey(
    mut commands: Commands,
    mut orders: MessageReader<LibraryCommand>,
    mut library: ResMut<Library>,
    open: Option<Res<OpenMatch>>,
    storage: Res<Storage>,
    mut starts: Starts,
    mut requests: MessageWriter<Request>,
) {
    for order in orders.read() {
        let (LibraryCommand::Open(name) | LibraryCommand::Delete(name) | LibraryCommand::Unrank(name)) =
            order;
        let Some(mut game) = library.find(name).map(|saved| saved.game.clone()) else { continue };
        let is_open = open.as_ref().is_some_and(|open| open.name() == name);
        match order {
            LibraryCommand::Open(_) if game.outcome().is_some() => {
                _ = starts.review.write(StartReview(game.record().clone()))
            }
            LibraryCommand::Open(_) => _ = starts.play.write(StartPlay { name: name.clone(), game }),
            LibraryCommand::Delete(_) => {
                library.delete(name.clone(), &storage);
                if is_open {
                    commands.remove_resource::<OpenMatch>();
                }
            }
            LibraryCommand::Unrank(_) => {
                game.next_person_here().into_iter().for_each(|seat| _ = game.apply(seat, Command::Waive));
                library.save(name, &game, false, &storage);
                requests.write_batch(is_open.then_some(Request::Do(Command::Waive)));
            }
        }
    }
}

/// The saved game that the engine's help with `copy` would help with. A review judges only turns that were played.
fn revealed_by(library: &Library, copy: &Record, is_review: bool) -> Option<String> {
    let reveals = |game: &Match| {
        game.is_revealed_by(copy) && (!is_review || copy.game.turns().len() > game.game().turns().len())
    };
    library.games().find(|saved| reveals(&saved.game)).map(|saved| saved.name.clone())
}

fn open(
    mut requests: MessageReader<Open>,
    library: Res<Library>,
    mut starts: Starts,
    mut navigate: MessageWriter<Navigate>,
) {
    let Some(request) = requests.read().last().cloned() else { return };
    let revealed = match &request {
        Open::New(game) => revealed_by(&library, game.record(), false),
        Open::Review(record) => revealed_by(&library, record, true),
        Open::Record(record) => match library.games().find(|saved| saved.game.record() == record) {
            Some(twin) => {
                starts.play.write(StartPlay { name: twin.name.clone(), game: twin.game.clone() });
                return;
            }
            None => revealed_by(&library, record, false),
        },
    };
    match (revealed, request) {
        (Some(name), request) => {
            let (asked, upshot, yes) = (say!(copy_question), say!(copy_upshot), say!(open_copy));
            // A file or a link arrives when it does.
            let ask = if matches!(request, Open::New(_)) { Navigate::Ask } else { Navigate::Interrupt };
            let action = Action::from(LibraryCommand::Unrank(name)).and(request);
            navigate.write(ask(Question { asked, upshot, symbol: Icon::Play, yes, action }));
        }
        (None, Open::New(game)) => _ = starts.play.write(StartPlay { name: fresh_name(), game }),
        (None, Open::Record(record)) => {
            starts
                .play
                .write(StartPlay { name: fresh_name(), game: Match::from_record(record, fresh_seed()) });
        }
        (None, Open::Review(record)) => _ = starts.review.write(StartReview(record)),
    }
}
