//! *Show me*: plays out the next few moves after each of some first moves. The game itself does not change.

use bevy::prelude::*;
use halma_match::Match;
use halma_rules::{Move, Position, Record, Seat};
use halma_text::Phrase;

use super::{at_stake::AtStake, presentation, words};
use crate::{
    board::{AtRest, BoardModel, Cue, Route},
    platform,
    services::{
        frames::{Step, Wake},
        jobs::{Job, Jobs, finished},
        speech::Announcement,
    },
    ui::Screen,
};

/// The pauses let the eye take the board in. Both are in seconds.
const PAUSE_BETWEEN_MOVES: f32 = 0.35;
const PAUSE_AFTER_LINE: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Demonstration>().add_message::<Demonstrate>();
    app.add_systems(Update, (obey, advance).chain().in_set(Step::Decide));
    for screen in [Screen::Play, Screen::Review] {
        app.add_systems(OnExit(screen), |mut shown: ResMut<Demonstration>| shown.0 = None);
    }
}

/// Starts or stops a demonstration.
#[derive(Message, Clone)]
pub(crate) enum Demonstrate {
    /// Plays out a line for each first move, from where this game stands. Each has a caption.
    Lines(Box<Match>, Vec<(Phrase, Move)>),
    Stop,
}

/// The demonstration, if one is running. The screen then gives the board this [`model`](Self::model), not its own.
#[derive(Resource, Default)]
pub(crate) struct Demonstration(Option<Running>);

struct Running {
    game: Box<Match>,
    /// The caption and first move of each line that is left. The first line is being shown.
    lines: Vec<(Phrase, Move)>,
    job: Option<Job<Option<Vec<Move>>>>,
    /// The moves that are left of the line being shown.
    moves: std::vec::IntoIter<Move>,
    position: Position,
    latest: Option<(Seat, Route)>,
    seconds_at_rest: f32,
}

impl Running {
    fn begin(game: Box<Match>, lines: Vec<(Phrase, Move)>, jobs: &Jobs) -> Option<Self> {
        let (first, record) = (lines.first()?.1, Record::clone(game.record()));
        let job = Some(jobs.run_with_stop(|stop| platform::continuation(record, first, stop)));
        let position = game.position().clone();
        Some(Self { game, lines, job, moves: default(), position, latest: None, seconds_at_rest: 0.0 })
    }
}

impl Demonstration {
    /// The caption of the line being shown.
    pub(crate) fn caption(&self) -> Option<Phrase> {
        self.0.as_ref().map(|running| running.lines[0].0.clone())
    }

    pub(crate) fn model(&self) -> Option<BoardModel> {
        let Running { game, position, latest, .. } = self.0.as_ref()?;
        Some(BoardModel { trails: latest.iter().cloned().collect(), ..presentation::still(game, position) })
    }
}

fn obey(mut orders: MessageReader<Demonstrate>, mut shown: ResMut<Demonstration>, jobs: Res<Jobs>) {
    match orders.read().last().cloned() {
        Some(Demonstrate::Lines(game, lines)) => shown.0 = Running::begin(game, lines, &jobs),
        Some(Demonstrate::Stop) if shown.0.is_some() => shown.0 = None,
        _ => {}
    }
}

fn advance(
    mut shown: ResMut<Demonstration>,
    (at_rest, time, jobs, at_stake): (Res<AtRest>, Res<Time>, Res<Jobs>, Res<AtStake>),
    (mut cues, mut announcements): (MessageWriter<Cue>, MessageWriter<Announcement>),
    mut wake: ResMut<Wake>,
) {
    let Some(running) = &mut shown.bypass_change_detection().0 else { return };
    wake.keep();
    if let Some(line) = finished(&mut running.job) {
        running.moves = line.unwrap_or_default().into_iter();
        announcements.write(Announcement(running.lines[0].0.clone()));
    }
    running.seconds_at_rest = if at_rest.0 { running.seconds_at_rest + time.delta_secs() } else { 0.0 };
    let pause = if running.moves.len() > 0 { PAUSE_BETWEEN_MOVES } else { PAUSE_AFTER_LINE };
    if running.job.is_some() || running.seconds_at_rest < pause {
        return;
    }
    // A line from an earlier turn may run into the position of a game under way.
    let next = running.moves.next().filter(|_| at_stake.guarding(&running.position).is_none());
    let seat = running.position.turn();
    match next.and_then(|mv| running.position.route(mv).filter(|_| running.position.play(mv).is_ok())) {
        Some(route) => {
            announcements.write(Announcement(words::moved(&running.game, seat, &route)));
            cues.write(Cue::Travel(route.clone()));
            (running.latest, running.seconds_at_rest) = (Some((seat, route)), 0.0);
            shown.set_changed();
        }
        None => shown.0 = Running::begin(running.game.clone(), running.lines.split_off(1), &jobs),
    }
}
