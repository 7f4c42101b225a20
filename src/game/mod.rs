//! The game being played. Only this module changes it; everything else sends a [`Request`].

mod race;
mod session;
mod setup;
pub(crate) mod words;

use bevy::prelude::*;
use halma_rules::{Cell, Move, Seat};

pub(crate) use self::{
    race::{Block, gain, par, pieces_arrived, progress},
    session::{Purpose, Session},
    setup::Setup,
};
use crate::{Screen, Step, frames::Wake};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>().add_message::<Request>().add_message::<GameEvent>();
    app.add_systems(OnEnter(Screen::Board), seat_the_players.in_set(Seating));
    app.add_systems(
        Update,
        (open_game, answer_requests.run_if(in_state(Screen::Board))).chain().in_set(Step::Game),
    );
}

/// On entering the board, the [`Session`] is in place after this.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Seating;

/// Goes to the board with this game.
#[derive(Resource)]
pub(crate) struct Opening(pub(crate) Session);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Request {
    /// A person's move.
    Move(Move),
    /// The computer's move, for the game as it stood at that revision.
    Answer(Revision, Move),
    /// Every piece has come to rest since that revision.
    Settled(Revision),
    Undo,
    Redo,
    Resign(Seat),
    Unrank,
    /// In a review, goes to the position after that many turns.
    Seek(usize),
}

#[derive(Message, Clone, Debug)]
pub(crate) enum GameEvent {
    Moved {
        seat: Seat,
        route: Vec<Cell>,
    },
    /// Undo or redo has changed the position.
    Jumped,
    /// The game is over, and its last move has been shown.
    Ended,
}

/// Differs after every change to the game, so that what was meant for an earlier state can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Revision(u64);

#[derive(Resource, Default)]
pub(crate) struct Stage {
    pub(crate) revision: Revision,
    /// The board shows the game as it stands. The computer waits for this; a person need not.
    pub(crate) settled: bool,
    /// What is not yet settled is the latest move.
    pub(crate) moving: bool,
}

impl Stage {
    fn advance(&mut self) {
        *self = Self { revision: Revision(self.revision.0 + 1), settled: false, moving: false };
    }
}

fn open_game(opening: Option<Res<Opening>>, mut screen: ResMut<NextState<Screen>>, mut wake: ResMut<Wake>) {
    if opening.is_some() {
        screen.set(Screen::Board);
        wake.keep();
    }
}

fn seat_the_players(world: &mut World) {
    if let Some(Opening(session)) = world.remove_resource() {
        world.insert_resource(session);
    }
    world.resource_mut::<Stage>().advance();
    world.resource_mut::<Messages<Request>>().clear();
    world.resource_mut::<Messages<GameEvent>>().clear();
}

fn answer_requests(
    mut requests: MessageReader<Request>,
    mut events: MessageWriter<GameEvent>,
    mut session: ResMut<Session>,
    mut stage: ResMut<Stage>,
    mut wake: ResMut<Wake>,
) {
    for &request in requests.read() {
        wake.keep();
        let event = match request {
            Request::Move(mv) if session.person_to_move().is_some() => play(&mut session, mv),
            Request::Answer(revision, mv) if revision == stage.revision => play(&mut session, mv),
            Request::Undo => session.undo().then_some(GameEvent::Jumped),
            Request::Redo => session.redo().then_some(GameEvent::Jumped),
            Request::Resign(seat) if session.outcome().is_none() => {
                session.resign(seat);
                stage.advance();
                None
            }
            Request::Unrank if session.is_ranked() => {
                session.unrank();
                stage.advance();
                None
            }
            Request::Seek(turns) if session.is_review() => seek(&mut session, turns),
            Request::Settled(revision) if revision == stage.revision && !stage.settled => {
                (stage.settled, stage.moving) = (true, false);
                events.write_batch(
                    session.outcome().filter(|_| !session.is_review()).map(|_| GameEvent::Ended),
                );
                None
            }
            _ => None,
        };
        if let Some(event) = event {
            stage.advance();
            stage.moving = matches!(event, GameEvent::Moved { .. });
            events.write(event);
        }
    }
}

fn play(session: &mut Session, mv: Move) -> Option<GameEvent> {
    let (seat, route) = (session.position().turn(), session.position().route(mv)?);
    session.play(mv).ok()?;
    Some(GameEvent::Moved { seat, route })
}

/// One turn forward is played out, and anything else is a jump.
fn seek(session: &mut Session, turns: usize) -> Option<GameEvent> {
    let (now, all) = (session.game().turns().len(), session.whole_record().game.turns());
    let turns = Some(turns.min(all.len())).filter(|&turns| turns != now)?;
    let next = all.get(now).filter(|_| turns == now + 1);
    let moved = next.and_then(|turn| {
        Some(GameEvent::Moved { seat: turn.seat, route: session.position().route(turn.mv)? })
    });
    session.seek(turns);
    moved.or(Some(GameEvent::Jumped))
}
