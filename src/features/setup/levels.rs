//! The way to all ten levels, and the one that the player's rating suggests.

use bevy::prelude::*;
use halma_text::{names, say};

use super::editing::{SetupCommand, current};
use crate::{
    game::{Ratings, levels},
    ui::{
        Dialog, Element, Navigate, View,
        dialog::closing,
        element::{label, row},
        theme::{GOLD, RADIUS, TAP},
        widgets::chooser,
    },
};

pub(super) const LADDER: Dialog = Dialog("set-up levels");

/// The buttons for all levels and for the suggested one, or `None` if only people play.
pub(super) fn opener(view: &View) -> Option<Element> {
    let setup = Some(current(view)).filter(|setup| setup.people() < setup.seats().len())?;
    let suggestion = view.get::<Ratings>().suggestion(setup).map(|level| {
        let words = say!(level_suggested, level = names::level(level));
        let face = row(0.0).centred().height(px(TAP + 2.0)).padding(10.0, 0.0).fill(Color::NONE, RADIUS);
        let is_taken = setup.level() == Some(level);
        face.child(label(words.clone(), 14.0).bold().ink(GOLD))
            .outlined(GOLD.with_alpha(if is_taken { 0.0 } else { 0.6 }), 1.0)
            .on_tap(words, SetupCommand::Edit(setup.with_level(level)))
            .chosen(is_taken)
    });
    let all = chooser(say!(all_levels), Navigate::Show(LADDER)).padding(10.0, 0.0);
    Some(row(6.0).wrapping().children([all].into_iter().chain(suggestion).map(Element::stretch)))
}

pub(super) fn describe(view: &View) -> Option<Element> {
    let setup = current(view);
    Some(levels::ladder(view, setup, &|level| closing(SetupCommand::Edit(setup.with_level(level)))))
}
