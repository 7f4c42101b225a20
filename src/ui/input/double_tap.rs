//! Keeps the second half of a double tap from pressing whatever the first has brought up under the finger.

use std::time::Duration;

use bevy::prelude::*;

use crate::ui::contents::LayerKey;

const INTERVAL: Duration = Duration::from_millis(450);
/// Events carry no time, so where frames are slow, taps this few frames apart may have been quick ones.
const FRAMES: u32 = 3;
/// How far apart the two halves may land, in logical pixels.
const FINGER_SPREAD: f32 = 28.0;
const MOUSE_SPREAD: f32 = 8.0;

/// The layer, and the control's id if the tap was on one.
pub(super) type Target = (LayerKey, Option<String>);

/// The latest tap on a control, while another could still make it a double one.
#[derive(Default)]
pub(super) struct LastTap(Option<Tap>);

struct Tap {
    at: Vec2,
    target: Target,
    age: Duration,
    frames: u32,
}

impl LastTap {
    pub(super) fn set(&mut self, at: Vec2, target: Target) {
        self.0 = Some(Tap { at, target, age: Duration::ZERO, frames: 0 });
    }

    /// Ages the tap by one frame, and returns whether it still matters.
    pub(super) fn grow_older(&mut self, by: Duration) -> bool {
        self.0.iter_mut().for_each(|tap| (tap.age, tap.frames) = (tap.age + by, tap.frames + 1));
        self.0.take_if(|tap| tap.age >= INTERVAL && tap.frames > FRAMES);
        self.0.is_some()
    }

    /// Whether a press is the second half of a double tap whose first half was on something else.
    pub(super) fn spills_onto(&self, at: Vec2, finger: bool, target: &Target) -> bool {
        let spread = if finger { FINGER_SPREAD } else { MOUSE_SPREAD };
        self.0.as_ref().is_some_and(|tap| tap.at.distance(at) <= spread && tap.target != *target)
    }
}
