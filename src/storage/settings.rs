//! What the player has chosen.

use bevy::prelude::Resource;
use halma_rules::{Level, Variant};
use serde::{Deserialize, Serialize};

use crate::{game::Setup, platform};

#[derive(Resource, Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// From 0 to 100.
    pub(crate) volume: u8,
    pub(crate) speed: Speed,
    /// A finger's first tap on a destination shows the route, and a second makes the move.
    pub(crate) confirm_taps: bool,
    pub(super) symbols: bool,
    pub(super) large_text: bool,
    pub(super) coordinates: bool,
    pub(super) camp_nearest: bool,
    /// Until the player chooses, it follows the system.
    pub(super) reduced_motion: Option<bool>,
    /// How each game was last set up.
    pub(super) halma: Setup,
    pub(super) star: Setup,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Speed {
    Relaxed,
    Normal,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Switch {
    Symbols,
    LargeText,
    Coordinates,
    CampNearest,
    ReducedMotion,
}

impl Speed {
    /// Multiplies the length of every animation.
    pub(crate) fn stretch(self) -> f32 {
        match self {
            Self::Relaxed => 1.6,
            Self::Normal => 1.0,
            Self::Fast => 0.5,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 80,
            speed: Speed::Normal,
            confirm_taps: false,
            symbols: false,
            large_text: false,
            coordinates: false,
            camp_nearest: false,
            reduced_motion: None,
            halma: Setup::against(Variant::Halma8, Level::Easy),
            star: Setup::against(Variant::Star2, Level::Easy),
        }
    }
}

impl Settings {
    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        match switch {
            Switch::Symbols => self.symbols,
            Switch::LargeText => self.large_text,
            Switch::Coordinates => self.coordinates,
            Switch::CampNearest => self.camp_nearest,
            Switch::ReducedMotion => self.reduced_motion.unwrap_or_else(platform::prefers_reduced_motion),
        }
    }

    pub(crate) fn flip(&mut self, switch: Switch) {
        let on = !self.is_on(switch);
        match switch {
            Switch::Symbols => self.symbols = on,
            Switch::LargeText => self.large_text = on,
            Switch::Coordinates => self.coordinates = on,
            Switch::CampNearest => self.camp_nearest = on,
            Switch::ReducedMotion => self.reduced_motion = Some(on),
        }
    }

    /// The latest set-up of the game that `variant` belongs to.
    pub(crate) fn setup(&self, variant: Variant) -> &Setup {
        if variant.is_star() { &self.star } else { &self.halma }
    }

    pub(crate) fn remember(&mut self, setup: &Setup) {
        *(if setup.variant().is_star() { &mut self.star } else { &mut self.halma }) = setup.clone();
    }

    /// Takes over whatever differs between `before` and `now`.
    pub(super) fn with_changes(self, before: &Self, now: &Self) -> Self {
        fn merge<T: PartialEq + Clone>(own: T, before: &T, now: &T) -> T {
            if before == now { own } else { now.clone() }
        }
        Self {
            volume: merge(self.volume, &before.volume, &now.volume),
            speed: merge(self.speed, &before.speed, &now.speed),
            confirm_taps: merge(self.confirm_taps, &before.confirm_taps, &now.confirm_taps),
            symbols: merge(self.symbols, &before.symbols, &now.symbols),
            large_text: merge(self.large_text, &before.large_text, &now.large_text),
            coordinates: merge(self.coordinates, &before.coordinates, &now.coordinates),
            camp_nearest: merge(self.camp_nearest, &before.camp_nearest, &now.camp_nearest),
            reduced_motion: merge(self.reduced_motion, &before.reduced_motion, &now.reduced_motion),
            halma: merge(self.halma, &before.halma, &now.halma),
            star: merge(self.star, &before.star, &now.star),
        }
    }
}
