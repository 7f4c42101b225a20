//! The order of a frame, and drawing frames only while something happens.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityRequested,
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

/// A change takes this many frames to pass through state, layout and the renderer.
const FRAMES_TO_SETTLE: u32 = 4;
/// Shaders load in the background at the start, and nothing says when they are done.
const FRAMES_AT_START: u32 = 30;

const LONG_SLEEP: Duration = Duration::from_secs(24 * 60 * 60);
/// A screen reader's commands do not wake the game, so with one running it looks for them this often.
const SHORT_SLEEP: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    use Step::*;
    app.configure_sets(Update, (Input, Act, Decide, Apply, Navigate, React, Animate, Show).chain());
    app.insert_resource(sleeping_for(LONG_SLEEP));
    app.insert_resource(Wake { frames_left: FRAMES_AT_START, is_waiting: false });
    app.add_systems(First, |mut wake: ResMut<Wake>| wake.is_waiting = false);
    app.add_systems(Last, (ask_for_next_frame, listen_for_screen_reader));
}

/// The steps of a frame, in their order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// Pointers and keys become commands, and events on the board's cells.
    Input,
    /// Each feature obeys its commands, and makes requests of the game and of other features.
    Act,
    /// The library decides which game to open, and the server's news of tables is taken in.
    Decide,
    /// Requests change the match.
    Apply,
    /// Screens and dialogs change.
    Navigate,
    /// Features follow the match, save, and tell the board what to show.
    React,
    /// The board sets its pieces moving.
    Animate,
    /// The screen is brought up to date.
    Show,
}

/// Keeps the game drawing frames. Without it, the game sleeps until the next event.
#[derive(Resource)]
pub(crate) struct Wake {
    frames_left: u32,
    is_waiting: bool,
}

impl Wake {
    /// Call this on every frame in which something moves.
    pub(crate) fn keep(&mut self) {
        self.frames_left = self.frames_left.max(FRAMES_TO_SETTLE);
    }

    pub(crate) fn is_asleep(&self) -> bool {
        self.frames_left == 0
    }

    /// Call this on every frame that waits for work in the background. It draws nothing: the work wakes the game.
    pub(crate) fn wait(&mut self) {
        self.is_waiting = true;
    }

    /// Whether the game is asleep, and has nothing to finish before the player goes on.
    pub(crate) fn is_idle(&self) -> bool {
        self.is_asleep() && !self.is_waiting
    }
}

fn ask_for_next_frame(
    mut wake: ResMut<Wake>,
    mut window_events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut time: ResMut<Time<Virtual>>,
) {
    // Raw mouse motion also arrives while the pointer is over other windows.
    if window_events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).count() > 0 {
        wake.keep();
    }
    wake.frames_left = wake.frames_left.saturating_sub(1);
    if !wake.is_asleep() {
        redraw.write(RequestRedraw);
    }
    // The time spent asleep must not count towards the animation that ends it.
    time.set_max_delta(Duration::from_millis(if wake.is_asleep() { 16 } else { 250 }));
}

fn sleeping_for(length: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(length);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

fn listen_for_screen_reader(requested: Res<AccessibilityRequested>, mut settings: ResMut<WinitSettings>) {
    *settings = sleeping_for(if requested.get() { SHORT_SLEEP } else { LONG_SLEEP });
}
