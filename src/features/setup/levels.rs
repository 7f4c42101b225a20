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
        theme::{ACCENT, CLEAR, OUTLINE, ROUND, SMALL, TAP},
        widgets::chooser,
    },
};

pub(super) const LADDER: Dialog = Dialog("set-up levels");

/// The buttons for all levels and for the suggested one, or `None` if only people play.
pub(super) fn opener(view: &View) -> Option<Element> {
    let setup = Some(current(view)).filter(|setup| setup.people() < setup.seats().len())?;
    let suggestion = view.get::<Ratings>().suggestion(setup).map(|level| {
        let words = say!(level_suggested, level = names::level(level));
        let face = row(0.0).centred().height(px(TAP)).padding(10.0, 0.0).fill(CLEAR, ROUND);
        let is_taken = setup.level() == Some(level);
        face.child(label(words.clone(), SMALL).bold().ink(ACCENT))
            .outlined(if is_taken { CLEAR } else { OUTLINE }, 1.0)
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
