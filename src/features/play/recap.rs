//! Plays out the moves that have come in a link. The game has them already, so only the board is behind.

use bevy::prelude::*;

use crate::{
    board::{AtRest, Cue},
    game::{MatchEvent, OpenMatch},
};

/// How far the board has got in showing the turns that the player has missed.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Recap {
    /// How many of the latest turns the board has yet to begin.
    pub(super) unseen: usize,
    /// Whether the turn before those is being played out.
    is_moving: bool,
}

impl Recap {
    /// How many turns ago the one was that is being played out, or is about to be.
    pub(super) fn turn_in_view(&self) -> Option<usize> {
        self.unseen.checked_sub(usize::from(!self.is_moving))
    }
}

pub(super) fn follow_match(
    mut events: MessageReader<MatchEvent>,
    game: Res<OpenMatch>,
    mut recap: ResMut<Recap>,
) {
    for event in events.read() {
        match event {
            MatchEvent::Started => {
                *recap =
                    Recap { unseen: game.catch_up().turns.min(game.recent_turns().len()), is_moving: false }
            }
            MatchEvent::Applied(_) => _ = recap.set_if_neq(default()),
            _ => {}
        }
    }
}

pub(super) fn show_next(
    (game, at_rest): (Res<OpenMatch>, Res<AtRest>),
    mut recap: ResMut<Recap>,
    mut cues: MessageWriter<Cue>,
) {
    if at_rest.0 {
        let next = recap.unseen.checked_sub(1);
        recap.set_if_neq(Recap { unseen: next.unwrap_or(0), is_moving: next.is_some() });
        let turn = next.and_then(|age| game.recent_turns().get(age));
        cues.write_batch(turn.map(|turn| Cue::Travel(turn.route.clone())));
    }
}
