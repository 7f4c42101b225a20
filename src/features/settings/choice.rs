//! The message by which a control changes a setting.

use std::sync::Arc;

use bevy::prelude::*;
use halma_art::{Effect, Figure};

use crate::services::{audio::PlaySound, frames::Step, preferences::Preferences};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Choice>().add_systems(Update, apply.in_set(Step::Act));
}

/// The player has picked a value for a setting. It counts as their choice even if the setting had that value.
#[derive(Message, Clone)]
pub(super) struct Choice {
    /// The setting's name in `settings.ron`.
    pub(super) field: &'static str,
    change: Arc<dyn Fn(&mut Preferences) + Send + Sync>,
}

impl Choice {
    pub(super) fn new(
        field: &'static str,
        change: impl Fn(&mut Preferences) + Send + Sync + 'static,
    ) -> Self {
        Self { field, change: Arc::new(change) }
    }
}

/// Makes the [`Choice`] that sets a setting, as in `choose!(speed = Speed::Fast)`, or that flips a switch, as in
/// `choose!(!symbols)`.
macro_rules! choose {
    ($name:ident = $value:expr) => {{
        let value = $value;
        Choice::new(stringify!($name), move |preferences| preferences.$name = value)
    }};
    (!$name:ident) => {
        Choice::new(stringify!($name), |preferences| preferences.$name ^= true)
    };
}
pub(super) use choose;

fn apply(
    mut choices: MessageReader<Choice>,
    mut preferences: ResMut<Preferences>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for choice in choices.read() {
        let mut chosen = preferences.clone();
        (choice.change)(&mut chosen);
        if chosen.volume != preferences.volume {
            sounds.write(Effect::Hop(Figure::MARBLE).into());
        }
        preferences.set_if_neq(chosen);
    }
}
