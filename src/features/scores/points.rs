//! In the ending, the points of a win being counted up, or why it earns none.

use bevy::prelude::*;
use halma_ranking::{OPENING_ROUNDS, Win, points};
use halma_text::{Argument, say};

use super::results::Results;
use crate::{
    game::{ENDING, OpenMatch},
    services::{
        backlog::Backlog,
        frames::{Step, Wake},
        preferences::Preferences,
        server::Server,
    },
    ui::{
        Element, Navigate, Screen, View,
        widgets::{aside, plaque},
    },
};

const COUNTING_SECONDS: f32 = 1.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CountProgress>()
        .add_systems(OnExit(ENDING), |mut progress: ResMut<CountProgress>| progress.0 = 0.0);
    app.add_systems(Update, count_up.in_set(Step::React).run_if(in_state(ENDING)));
}

/// How far the points have been counted up, from 0 to 1.
#[derive(Resource, Default)]
struct CountProgress(f32);

fn count_up(
    mut progress: ResMut<CountProgress>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut wake: ResMut<Wake>,
) {
    if progress.0 < 1.0 {
        let step = if preferences.reduces_motion() { 1.0 } else { time.delta_secs() / COUNTING_SECONDS };
        progress.0 = (progress.0 + step).min(1.0);
        wake.keep();
    }
}

pub(super) fn describe(view: &View) -> Option<Element> {
    let (game, results) = (view.find::<OpenMatch>()?, view.get::<Results>());
    let win = Win::of(game.record()).ok()?;
    let why_none = if !game.is_ranked() {
        say!(no_points_unranked)
    } else if results.wins().any(|won| won.game.starts_with(game.name()) && *won.win == win) {
        let share = EaseFunction::QuadraticOut.sample_clamped(view.get::<CountProgress>().0);
        let so_far = (points(win.level) as f32 * share).round() as u32;
        let total = Argument::Amount(results.total() - points(win.level) + so_far);
        // An account may have more, from other devices.
        let total = match view.get::<Server>().user {
            Some(_) => say!(points_on_device, points = total),
            None => say!(points_in_all, points = total),
        };
        let total = view.find::<Backlog<Results>>().is_none().then_some(total);
        return Some(
            plaque(say!(points_gained, points = so_far), total)
                .on_tap(say!(scores), Navigate::To(Screen::Scores)),
        );
    } else if results.wins().any(|won| won.win.identity == win.identity) {
        say!(no_points_same_moves)
    } else if results.wins().any(|won| won.win.opening == win.opening) {
        say!(no_points_same_opening, rounds = OPENING_ROUNDS)
    } else {
        return None;
    };
    Some(aside(why_none).centred())
}
