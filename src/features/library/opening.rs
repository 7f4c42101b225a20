//! Opens games, and sees to it that no copy gives help in a ranked game under way.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_match::{Command, Match};
use halma_protocol::{GameLink, Purpose};
use halma_rules::Record;
use halma_text::say;

use super::{by_link, reviewing, saved::Library, studies};
use crate::{
    game::{Open, OpenMatch, Request, StartPlay, StartReview, fresh_name, fresh_seed, fresh_trial_name},
    platform,
    services::{backlog::Backlog, format::now, frames::Step, preferences::Preferences, storage::Storage},
    ui::{Action, Icon, Navigate, Question},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LibraryCommand>()
        .add_systems(Update, (obey.in_set(Step::Act), open.in_set(Step::Decide)));
}

/// What can be done with the saved game of this name.
#[derive(Message, Clone)]
pub(super) enum LibraryCommand {
    /// Goes on with the game, or reviews it if it is over.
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
        let Some(saved) = library.find(name) else { continue };
        let mut game = saved.game.clone();
        let is_open = open.as_ref().is_some_and(|open| open.name() == name);
        match order {
            LibraryCommand::Open(_) if saved.is_for_review() => {
                _ = starts.review.write(reviewing::of_saved(saved))
            }
            LibraryCommand::Open(_) => _ = starts.play.write(StartPlay::new(name.clone(), game)),
            LibraryCommand::Delete(_) => {
                library.delete(name.clone(), &storage);
                if is_open {
                    commands.remove_resource::<OpenMatch>();
                }
            }
            LibraryCommand::Unrank(_) => {
                game.next_person_here().into_iter().for_each(|seat| _ = game.apply(seat, Command::Waive));
                library.save(name, &game, now(), false, &storage);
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
    mut waiting: Local<Option<Open>>,
    (mut library, backlog): (ResMut<Library>, Option<Res<Backlog<Library>>>),
    (open, storage): (Option<Res<OpenMatch>>, Res<Storage>),
    (mut starts, preferences): (Starts, Res<Preferences>),
    mut navigate: MessageWriter<Navigate>,
) {
    *waiting = requests.read().last().cloned().or(waiting.take());
    // Any but a new game may be a copy of an old one, and so waits until all are loaded.
    let is_new = |request: &Open| matches!(request, Open::New(game) if game.game().turns().is_empty() && !by_link::is_by_link(game));
    let Some(request) = waiting.take_if(|request| backlog.is_none() || is_new(request)) else { return };
    let twin = |record: &Record| library.games().find(|saved| saved.game.is_same_game(record));
    let revealed = match &request {
        Open::New(game) | Open::Trial(game) => revealed_by(&library, game.record(), false),
        Open::Review(game) => revealed_by(&library, game.record(), true),
        Open::Link(link) => revealed_by(&library, &link.record, link.purpose == Purpose::Review),
        Open::Record(record) => twin(record).map_or_else(|| revealed_by(&library, record, false), |_| None),
    };
    if let Some(name) = revealed {
        let (asked, upshot, yes) = (say!(copy_question), say!(copy_upshot), say!(open_copy));
        // A file or a link arrives when it does.
        let ask = if matches!(request, Open::New(_) | Open::Trial(_)) {
            Navigate::Ask
        } else {
            Navigate::Interrupt
        };
        let action = Action::from(LibraryCommand::Unrank(name)).and(request);
        navigate.write(ask(Question { asked, upshot, symbol: Icon::Play, yes, action }));
        return;
    }
    match request {
        Open::New(game) if by_link::is_by_link(&game) => {
            _ = starts.play.write(by_link::begin(&library, dated(game)))
        }
        Open::New(mut game) => {
            let waiver = game.you().filter(|_| preferences.no_points && game.is_ranked());
            waiver.into_iter().for_each(|seat| _ = game.apply(seat, Command::Waive));
            starts.play.write(StartPlay::new(fresh_name(), dated(game)));
        }
        Open::Trial(game) => _ = starts.play.write(StartPlay::new(fresh_trial_name(), dated(game))),
        Open::Review(game) => {
            // An online match lacks the seed that its saved game has, so it is found by its name.
            let own = open
                .filter(|open| open.is_same_game(game.record()))
                .and_then(|open| library.find(open.name()));
            let own = own.filter(|own| own.game.game() == game.game());
            let saved = own.or_else(|| library.twin(game.record()));
            starts.review.write(saved.map_or_else(|| reviewing::of_unsaved(game), reviewing::of_saved));
        }
        Open::Record(record) => open_record(record, &mut library, &storage, &mut starts),
        Open::Link(GameLink { purpose: Purpose::Move, record, .. }) => {
            _ = starts.play.write(by_link::receive(&library, record))
        }
        Open::Link(GameLink { record, shown, .. }) => {
            _ = starts.review.write(reviewing::of_link(&mut library, record, shown, &storage))
        }
    }
}

/// Goes on with a file's game, or reviews it if it has been studied. A saved copy keeps its own study too.
fn open_record(record: Record, library: &mut Library, storage: &Storage, starts: &mut Starts) {
    let twin = library.twin(&record).and_then(|twin| {
        // The file may have gained names or comments since.
        let notes = if record.notes == default() { twin.game.notes() } else { &record.notes };
        let game = studies::joined(&twin.game.clone().with_notes(notes.clone()), twin.game.record())?;
        Some((StartReview { game, ..reviewing::of_saved(twin) }, twin.filing.is_study))
    });
    let is_for_review =
        reviewing::is_analysed(&record) || twin.as_ref().is_some_and(|&(_, is_study)| is_study);
    let is_saved = twin.is_some();
    let afresh = || reviewing::of_unsaved(by_link::from_outside(Match::from_record(record, fresh_seed())));
    let start = twin.map_or_else(afresh, |(start, _)| start);
    if !is_for_review {
        starts.play.write(StartPlay::new(start.name, start.game));
        return;
    }
    match is_saved {
        true => library.save_notes(&start.name, &start.game, None, storage),
        false => reviewing::add(library, start.name.clone(), start.game.clone(), false, storage),
    }
    starts.review.write(StartReview { shown: Some(Vec::new()), ..start });
}

fn dated(game: Match) -> Match {
    let mut notes = game.notes().clone();
    notes.set_date(platform::today());
    game.with_notes(notes)
}
