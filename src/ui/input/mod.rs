//! Turns the mouse, fingers and keys into the actions of controls, and passes on what is for the canvas.
//!
//! It replays the window's events in order, where Bevy's picking looks once a frame, so that no tap is lost in a
//! slow frame.

mod double_tap;
mod focus;
mod gestures;
mod keys;
mod routing;
mod scrolling;
mod sheets;
mod surfaces;

use bevy::prelude::*;

pub(crate) use self::{
    focus::{CanvasStroke, Focus},
    gestures::Gesture,
    keys::Typed,
    routing::{CanvasCursor, CanvasGesture, Pointing},
    scrolling::Scroll,
    sheets::SheetAside,
    surfaces::Surfaces,
};
use super::touchable::Stroke;
use crate::services::frames::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Gesture>().add_message::<Stroke>().add_message::<Scroll>();
    app.add_message::<CanvasGesture>().add_message::<CanvasStroke>().add_message::<Typed>();
    app.init_resource::<Pointing>().init_resource::<CanvasCursor>().init_resource::<Focus>();
    app.init_resource::<sheets::Pull>().init_resource::<SheetAside>();
    app.add_systems(PostUpdate, sheets::slide.before(bevy::ui::UiSystems::Layout));
    let pointers = (gestures::recognise, routing::route, routing::show_cursor).chain();
    let keyboard = (keys::read_keys, focus::follow_layer, focus::steer).chain();
    app.add_systems(Update, (pointers, keyboard, scrolling::scroll).chain().in_set(ReadInput));
    app.configure_sets(Update, ReadInput.in_set(Step::Input));
}

/// The systems that read input. After them, the canvas has been sent its gestures and keys.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ReadInput;
