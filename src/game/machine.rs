//! The state machine of the open match: requests in, events out, and how far the board has got in showing them.

use bevy::prelude::*;
use halma_match::{Command, CommandError, Event, Match};
use halma_rules::Seat;

use super::{
    open_match::{OpenMatch, is_trial},
    requests::{StartPlay, StudyChanged},
};
use crate::{
    services::frames::{Step, Wake},
    ui::{Navigate, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>().add_message::<Request>().add_message::<MatchEvent>();
    app.add_systems(OnEnter(Screen::Play), |mut playback: ResMut<Playback>| playback.advance(false));
    let change = (replace, obey).chain().run_if(resource_exists::<OpenMatch>);
    app.add_message::<Replace>().add_systems(Update, (take_notes, start, change).chain().in_set(Step::Apply));
}

/// What a feature or a driver asks of the open match.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Request {
    /// A command of the person here whose turn it is or comes next.
    Do(Command),
    DoFor(Seat, Command),
    /// A command from the computer or an online table. It is dropped if the match has changed since that revision.
    Answer(Revision, Seat, Command),
    /// Every piece has come to rest since that revision.
    Settled(Revision),
    /// The computers play the rest without waiting to be watched.
    SkipToEnd,
}

/// Replaces the match of an online table, which has changed in a way that no command gives.
#[derive(Message)]
pub(super) struct Replace(pub(super) Match);

/// What has happened to the open match.
#[derive(Message, Clone, Debug)]
pub(crate) enum MatchEvent {
    Started,
    Applied(Event),
    Refused(Command, CommandError),
    /// The game is over, and its last move has been shown.
    EndShown,
}

/// A number that changes with the game, so that what was meant for an earlier state can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Revision(u64);

/// How far the board has got in showing the open match.
#[derive(Resource, Default)]
pub(crate) struct Playback {
    pub(crate) revision: Revision,
    /// The board shows the game as it stands.
    pub(crate) settled: bool,
    /// What is not yet settled is the latest move.
    pub(crate) moving: bool,
    pub(crate) skipping: bool,
}

impl Playback {
    fn advance(&mut self, moving: bool) {
        let skipping = self.skipping && moving;
        *self = Self { revision: Revision(self.revision.0 + 1), settled: false, moving, skipping };
    }
}

fn take_notes(mut changes: MessageReader<StudyChanged>, mut open: Option<ResMut<OpenMatch>>) {
    for StudyChanged { name, notes, .. } in changes.read() {
        let is_behind = |open: &OpenMatch| open.name() == name && open.notes() != notes;
        if let Some(open) = open.as_mut().filter(|open| open.mode().is_run_here() && is_behind(open)) {
            open.set_notes(notes.clone());
        }
    }
}

fn start(
    mut commands: Commands,
    mut starts: MessageReader<StartPlay>,
    (mut requests, mut replacements): (ResMut<Messages<Request>>, ResMut<Messages<Replace>>),
    mut events: MessageWriter<MatchEvent>,
    (screen, mut navigate): (Res<State<Screen>>, MessageWriter<Navigate>),
) {
    let Some(StartPlay { name, game, catch_up, table }) = starts.read().last().cloned() else { return };
    let way = if is_trial(&name) && *screen == Screen::Review { Navigate::Detour } else { Navigate::To };
    commands.insert_resource(OpenMatch::new(name, game).with_catch_up(catch_up).at_table(table));
    requests.clear();
    replacements.clear();
    events.write(MatchEvent::Started);
    navigate.write(way(Screen::Play));
}

fn replace(
    mut replacements: MessageReader<Replace>,
    (mut open, mut playback, mut wake): (ResMut<OpenMatch>, ResMut<Playback>, ResMut<Wake>),
    mut events: MessageWriter<MatchEvent>,
) {
    let Some(Replace(game)) = replacements.read().last() else { return };
    let turns = open.game().turns().len().checked_sub(game.game().turns().len()).filter(|&turns| turns > 0);
    *open = OpenMatch::new(open.name().to_owned(), game.clone()).at_table(open.table().cloned());
    playback.advance(false);
    events.write_batch(turns.map(|turns| MatchEvent::Applied(Event::TookBack { turns })));
    wake.keep();
}

fn obey(
    mut requests: MessageReader<Request>,
    mut events: MessageWriter<MatchEvent>,
    mut open: ResMut<OpenMatch>,
    mut playback: ResMut<Playback>,
    mut wake: ResMut<Wake>,
) {
    for &request in requests.read() {
        wake.keep();
        let (seat, command) = match request {
            Request::Do(_) | Request::DoFor(..) | Request::SkipToEnd if !open.mode().is_run_here() => {
                continue;
            }
            Request::SkipToEnd => {
                playback.skipping = open.people_have_finished();
                continue;
            }
            Request::Do(command) => (open.next_person_here().unwrap_or(Seat::A), command),
            Request::DoFor(seat, command) => (seat, command),
            Request::Answer(revision, seat, command) if revision == playback.revision => (seat, command),
            Request::Settled(revision) if revision == playback.revision && !playback.settled => {
                (playback.settled, playback.moving) = (true, false);
                events.write_batch(open.outcome().map(|_| MatchEvent::EndShown));
                continue;
            }
            Request::Answer(..) | Request::Settled(_) => continue,
        };
        match open.apply(seat, command) {
            Ok(applied) => {
                if !matches!(command, Command::Hint | Command::Waive) {
                    playback.advance(matches!(command, Command::Move(_) | Command::EngineMove { .. }));
                }
                events.write_batch(applied.into_iter().map(MatchEvent::Applied));
            }
            Err(error) => _ = events.write(MatchEvent::Refused(command, error)),
        }
    }
}
