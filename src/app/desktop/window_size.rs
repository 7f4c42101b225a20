//! `window.ron`: the size that the player last gave the window. It belongs to one machine, so no backup has it.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};
use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use crate::{
    platform::monitors::{WindowState, window_state},
    services::{
        format::Format,
        frames::{Step, Wake},
        storage::Storage,
    },
};

const NAME: &str = "window";
/// This long after a resize, a drag is over, and the system has said whether the window is maximised.
const SETTLES_IN: Duration = Duration::from_millis(500);
/// The side of the largest picture that every driver can draw.
const LONGEST_SIDE: u32 = 8192;

/// The window's size in logical pixels. A maximised window keeps the size that it had before.
#[derive(Resource, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct WindowSize {
    version: u32,
    width: u32,
    height: u32,
    maximised: bool,
}

impl WindowSize {
    fn of(window: &Window) -> Self {
        let UVec2 { x: width, y: height } = window.size().round().as_uvec2();
        Self { version: Self::VERSION, width, height, maximised: false }
    }
}

impl Format for WindowSize {
    const VERSION: u32 = 1;
    type Content = Self;

    fn description() -> Phrase {
        say!(file_window)
    }

    fn into_content(self) -> Option<Self> {
        let [width, height] = [self.width, self.height].map(|side| side.min(LONGEST_SIDE));
        (width > 0 && height > 0).then_some(Self { width, height, ..self })
    }
}

/// Gives the window its stored size, and stores each new one.
pub fn remember_window_size(app: &mut App) {
    let stored = Storage::at_start(app, |files| files.load::<WindowSize>(NAME));
    let world = app.world_mut();
    let mut windows = world.query_filtered::<&mut Window, With<PrimaryWindow>>();
    let Ok(mut window) = windows.single_mut(world) else { return };
    if let Some(WindowSize { width, height, maximised, .. }) = stored {
        window.resolution.set(width as f32, height as f32);
        if maximised {
            window.set_maximized(true);
        }
    }
    let size = stored.unwrap_or(WindowSize::of(&window));
    app.insert_resource(size).add_systems(Update, save.in_set(Step::React));
}

fn save(
    mut events: MessageReader<WindowEvent>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    (time, mut due): (Res<Time<Real>>, Local<Option<Duration>>),
    (mut size, storage): (ResMut<WindowSize>, Res<Storage>),
    mut wake: ResMut<Wake>,
    main_thread: NonSendMarker,
) {
    for event in events.read() {
        match event {
            WindowEvent::WindowResized(_) => *due = Some(time.elapsed() + SETTLES_IN),
            WindowEvent::WindowCloseRequested(_) => *due = due.and(Some(Duration::ZERO)),
            _ => {}
        }
    }
    match *due {
        None => return,
        Some(due) if time.elapsed() < due => return wake.keep(),
        Some(_) => *due = None,
    }
    let (entity, window) = *window;
    let now = match window_state(entity, window, &main_thread) {
        WindowState::Free => WindowSize::of(window),
        WindowState::Maximised => WindowSize { maximised: true, ..*size },
        WindowState::FullScreen | WindowState::Minimised => return,
    };
    if size.set_if_neq(now) {
        storage.queue(move |files| {
            // A newer game may have written it since the start.
            files.load::<WindowSize>(NAME);
            files.save(NAME, &now);
        });
    }
}
