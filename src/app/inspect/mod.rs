//! What is on screen, for tests that play through real input. Points are in the window's logical pixels.
//!
//! A page has the [`Snapshot`] as `window.halmaInspector`, whose fields stay. The rest is not a supported interface.

mod board;
mod calendar;
mod clipboard;
mod covering;
mod lettering;
mod notifications;
mod repeatable;
mod screen;
mod sprites;

pub use self::{
    board::Board,
    calendar::choose_today,
    clipboard::paste_position,
    covering::covered,
    lettering::{choose_language, choose_large_text, letter_sizes, undrawn},
    notifications::{Permission, choose_permission, notifications},
    repeatable::{choose_seeds, finish_work, finish_writing, place, screens},
    screen::{Button, Snapshot, snapshot},
    sprites::{Drawn, lagging, paint_roughly, pictures, sprites},
};
