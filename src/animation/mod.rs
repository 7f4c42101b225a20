//! Decides how the pieces move for each thing that happens in the game.

mod flight;

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};
use halma_art::{Layout, Sound};
use halma_rules::{Cell, Outcome, Position};

pub(crate) use self::flight::Flight;
use self::flight::{Leg, fly};
use crate::{
    Screen, Step,
    audio::Play,
    board::{BoardView, wood_is_painted},
    frames::Wake,
    game::{GameEvent, Request, Session, Stage},
    input::{Refused, Selection},
    pieces::{Piece, PiecesSpawned, Pose},
    storage::{Settings, Switch},
};

const LIFTED: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TweeningPlugin);
    app.configure_sets(Update, AnimationSystem::AnimationUpdate.in_set(Step::Show));
    app.add_systems(OnEnter(Screen::Board), drop_into_place.after(PiecesSpawned));
    app.add_systems(
        Update,
        (follow_game, follow_selection, shake_refused, fly.run_if(wood_is_painted), report_settled)
            .chain()
            .in_set(Step::React)
            .run_if(in_state(Screen::Board)),
    );
}

/// What the player's hand is doing with a piece.
#[derive(Component, Clone, Copy, PartialEq)]
enum Hold {
    None,
    Lifted,
    Carried,
}

fn drop_into_place(
    mut commands: Commands,
    pieces: Query<(Entity, &Pose), With<Piece>>,
    view: Res<BoardView>,
) {
    for (entity, pose) in &pieces {
        let from_the_bottom = 0.5 - (pose.at.y - 0.3 * pose.at.x) / view.layout.size().y / 1.3;
        let rest = Pose::resting(pose.at);
        let fall = Leg::to(rest, 0.24).eased(EaseFunction::QuadraticIn);
        commands.entity(entity).insert((
            Hold::None,
            Flight::new([Leg::wait(0.1 + 0.4 * from_the_bottom), fall, Leg::settle(rest)]),
        ));
    }
}

type Pieces<'w, 's> = Query<'w, 's, (Entity, &'static mut Piece, &'static mut Hold)>;

fn follow_game(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    mut pieces: Pieces,
    session: Res<Session>,
    view: Res<BoardView>,
    mut sounds: MessageWriter<Play>,
) {
    let mut jumped = false;
    for event in events.read() {
        match event {
            GameEvent::Moved { seat, route } => {
                let mover =
                    pieces.iter_mut().find(|(_, piece, _)| (piece.seat, piece.cell) == (*seat, route[0]));
                if let Some((entity, mut piece, mut hold)) = mover {
                    piece.cell = route[route.len() - 1];
                    let hold = std::mem::replace(&mut *hold, Hold::None);
                    commands.entity(entity).insert(travel(view.layout, route, hold));
                }
            }
            GameEvent::Jumped => jumped = true,
            GameEvent::Ended => {
                let winner = session.outcome().and_then(Outcome::winner);
                let a_person_won = winner.is_some_and(|seat| session.is_person(seat));
                sounds.write(
                    if a_person_won || session.next_person().is_none() { Sound::Win } else { Sound::Loss }
                        .into(),
                );
                if matches!(session.outcome(), Some(Outcome::Win { .. })) {
                    for (entity, piece, _) in pieces.iter().filter(|(_, piece, _)| Some(piece.seat) == winner)
                    {
                        commands.entity(entity).insert(ripple(view.layout, piece));
                    }
                }
            }
        }
    }
    if jumped {
        sounds.write(Sound::Lift.into());
        rearrange(&mut commands, &mut pieces, session.position(), view.layout);
    }
}

fn travel(layout: Layout, route: &[Cell], hold: Hold) -> Flight {
    let stops: Vec<Vec2> = route.iter().map(|&cell| layout.centre(cell)).collect();
    let rest = Pose::resting(stops[stops.len() - 1]);
    let is_step = stops.len() == 2 && stops[0].distance(stops[1]) < 1.5;
    let mut legs = Vec::new();
    if hold == Hold::None {
        // Rising first draws the eye to the piece that is about to move.
        legs.push(Leg::to(Pose::above(stops[0], LIFTED), 0.17).eased(EaseFunction::CubicOut));
    }
    if hold == Hold::Carried {
        legs.push(Leg::to(rest, 0.09).landing_with(Sound::Step.into()));
    } else if is_step {
        legs.push(
            Leg::to(rest, 0.22).arcing(0.15).eased(EaseFunction::SineInOut).landing_with(Sound::Step.into()),
        );
    } else {
        // A long chain is brisker, so that a round of five computers does not drag.
        let seconds = (0.62 / (stops.len() - 1) as f32).clamp(0.14, 0.22);
        let hop = |(degree, &stop)| {
            Leg::to(Pose::resting(stop), seconds)
                .arcing(0.95)
                .landing_with(Play { sound: Sound::Hop, degree })
        };
        legs.extend(stops[1..].iter().enumerate().map(hop));
    }
    legs.extend([Leg::settle(rest), Leg::wait(0.06)]);
    Flight::new(legs)
}

