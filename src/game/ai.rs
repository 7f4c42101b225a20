//! Drives the computer's seats: searches off the main thread, and gives up when the game moves on without it.

use bevy::prelude::*;
use halma_match::Command;
use halma_rules::{Move, Seat};

use super::{
    at_stake::{AtStake, Guarded},
    machine::{Playback, Request, Revision},
    open_match::OpenMatch,
};
use crate::{
    board::AtRest,
    platform,
    services::{
        frames::{Step, Wake},
        jobs::{Job, Jobs, finished},
        speech::Announcement,
    },
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Withheld>();
    app.add_systems(Update, hand_in_answer.in_set(Step::Act).run_if(resource_exists::<Search>));
    app.add_systems(Update, (guard, follow_game).chain().in_set(Step::React).run_if(in_state(Screen::Play)));
    app.add_systems(OnExit(Screen::Play), |mut commands: Commands| commands.remove_resource::<Search>());
}

/// The computer's search for its move. Dropping this cancels the search.
#[derive(Resource)]
pub(crate) struct Search {
    revision: Revision,
    seat: Seat,
    job: Option<Job<Option<Move>>>,
}

/// The game under way in which the computer's next move would be a hint. The computer waits while there is one.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Withheld(pub(crate) Option<Guarded>);

/// Only a seat that a person has handed over is guarded, as an ordinary game may repeat another by chance.
fn guard(
    (open, at_stake): (Res<OpenMatch>, Res<AtStake>),
    mut withheld: ResMut<Withheld>,
    mut announcements: MessageWriter<Announcement>,
) {
    let is_handed_over =
        open.mode().is_run_here() && open.handed_over().any(|seat| open.to_move() == Some(seat));
    let guarded = is_handed_over.then(|| at_stake.guarding_other_than(&open)).flatten();
    if withheld.set_if_neq(Withheld(guarded)) {
        announcements.write_batch(withheld.0.as_ref().map(|guarded| Announcement(guarded.words())));
    }
}

/// The search starts while the previous move is still being shown, so that nobody waits for both.
fn follow_game(
    mut commands: Commands,
    (open, withheld): (Res<OpenMatch>, Res<Withheld>),
    playback: Res<Playback>,
    search: Option<Res<Search>>,
    jobs: Res<Jobs>,
) {
    if search.as_ref().is_some_and(|search| search.revision == playback.revision) {
        return;
    }
    let to_move = open.computer_to_move().filter(|_| !open.is_too_long() && open.mode().is_run_here());
    if let Some((seat, level)) = to_move.filter(|_| withheld.0.is_none()) {
        let job = jobs.run_with_stop(|stop| platform::search(open.record().clone(), level, stop));
        commands.insert_resource(Search { revision: playback.revision, seat, job: Some(job) });
    } else if search.is_some() {
        commands.remove_resource::<Search>();
    }
}

/// The computer waits for the last move to be shown. A person need not.
fn hand_in_answer(
    mut search: ResMut<Search>,
    (at_rest, playback): (Res<AtRest>, Res<Playback>),
    mut requests: MessageWriter<Request>,
    mut wake: ResMut<Wake>,
) {
    if search.job.is_some() {
        wake.wait();
    }
    // The pieces also rest between the moves of a head start, or of a link.
    let is_shown = at_rest.0 && (playback.moving || playback.settled);
    if (is_shown || playback.skipping)
        && let Some(Some(mv)) = finished(&mut search.job)
    {
        let command = Command::EngineMove { mv, version: halma_engine::VERSION };
        requests.write(Request::Answer(search.revision, search.seat, command));
    }
}
