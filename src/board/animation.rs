//! Decides how the pieces move for each cue and each change of the model.

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};
use halma_art::{Layout, Sound};
use halma_rules::Cell;

use super::{
    flight::{Flight, Leg, fly},
    model::{AtRest, BoardModel, Cue},
    pieces::{Piece, PiecesSpawned, Pose},
    root::wood_is_painted,
    selection::{Pointer, Selection},
    view::BoardView,
};
use crate::services::{
    audio::PlaySound,
    frames::{Step, Wake},
    preferences::Preferences,
};

const LIFTED: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TweeningPlugin);
    app.configure_sets(Update, AnimationSystem::AnimationUpdate.in_set(Step::Show));
    app.add_systems(
        Update,
        (
            drop_into_place,
            follow_model,
            follow_selection,
            shake_refused,
            fly.run_if(wood_is_painted),
            report_rest,
        )
            .chain()
            .in_set(Step::Animate)
            .after(PiecesSpawned)
            .run_if(resource_exists::<BoardView>),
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
    pieces: Query<(Entity, &Pose), Added<Piece>>,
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

fn follow_model(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut pieces: Pieces,
    model: Res<BoardModel>,
    view: Res<BoardView>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for cue in cues.read() {
        for (entity, mut piece, mut hold) in &mut pieces {
            let flight = match cue {
                Cue::Travel(route) if piece.cell == route[0] => {
                    piece.cell = route[route.len() - 1];
                    travel(view.layout, route, std::mem::replace(&mut *hold, Hold::None))
                }
                &Cue::Celebrate(seat) if piece.seat == seat => ripple(view.layout, &piece),
                _ => continue,
            };
            commands.entity(entity).insert(flight);
        }
    }
    if model.is_changed() && rearrange(&mut commands, &mut pieces, &model, view.layout) {
        sounds.write(Sound::Lift.into());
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
                .landing_with(PlaySound { sound: Sound::Hop, degree })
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

/// Sends every piece, from wherever it is, to where the model has one. Returns whether any had to go.
fn rearrange(commands: &mut Commands, pieces: &mut Pieces, model: &BoardModel, layout: Layout) -> bool {
    let mut unclaimed = model.pieces.clone();
    unclaimed.retain(|&place| !pieces.iter().any(|(_, piece, _)| (piece.cell, piece.seat) == place));
    let any = !unclaimed.is_empty();
    for (entity, mut piece, mut hold) in
        pieces.iter_mut().filter(|(_, piece, _)| any && model.at(piece.cell) != Some(piece.seat))
    {
        let own = unclaimed.iter().filter(|&&(_, seat)| seat == piece.seat).map(|&(cell, _)| cell);
        let Some(cell) = own.min_by_key(|&cell| layout.variant.board().distance(cell, piece.cell)) else {
            continue;
        };
        unclaimed.retain(|&(other, _)| other != cell);
        (piece.cell, *hold) = (cell, Hold::None);
        let rest = Pose::resting(layout.centre(cell));
        let glide = Leg::to(rest, 0.3).arcing(0.6).eased(EaseFunction::SineInOut);
        commands.entity(entity).insert(Flight::new([glide, Leg::settle(rest)]));
    }
    any
}

fn follow_selection(
    mut commands: Commands,
    mut pieces: Query<(Entity, &Piece, &mut Hold, &mut Pose)>,
    (selection, pointer): (Res<Selection>, Res<Pointer>),
    view: Res<BoardView>,
) {
    for (entity, piece, mut hold, mut pose) in &mut pieces {
        let at = view.layout.centre(piece.cell);
        let (wanted, leg) = match pointer.carried_to {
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
    mut cues: MessageReader<Cue>,
    mut sounds: MessageWriter<PlaySound>,
    pieces: Query<(Entity, &Piece, &Hold)>,
    view: Res<BoardView>,
    preferences: Res<Preferences>,
) {
    for cue in cues.read() {
        let &Cue::Shake(cell) = cue else { continue };
        sounds.write(Sound::Refusal.into());
        let refused = pieces.iter().find(|(_, piece, _)| piece.cell == cell);
        if let Some((entity, _, &hold)) = refused.filter(|_| !preferences.reduces_motion()) {
            let height = if hold == Hold::None { 0.0 } else { LIFTED };
            let sway = |aside| Leg::to(Pose::above(view.layout.centre(cell) + Vec2::X * aside, height), 0.06);
            commands.entity(entity).insert(Flight::new([-0.09, 0.08, -0.05, 0.0].map(sway)));
        }
    }
}

fn report_rest(flights: Query<(), With<Flight>>, mut at_rest: ResMut<AtRest>, mut wake: ResMut<Wake>) {
    if at_rest.set_if_neq(AtRest(flights.is_empty())) || !at_rest.0 {
        wake.keep();
    }
}
