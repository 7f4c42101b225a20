//! Plays out the moves that have come in a link. The game has them already, so only the board is behind.

use bevy::prelude::*;

use crate::{
    board::{AtRest, Cue},
    game::{MatchEvent, OpenMatch},
};

/// How many of the latest turns the board has yet to show.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Recap(pub(super) usize);

pub(super) fn follow_match(
    mut events: MessageReader<MatchEvent>,
    game: Res<OpenMatch>,
    mut recap: ResMut<Recap>,
) {
    for event in events.read() {
        match event {
            MatchEvent::Started => recap.0 = game.catch_up().turns.min(game.recent_turns().len()),
            MatchEvent::Applied(_) => _ = recap.set_if_neq(Recap(0)),
            _ => {}
        }
    }
}

pub(super) fn show_next(
    (game, at_rest): (Res<OpenMatch>, Res<AtRest>),
    mut recap: ResMut<Recap>,
    mut cues: MessageWriter<Cue>,
) {
    if at_rest.0 && recap.0 > 0 {
        recap.0 -= 1;
        cues.write_batch(game.recent_turns().get(recap.0).map(|turn| Cue::Travel(turn.route.clone())));
    }
}
