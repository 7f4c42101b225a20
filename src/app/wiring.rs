//! Builds the app from Bevy's plugins, the layers and the features.

use bevy::{
    app::{TaskPoolOptions, TaskPoolPlugin},
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    transform::systems::StaticTransformOptimizations,
    ui::UiSystems,
};
use halma_protocol::Link;
use halma_text::{Language, say};

use super::{launch::Launch, navigation};
use crate::{
    board,
    features::{
        account, backup, help, lessons, library, picture, play, position, puzzles, review, scores, settings,
        setup, tables, title,
    },
    game, platform,
    services::{
        self,
        frames::Step,
        preferences::Preferences,
        server::{OpenPage, Server},
        speech::{Notices, Subject},
        storage::Storage,
    },
    ui,
};

/// Opens the game's window and plays until it is closed.
pub fn run(launch: Launch) -> AppExit {
    windowed_app(launch).run()
}

pub(super) fn windowed_app(mut launch: Launch) -> App {
    if launch.languages.is_empty() {
        launch.languages = platform::languages();
    }
    let mut task_pool_options = TaskPoolOptions::default();
    // One thread to think and one to paint, so that neither waits for the other.
    task_pool_options.async_compute.min_threads = 2;
    let title = Language::best_of(&launch.languages).text(&say!(app_name));
    let window = Window { title, ..platform::window() };
    let plugins = platform::bevy_plugins()
        .set(TaskPoolPlugin { task_pool_options })
        .set(WindowPlugin { primary_window: Some(window), ..default() });
    let mut app = App::new();
    app.add_plugins((plugins, services::audio::output, GamePlugin(launch), services::notifications::output));
    app.add_systems(Update, open_pages.in_set(Step::Show));
    app
}

fn open_pages(mut pages: MessageReader<OpenPage>, preferences: Res<Preferences>) {
    pages.read().for_each(|page| platform::open_page(page.address_in(preferences.language)));
}

/// The whole game, for an app that has Bevy's default plugins. By itself it is silent.
pub struct GamePlugin(pub Launch);

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        let launch = self.0.clone();
        app.insert_resource(Storage::new(launch.data_dir.clone()))
            .insert_resource(Server::new(launch.server.clone()))
            .insert_resource(ui::DeviceLanguage(Language::best_of(&launch.languages)));
        app.add_plugins((platform::plugin, platform::rendering));
        app.add_plugins((services::plugin, ui::plugin, board::plugin, game::plugin));
        app.add_plugins((
            account::plugin,
            backup::plugin,
            help::plugin,
            lessons::plugin,
            library::plugin,
            picture::plugin,
            play::plugin,
            position::plugin,
            puzzles::plugin,
            review::plugin,
            scores::plugin,
            settings::plugin,
            setup::plugin,
            tables::plugin,
            title::plugin,
        ));
        let resumes = launch.game.is_none() && launch.notice.is_none();
        navigation::install(app, resumes);
        if resumes {
            tables::resume(app);
        }
        match launch.link.clone() {
            Some(Link::Table(link)) => _ = app.world_mut().write_message(game::OpenTableLink(link)),
            Some(Link::Room(link)) => _ = app.world_mut().write_message(game::OpenRoom::Link(link)),
            _ => {}
        }
        if let Some(words) = launch.notice.clone() {
            app.world_mut().resource_mut::<Notices>().post(Subject::Opening, words);
        }
        app.world_mut().write_message_batch(launch.opening());
        app.insert_resource(launch);
    }

    fn finish(&self, app: &mut App) {
        // Finding what has not moved takes longer than moving a few hundred sprites, and the game has its own input.
        app.insert_resource(StaticTransformOptimizations::Disabled);
        app.configure_sets(PreUpdate, UiSystems::Focus.run_if(|| false));
        // Every system here takes microseconds; handing them to other threads costs more than it saves.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
