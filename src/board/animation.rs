//! Decides which pieces move for each cue and each change of the model.

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, TweeningPlugin};
use halma_art::{Effect, Layout, Perspective};

use super::{
    flight::{Flight, Leg, MomentReached, fly},
    glide::BoardGlided,
    leaving,
    model::{AtRest, BoardModel, Cue},
    paths,
    pieces::PiecesSpawned,
    pose::{Hold, Leaving, Piece, Pose},
    root::wood_is_painted,
    rotated_wood,
    selection::{Pointer, Selection},
    turning::{self, Turning},
    view::BoardView,
};
use crate::services::{
    audio::PlaySound,
    frames::{Step, Wake},
    preferences::Preferences,
    vibration::Vibrate,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TweeningPlugin).add_message::<MomentReached>();
    app.configure_sets(Update, AnimationSystem::AnimationUpdate.in_set(Step::Show));
    let follow = (roll_into_place, follow_model, follow_selection, shake_refused, leaving::send_off).chain();
    let play = (
        turning::prepare,
        turning::turn,
        rotated_wood::show,
        fly.run_if(wood_is_painted.or_else(any_with_component::<Turning>)),
        leaving::clear_away,
        report_rest,
    )
        .chain();
    let all = (follow, play).chain().in_set(Step::Animate).after(PiecesSpawned);
    app.add_systems(Update, all.run_if(resource_exists::<BoardView>));
    app.add_systems(PostUpdate, turning::draw_back.after(BoardGlided).before(TransformSystems::Propagate));
}

fn roll_into_place(
    mut commands: Commands,
    pieces: Query<(Entity, &Piece), Added<Piece>>,
    (model, view): (Res<BoardModel>, Res<BoardView>),
    mut sounds: MessageWriter<PlaySound>,
) {
    if let Some((entity, piece)) = pieces.single().ok().filter(|_| model.is_editable) {
        commands.entity(entity).insert(paths::set_down(view.layout(), piece.cell));
        return;
    }
    for (entity, piece) in &pieces {
        commands.entity(entity).insert(paths::roll_in(view.layout(), piece.cell));
    }
    if !pieces.is_empty() && !model.is_scenery {
        sounds.write(Effect::SetUp(view.perspective().figure()).into());
    }
}

type Pieces<'w, 's> = Query<'w, 's, (Entity, &'static mut Piece, &'static mut Hold), Without<Leaving>>;

fn follow_model(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut pieces: Pieces,
    (model, view): (Res<BoardModel>, Res<BoardView>),
    mut sounds: MessageWriter<PlaySound>,
) {
    let layout = view.layout();
    for cue in cues.read() {
        for (entity, mut piece, mut hold) in &mut pieces {
            let flight = match cue {
                Cue::Travel(route) if piece.cell == route[0] => {
                    piece.cell = route[route.len() - 1];
                    paths::travel(layout, &piece, route, std::mem::replace(&mut *hold, Hold::None))
                }
                &Cue::Replay(seat)
                    if let Some(route) =
                        model.trail(seat).filter(|route| route.last() == Some(&piece.cell)) =>
                {
                    *hold = Hold::None;
                    paths::replay(layout, &piece, route)
                }
                &Cue::Celebrate(seat) if piece.seat == seat => paths::ripple(layout, &piece),
                _ => continue,
            };
            commands.entity(entity).insert(flight);
        }
    }
    if model.is_changed() && rearrange(&mut commands, &mut pieces, &model, layout) && !model.is_scenery {
        sounds.write(Effect::Lift(view.perspective().figure()).into());
    }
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
        let Some(cell) = own.min_by_key(|&cell| layout.board().distance(cell, piece.cell)) else {
            continue;
        };
        unclaimed.retain(|&(other, _)| other != cell);
        (piece.cell, *hold) = (cell, Hold::None);
        commands.entity(entity).insert(paths::glide(layout, cell));
    }
    any
}

fn follow_selection(
    mut commands: Commands,
    mut pieces: Query<(Entity, &Piece, &mut Hold, &mut Pose), Without<Leaving>>,
    (selection, pointer): (Res<Selection>, Res<Pointer>),
    view: Res<BoardView>,
) {
    for (entity, piece, mut hold, mut pose) in &mut pieces {
        let at = view.layout().centre(piece.cell);
        let (wanted, leg) = match pointer.carried_to {
            _ if selection.piece != Some(piece.cell) => (Hold::None, Some(Leg::to(Pose::resting(at), 0.14))),
            None => (Hold::Lifted, Some(Leg::to(Pose::above(at, Perspective::LIFT), 0.14))),
            Some(hand) => {
                // It passes over destinations, which show through it.
                pose.set_if_neq(Pose { opacity: 0.7, ..Pose::above(hand, 0.9) });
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
    (mut sounds, mut ticks): (MessageWriter<PlaySound>, MessageWriter<Vibrate>),
    pieces: Query<(Entity, &Piece, &Hold)>,
    view: Res<BoardView>,
    preferences: Res<Preferences>,
) {
    for cue in cues.read() {
        let &Cue::Shake(cell) = cue else { continue };
        sounds.write(Effect::Refusal.into());
        ticks.write(Vibrate);
        let refused = pieces.iter().find(|(_, piece, _)| piece.cell == cell);
        if let Some((entity, _, &hold)) = refused.filter(|_| !preferences.reduces_motion()) {
            commands.entity(entity).insert(paths::shake(view.layout(), cell, hold));
        }
    }
}

type Moving = Or<(With<Flight>, With<Turning>)>;

fn report_rest(
    (moving, pieces): (Query<(), Moving>, Query<&Piece>),
    model: Res<BoardModel>,
    mut at_rest: ResMut<AtRest>,
    mut wake: ResMut<Wake>,
) {
    let is_still = moving.is_empty() && pieces.iter().all(|piece| model.has_seat(piece.seat));
    if at_rest.set_if_neq(AtRest(is_still)) || !at_rest.0 {
        wake.keep();
    }
}
