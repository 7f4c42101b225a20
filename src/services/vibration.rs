//! The tick that a phone gives to the hand.

use bevy::{ecs::system::NonSendMarker, prelude::*};

use super::{frames::Step, preferences::Preferences};
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Vibrate>().add_systems(Update, vibrate.in_set(Step::Show));
}

/// A request for one tick.
#[derive(Message, Clone, Copy)]
pub(crate) struct Vibrate;

fn vibrate(mut requests: MessageReader<Vibrate>, preferences: Res<Preferences>, _main_thread: NonSendMarker) {
    if requests.read().count() > 0 && !preferences.no_vibration && platform::can_vibrate() {
        platform::vibrate();
    }
}