/// Two waves, from the far corner of the target outwards.
fn ripple(layout: Layout, piece: &Piece) -> Flight {
    let target = layout.variant.board().target(piece.seat).iter().map(|&cell| layout.centre(cell));
    let corner = target.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
    let rest = Pose::resting(layout.centre(piece.cell));
    let leap = |height| Leg::to(rest, 0.36).arcing(height);
    Flight::new([
        Leg::to(rest, 0.02 + 0.08 * rest.at.distance(corner).min(5.0)),
        leap(0.9),
        leap(0.5),
        Leg::settle(rest),
    ])
}

/// Sends every piece, from wherever it is, to where `position` has one.
fn rearrange(commands: &mut Commands, pieces: &mut Pieces, position: &Position, layout: Layout) {
    let board = layout.variant.board();
    let mut unclaimed: Vec<Cell> = board.cells().filter(|&cell| position.at(cell).is_some()).collect();
    unclaimed.retain(|&cell| {
        !pieces.iter().any(|(_, piece, _)| piece.cell == cell && position.at(cell) == Some(piece.seat))
    });
    for (entity, mut piece, mut hold) in pieces.iter_mut() {
        let own = unclaimed.iter().copied().filter(|&cell| position.at(cell) == Some(piece.seat));
        let Some(cell) = own.min_by_key(|&cell| board.distance(cell, piece.cell)) else { continue };
        if position.at(piece.cell) != Some(piece.seat) {
            unclaimed.retain(|&other| other != cell);
            (piece.cell, *hold) = (cell, Hold::None);
            let rest = Pose::resting(layout.centre(cell));
            let glide = Leg::to(rest, 0.3).arcing(0.6).eased(EaseFunction::SineInOut);
            commands.entity(entity).insert(Flight::new([glide, Leg::settle(rest)]));
        }
    }
}

fn follow_selection(
    mut commands: Commands,
    mut pieces: Query<(Entity, &Piece, &mut Hold, &mut Pose)>,
    selection: Res<Selection>,
    view: Res<BoardView>,
) {
    for (entity, piece, mut hold, mut pose) in &mut pieces {
        let at = view.layout.centre(piece.cell);
        let (wanted, leg) = match selection.carried_to {
            _ if selection.piece != Some(piece.cell) => (Hold::None, Some(Leg::to(Pose::resting(at), 0.14))),
            None => (Hold::Lifted, Some(Leg::to(Pose::above(at, LIFTED), 0.14))),
            Some(hand) => {
                pose.set_if_neq(Pose::above(hand, 0.7));
                (Hold::Carried, None)
            }
        };
        if hold.set_if_neq(wanted) {
            commands.entity(entity).insert(Flight::new(leg.map(|leg| leg.eased(EaseFunction::CubicOut))));
        }
    }
}

fn shake_refused(
    mut commands: Commands,
    mut refusals: MessageReader<Refused>,
    pieces: Query<(Entity, &Piece, &Hold)>,
    view: Res<BoardView>,
    settings: Res<Settings>,
) {
    for &Refused(cell) in refusals.read().filter(|_| !settings.is_on(Switch::ReducedMotion)) {
        if let Some((entity, _, &hold)) = pieces.iter().find(|(_, piece, _)| piece.cell == cell) {
            let height = if hold == Hold::None { 0.0 } else { LIFTED };
            let sway = |aside| Leg::to(Pose::above(view.layout.centre(cell) + Vec2::X * aside, height), 0.06);
            commands.entity(entity).insert(Flight::new([-0.09, 0.08, -0.05, 0.0].map(sway)));
        }
    }
}

fn report_settled(
    flights: Query<(), With<Flight>>,
    stage: Res<Stage>,
    mut requests: MessageWriter<Request>,
    mut wake: ResMut<Wake>,
) {
    if !flights.is_empty() || !stage.settled {
        wake.keep();
    }
    if flights.is_empty() && !stage.settled {
        requests.write(Request::Settled(stage.revision));
    }
}
