//! Halma and Chinese Checkers on Bevy. Every platform's launcher calls [`run`].

mod ai;
mod animation;
mod announcer;
mod audio;
mod board;
mod errands;
mod frames;
mod gallery;
mod game;
mod input;
#[doc(hidden)]
pub mod inspect;
mod launch;
mod learning;
mod online;
mod pieces;
mod platform;
mod records;
mod scores;
mod storage;
mod ui;
mod viewport;

use bevy::{
    app::{TaskPoolOptions, TaskPoolPlugin},
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    render::RenderPlugin,
};

pub use launch::{GameOptions, Launch, OptionError};

/// Opens the game's window and plays until it is closed.
pub fn run(launch: Launch) -> AppExit {
    let mut app = App::new();
    app.add_plugins((
        bevy_plugins(),
        bevy_kira_audio::AudioPlugin,
        GamePlugin(launch),
        online::browser_plugin,
    ));
    app.run()
}

fn bevy_plugins() -> bevy::app::PluginGroupBuilder {
    let mut task_pool_options = TaskPoolOptions::default();
    // One thread to think and one to paint, so that neither waits for the other.
    task_pool_options.async_compute.min_threads = 2;
    let plugins = DefaultPlugins
        .set(TaskPoolPlugin { task_pool_options })
        .set(WindowPlugin { primary_window: Some(platform::window()), ..default() })
        // The game sleeps when idle, so a pipeline that was finished later would never be seen.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    platform::adjust_plugins(plugins)
}

/// The whole game, for an app that has Bevy's default plugins. It is silent without `bevy_kira_audio`'s.
pub struct GamePlugin(pub Launch);

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.0.clone()).init_state::<Screen>();
        app.configure_sets(Update, (Step::Input, Step::Act, Step::Game, Step::React, Step::Show).chain());
        app.add_plugins((
            frames::plugin,
            viewport::plugin,
            gallery::plugin,
            platform::plugin,
            storage::plugin,
        ));
        app.add_plugins((game::plugin, ai::plugin, input::plugin, board::plugin, pieces::plugin));
        app.add_plugins((errands::plugin, scores::plugin, online::plugin, learning::plugin, records::plugin));
        app.add_plugins((animation::plugin, audio::plugin, announcer::plugin, ui::plugin));
    }

    fn finish(&self, app: &mut App) {
        // Every system here takes microseconds; handing them to other threads costs more than it saves.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Title,
    Setup,
    Board,
    Help,
    Lessons,
    Games,
    Scores,
}

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Pointers and keys become gestures and actions.
    Input,
    /// Gestures, actions and the computer's answers become requests.
    Act,
    /// Requests change the game.
    Game,
    /// Animation, sound and storage follow the game.
    React,
    /// The screen is brought up to date.
    Show,
}
