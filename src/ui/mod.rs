//! Elements, widgets, input and the theme. It knows no game.
//!
//! A screen is a function from a [`View`] of the state to an [`Element`]. That one description gives the nodes,
//! the order of the keyboard's focus, the keys, and what a screen reader hears.

pub(crate) mod access;
mod action;
mod brush;
pub(crate) mod contents;
pub(crate) mod dialog;
pub(crate) mod element;
pub(crate) mod explaining;
mod fetches;
pub(crate) mod fonts;
pub(crate) mod glyphs;
mod icon;
pub(crate) mod input;
mod language;
mod layers;
mod look;
mod notice;
mod pager;
pub(crate) mod pages;
mod paint;
mod places;
pub(crate) mod role;
mod shades;
mod text_field;
pub(crate) mod theme;
pub(crate) mod touchable;
mod transitions;
mod typing;
mod view;
pub(crate) mod viewport;
pub(crate) mod widgets;
pub(crate) mod wrapping;

use bevy::prelude::*;

pub(crate) use self::{
    action::Action,
    element::Element,
    icon::Icon,
    language::{DeviceLanguage, WordStore},
    pager::pager,
    places::{Behind, Dialog, Navigate, Question, Screen, Slot, Topic},
    typing::AskText,
    view::{AddViews, View, Views},
    viewport::Viewport,
};
pub(crate) use crate::platform::TextKind;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Dialog>().init_resource::<Topic>().add_message::<Navigate>();
    app.init_resource::<Views>().add_dialog(Dialog::QUESTION, dialog::question);
    app.add_dialog(Dialog::INTERRUPTION, |view| dialog::question(view).map(Element::unasked));
    app.add_plugins((fonts::plugin, viewport::plugin, input::plugin, notice::plugin, access::plugin));
    app.add_plugins((language::plugin, layers::plugin, transitions::plugin, typing::plugin));
    app.add_plugins((pages::plugin, shades::plugin, explaining::plugin));
}
