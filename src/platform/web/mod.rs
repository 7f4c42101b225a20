//! The browser: starts the game in a page, and keeps the page in step with it.

mod engine;
mod page;
mod storage;

use std::path::PathBuf;

use bevy::{
    app::{MainScheduleOrder, PanicHandlerPlugin, PluginGroupBuilder},
    diagnostic::FrameCount,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::*;

pub(crate) use self::{
    engine::{appraise, search},
    page::may_play_sound,
};
use super::Store;
use crate::{
    GameOptions, Launch, Screen, announcer::Announcement, frames::Wake, gallery::Gallery, inspect,
    viewport::SafeArea,
};

/// By this frame the first screen has been laid out, and has asked for all its pictures.
const FIRST_FULL_FRAME: u32 = 6;

/// Runs once the frame has decided whether to ask for another.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct AfterFrame;

/// Opens the game that the query string describes, or else the one that this tab had open.
#[wasm_bindgen]
pub fn start(variant: Option<String>, seats: Option<String>, position: Option<String>, seed: Option<String>) {
    std::panic::set_hook(Box::new(|panic| page::report_crash(&panic.to_string())));
    let launch = match (GameOptions { variant, seats, position, seed }).record() {
        Ok(game) => Launch { game, resume: page::open_game(), ..default() },
        Err(why) => {
            Launch { notice: Some(format!("This link does not describe a game ({why}).")), ..default() }
        }
    };
    if launch.notice.is_some() {
        page::set_open_game(None);
    }
    crate::run(launch);
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        page::report_crash(&format!("{:?} error in the renderer. {}", error.ty, error.description));
        RenderErrorPolicy::StopRendering
    }));
    app.add_systems(Startup, watch_safe_area).add_systems(PreUpdate, follow_safe_area);
    app.add_systems(OnExit(Screen::Board), || page::set_open_game(None));
    app.add_systems(Last, (announce, raise_curtain));
    if page::is_inspected() {
        app.add_systems(AfterFrame, describe_screen);
        app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Last, AfterFrame);
    }
}

pub(crate) fn window() -> Window {
    Window {
        title: super::TITLE.to_owned(),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // The page sets the real size. The default one exceeds some phones' texture limit.
        resolution: (320, 320).into(),
        // Leaves the browser its own keys, such as reload and zoom.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub(crate) fn adjust_plugins(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    // It would replace the hook that tells the player.
    plugins.disable::<PanicHandlerPlugin>()
}

pub(crate) fn store(_data_dir: Option<PathBuf>) -> Box<dyn Store> {
    Box::new(storage::LocalStorage)
}

/// Gives the browser a turn, which merely yielding to the executor does not.
pub(crate) async fn breathe() {
    page::next_turn().await;
}

/// The margins can change while the game sleeps, as when a phone is turned end over end.
fn watch_safe_area(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    // Sending fails only once the game has ended.
    let wake = Closure::<dyn Fn()>::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp));
    page::watch_safe_area(&wake.into_js_value());
}

fn follow_safe_area(mut safe_area: ResMut<SafeArea>, mut wake: ResMut<Wake>) {
    if let [left, right, top, bottom] = page::safe_area()[..]
        && safe_area.set_if_neq(SafeArea { left, right, top, bottom })
    {
        wake.keep();
    }
}

fn announce(mut announcements: MessageReader<Announcement>) {
    for Announcement(words) in announcements.read() {
        page::announce(words);
    }
}

fn raise_curtain(frame: Res<FrameCount>, gallery: Res<Gallery>, mut raised: Local<bool>) {
    if !*raised && frame.0 >= FIRST_FULL_FRAME && !gallery.is_painting() {
        *raised = true;
        page::raise_curtain();
    }
}

fn describe_screen(world: &mut World) {
    let snapshot = inspect::snapshot(world);
    page::show_inspector(&serde_json::to_string(&snapshot).expect("a snapshot is plain data"));
}
