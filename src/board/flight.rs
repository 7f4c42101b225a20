//! Plays a piece's movement as one tween after another, so that even a slow frame skips no hop.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::pieces::Pose;
use crate::services::{audio::PlaySound, preferences::Preferences};

pub(super) struct Leg {
    to: Option<Pose>,
    seconds: f32,
    arc: f32,
    ease: EaseFunction,
    landing: Option<PlaySound>,
}

impl Leg {
    pub(super) fn wait(seconds: f32) -> Self {
        Self { to: None, seconds, arc: 0.0, ease: EaseFunction::Linear, landing: None }
    }

    pub(super) fn to(pose: Pose, seconds: f32) -> Self {
        Self { to: Some(pose), ..Self::wait(seconds) }
    }

    /// The small bounce of a marble finding its seat.
    pub(super) fn settle(rest: Pose) -> Self {
        Self::to(rest, 0.1).arcing(0.09)
    }

    pub(super) fn arcing(self, arc: f32) -> Self {
        Self { arc, ..self }
    }

    pub(super) fn eased(self, ease: EaseFunction) -> Self {
        Self { ease, ..self }
    }

    pub(super) fn landing_with(self, sound: PlaySound) -> Self {
        Self { landing: Some(sound), ..self }
    }
}

/// Inserting one takes the piece on from wherever it is, and abandons the last.
#[derive(Component)]
pub(crate) struct Flight {
    legs: VecDeque<Leg>,
    landing: Option<PlaySound>,
    under_way: bool,
}

impl Flight {
    pub(super) fn new(legs: impl IntoIterator<Item = Leg>) -> Self {
        Self { legs: legs.into_iter().collect(), landing: None, under_way: false }
    }
}

struct Arc {
    from: Pose,
    to: Pose,
    peak: f32,
}

impl Lens<Pose> for Arc {
    fn lerp(&mut self, mut pose: Mut<Pose>, t: f32) {
        *pose = Pose {
            at: self.from.at.lerp(self.to.at, t),
            height: self.from.height.lerp(self.to.height, t) + 4.0 * self.peak * t * (1.0 - t),
            opacity: self.from.opacity.lerp(self.to.opacity, (3.0 * t).min(1.0)),
        };
    }
}

pub(super) fn fly(
    mut commands: Commands,
    mut pieces: Query<(Entity, &Pose, &mut Flight, Has<TweenAnim>)>,
    preferences: Res<Preferences>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (entity, &from, mut flight, tweening) in &mut pieces {
        if std::mem::replace(&mut flight.under_way, true) && tweening {
            continue;
        }
        sounds.write_batch(flight.landing.take());
        let Some(leg) = flight.legs.pop_front() else {
            commands.entity(entity).remove::<(Flight, TweenAnim)>();
            continue;
        };
        flight.landing = leg.landing;
        let length = Duration::from_secs_f32((leg.seconds * preferences.speed.stretch()).max(0.001));
        let to = leg.to.unwrap_or(from);
        // With reduced motion a piece shows itself at each stop in turn, and does not travel.
        let still = preferences.reduces_motion();
        let arc = if still { Arc { from: to, to, peak: 0.0 } } else { Arc { from, to, peak: leg.arc } };
        commands.entity(entity).insert(TweenAnim::new(Tween::new(leg.ease, length, arc)));
    }
}
