//! Plays a piece's movement as one tween after another, so that even a slow frame skips no hop.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};
use halma_rules::Seat;

use super::{
    hurry::Hurry,
    pose::{Piece, Pose},
};
use crate::services::preferences::Preferences;

/// What the end of a leg is to the player.
#[derive(Clone, Copy)]
pub(super) enum Moment {
    /// A step ends, or a carried piece is dropped.
    Step,
    /// A hop lands, after this many others of its chain.
    Hop(usize),
    /// The player's own piece is down.
    Placed,
    /// A long chain ends.
    LongChain,
    /// A piece enters its target.
    Home,
    /// One of the winner's pieces leaps.
    Cheer,
}

/// A seat's piece has come to a [`Moment`] of its flight.
#[derive(Message)]
pub(super) struct MomentReached {
    pub(super) moment: Moment,
    pub(super) seat: Seat,
    pub(super) at: Vec2,
}

/// One stretch of a flight, which is played as one tween.
pub(super) struct Leg {
    to: Option<Pose>,
    seconds: f32,
    arc: f32,
    ease: EaseFunction,
    moments: Vec<Moment>,
}

impl Leg {
    pub(super) fn wait(seconds: f32) -> Self {
        Self { to: None, seconds, arc: 0.0, ease: EaseFunction::Linear, moments: Vec::new() }
    }

    pub(super) fn to(pose: Pose, seconds: f32) -> Self {
        Self { to: Some(pose), ..Self::wait(seconds) }
    }

    /// The small bounce of a piece finding its seat.
    pub(super) fn settle(rest: Pose) -> Self {
        Self::to(rest, 0.12).arcing(0.09)
    }

    pub(super) fn arcing(self, arc: f32) -> Self {
        Self { arc, ..self }
    }

    pub(super) fn eased(self, ease: EaseFunction) -> Self {
        Self { ease, ..self }
    }

    pub(super) fn ending_in(mut self, moments: impl IntoIterator<Item = Moment>) -> Self {
        self.moments.extend(moments);
        self
    }
}

/// The legs that a piece has yet to travel. Inserting a flight takes the piece on from wherever it is, and
/// abandons the last.
#[derive(Component)]
pub(crate) struct Flight {
    legs: VecDeque<Leg>,
    moments: Vec<Moment>,
    under_way: bool,
    /// Whether the flight shows a turn of the game.
    pub(super) is_move: bool,
}

impl Flight {
    pub(super) fn new(legs: impl IntoIterator<Item = Leg>) -> Self {
        Self { legs: legs.into_iter().collect(), moments: Vec::new(), under_way: false, is_move: false }
    }

    pub(super) fn of_move(legs: impl IntoIterator<Item = Leg>) -> Self {
        Self { is_move: true, ..Self::new(legs) }
    }
}

struct ArcLens {
    from: Pose,
    to: Pose,
    peak: f32,
}

impl Lens<Pose> for ArcLens {
    fn lerp(&mut self, mut pose: Mut<Pose>, t: f32) {
        *pose = Pose {
            at: self.from.at * (1.0 - t) + self.to.at * t,
            height: self.from.height.lerp(self.to.height, t) + 4.0 * self.peak * t * (1.0 - t),
            opacity: self.from.opacity.lerp(self.to.opacity, (3.0 * t).min(1.0)),
        };
    }
}

pub(super) fn fly(
    mut commands: Commands,
    mut pieces: Query<(Entity, &Piece, &Pose, &mut Flight, Option<&mut TweenAnim>)>,
    (preferences, hurry): (Res<Preferences>, Res<Hurry>),
    mut reached: MessageWriter<MomentReached>,
) {
    for (entity, &Piece { seat, .. }, &from, mut flight, tween) in &mut pieces {
        if let (true, Some(mut tween)) = (std::mem::replace(&mut flight.under_way, true), tween) {
            tween.speed = hurry.speed();
            continue;
        }
        reached.write_batch(flight.moments.drain(..).map(|moment| MomentReached {
            moment,
            seat,
            at: from.at,
        }));
        let Some(leg) = flight.legs.pop_front() else {
            commands.entity(entity).remove::<(Flight, TweenAnim)>();
            continue;
        };
        flight.moments = leg.moments;
        let length = Duration::from_secs_f32((leg.seconds * preferences.speed.stretch()).max(0.001));
        let to = leg.to.unwrap_or(from);
        // With reduced motion a piece shows itself at each stop in turn, and does not travel.
        let still = preferences.reduces_motion();
        let arc =
            if still { ArcLens { from: to, to, peak: 0.0 } } else { ArcLens { from, to, peak: leg.arc } };
        commands
            .entity(entity)
            .insert(TweenAnim::new(Tween::new(leg.ease, length, arc)).with_speed(hurry.speed()));
    }
}
