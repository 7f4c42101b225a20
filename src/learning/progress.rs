//! The lessons that the player has done, and their best solo crossings.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use halma_rules::{Outcome, Position, Variant};

use crate::{
    Screen, Step,
    game::{GameEvent, Session},
    storage::Clerk,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_game.run_if(in_state(Screen::Board)), save).chain().in_set(Step::React));
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub(crate) lessons_offered: bool,
    pub(crate) lessons_done: BTreeSet<String>,
    /// The fewest moves, by variant.
    pub(crate) crossings: BTreeMap<String, u32>,
}

/// Every star is the same to an army that is alone on it.
fn course(variant: Variant) -> String {
    if variant.is_star() { Variant::Star2 } else { variant }.to_string()
}

impl Progress {
    pub(crate) fn best_crossing(&self, variant: Variant) -> Option<u32> {
        self.crossings.get(&course(variant)).copied()
    }

    /// The best of both.
    pub(crate) fn with(mut self, other: Self) -> Self {
        self.lessons_offered |= other.lessons_offered;
        self.lessons_done.extend(other.lessons_done);
        for (course, moves) in other.crossings {
            self.crossings.entry(course).and_modify(|best| *best = moves.min(*best)).or_insert(moves);
        }
        self
    }
}

fn follow_game(mut events: MessageReader<GameEvent>, session: Res<Session>, mut progress: ResMut<Progress>) {
    // A crossing that the computer made, or that came finished in a file, is not the player's.
    let by_hand =
        events.read().any(|event| matches!(event, GameEvent::Moved { seat, .. } if session.is_person(*seat)));
    if !session.is_changed() {
        return;
    }
    let crossed = by_hand
        && session.is_play()
        && *session.game().start() == Position::solo(session.variant())
        && matches!(session.outcome(), Some(Outcome::Win { .. }));
    let crossing = crossed.then(|| (course(session.variant()), session.game().turns().len() as u32));
    // Whoever has reached a board has taken the offer of lessons, or passed it by.
    let news = Progress { lessons_offered: true, crossings: crossing.into_iter().collect(), ..default() };
    let improved = progress.clone().with(news);
    progress.set_if_neq(improved);
}

fn save(progress: Res<Progress>, clerk: Res<Clerk>) {
    if progress.is_changed() && !progress.is_added() {
        clerk.save_progress(progress.clone());
    }
}
