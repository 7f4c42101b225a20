//! The pieces of a seat that has finished: they cheer, and leave the board.

use bevy::prelude::*;
use halma_art::Effect;

use super::{
    flight::Flight,
    model::BoardModel,
    paths,
    pieces::Shadow,
    pose::{Leaving, Piece},
    view::BoardView,
};
use crate::services::audio::PlaySound;

/// Sends a finished army off the board, once the move that finished it has landed.
pub(super) fn send_off(
    mut commands: Commands,
    pieces: Query<(Entity, &Piece, Has<Flight>), Without<Leaving>>,
    (model, view): (Res<BoardModel>, Res<BoardView>),
    mut sounds: MessageWriter<PlaySound>,
) {
    let finished = || pieces.iter().filter(|(_, piece, _)| !model.has_seat(piece.seat));
    if finished().next().is_some() && finished().all(|(.., is_flying)| !is_flying) {
        sounds.write(Effect::LongChain.into());
        for (entity, piece, _) in finished() {
            commands.entity(entity).insert((Leaving, paths::leave(view.layout(), piece)));
        }
    }
}

type Gone = (With<Leaving>, Without<Flight>);

pub(super) fn clear_away(mut commands: Commands, gone: Query<(Entity, &Shadow), Gone>) {
    for (entity, shadow) in &gone {
        commands.entity(entity).despawn();
        commands.entity(shadow.0).despawn();
    }
}
