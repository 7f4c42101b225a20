//! What a test needs to take the same course on any machine, and to know where it is.

use bevy::prelude::*;

pub use crate::game::choose_seeds;
use crate::{
    services::{jobs::Jobs, pictures::PictureCache, storage::Storage},
    ui::{Dialog, Screen, Views},
};

/// Waits for the engine's answers, the pictures and the writing of files. The next frame takes the results in.
pub fn finish_work(world: &World) {
    while world.resource::<Jobs>().are_computing() || world.resource::<PictureCache>().is_busy() {
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    finish_writing(world);
}

/// Waits until all that the game has saved is on the disk.
pub fn finish_writing(world: &World) {
    world.resource::<Storage>().handle().with(|_| ());
}

/// The screen's name in the code, and that of the dialog over it, which is empty if there is none.
pub fn place(world: &World) -> (String, &'static str) {
    (format!("{:?}", world.resource::<State<Screen>>().get()), world.resource::<State<Dialog>>().0)
}

/// The name in the code of every screen that the game has.
pub fn screens(world: &World) -> Vec<String> {
    world.resource::<Views>().screens().map(|screen| format!("{screen:?}")).collect()
}
