//! Opens games, after a question if that would give help in a game under way.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_match::{Command, Match};
use halma_protocol::{GameLink, Purpose};
use halma_rules::Record;

use super::{by_link, guarding, reviewing, saved::Library, studies};
use crate::{
    game::{AtStake, Open, OpenMatch, StartPlay, StartReview, fresh_name, fresh_seed, fresh_trial_name},
    platform,
    services::{
        backlog::Backlog,
        frames::Step,
        preferences::Preferences,
        speech::{Notices, Subject},
        storage::Storage,
    },
    ui::Navigate,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LibraryCommand>()
        .add_systems(Update, (obey.in_set(Step::Act), open.after(guarding::publish).in_set(Step::Decide)));
}

/// What can be done with the saved game of this name.
#[derive(Message, Clone)]
pub(super) enum LibraryCommand {
    /// Goes on with the game, or reviews it if it is over.
    Open(String),
    Delete(String),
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
) {
    for order in orders.read() {
        let (LibraryCommand::Open(name) | LibraryCommand::Delete(name)) = order;
        let Some(saved) = library.find(name) else { continue };
        let is_open = open.as_ref().is_some_and(|open| open.name() == name);
        match order {
            LibraryCommand::Open(_) if saved.is_for_review() => {
                _ = starts.review.write(reviewing::of_saved(saved))
            }
            LibraryCommand::Open(_) => {
                _ = starts.play.write(StartPlay::new(name.clone(), saved.game.clone()))
            }
            LibraryCommand::Delete(_) => {
                library.delete(name.clone(), &storage);
                if is_open {
                    commands.remove_resource::<OpenMatch>();
                }
            }
        }
    }
}

fn open(
    mut requests: MessageReader<Open>,
    mut waiting: Local<Option<Open>>,
    (mut library, backlog): (ResMut<Library>, Option<Res<Backlog<Library>>>),
    (open, storage): (Option<Res<OpenMatch>>, Res<Storage>),
    (mut starts, preferences): (Starts, Res<Preferences>),
    (at_stake, mut notices): (Res<AtStake>, ResMut<Notices>),
    mut navigate: MessageWriter<Navigate>,
) {
    *waiting = requests.read().last().cloned().or(waiting.take());
    // Any but a new game may be a copy of an old one, and so waits until all are loaded.
    let is_new = |request: &Open| matches!(request, Open::New(game) if game.game().turns().is_empty() && game.is_untouched());
    let Some(request) = waiting.take_if(|request| backlog.is_none() || is_new(request)) else { return };
    if let Some(guarded) = guarding::revealed_by(&request, &library, &at_stake) {
        // A file or a link arrives when it does.
        let is_asked_for = !matches!(request, Open::Record(_) | Open::Link(_));
        let ask = if is_asked_for { Navigate::Ask } else { Navigate::Interrupt };
        match guarded.question(Some(request.into())) {
            Some(question) => _ = navigate.write(ask(question)),
            None => notices.post(Subject::Opening, guarded.words()),
        }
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
    let twin = library.twin(&record).filter(|twin| studies::are_copies(twin.game.record(), &record));
    let twin = twin.and_then(|twin| {
        // The file may have gained names or comments since.
        let notes = if record.notes == default() { twin.game.notes() } else { &record.notes };
        let game = studies::renewed(twin.game.record(), &twin.game.clone().with_notes(notes.clone()))?;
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
