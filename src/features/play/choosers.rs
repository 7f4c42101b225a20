//! Changing the number of seats and the computers' level from a board that can seat different numbers.

use bevy::prelude::*;
use halma_match::{HeadStart, Match};
use halma_rules::Level;
use halma_text::{Phrase, names, say};

use super::commands::{PlayCommand, restart_action};
use crate::{
    game::{OpenMatch, Setup, levels, variants_on_board},
    ui::{
        Action, Dialog, Element, Navigate, View,
        dialog::titled,
        element::column,
        widgets::{button, chooser, entry, list, pickable, titled_detail},
    },
};

pub(super) const OPPONENTS: Dialog = Dialog("opponents");
pub(super) const LEVEL: Dialog = Dialog("level");
pub(super) const LADDER: Dialog = Dialog("all levels");

/// The number of seats in words: one person counts opponents, and friends count players.
fn headcount(setup: &Setup, seats: usize) -> Phrase {
    if setup.you().is_some() {
        say!(opponents, opponents = seats - 1)
    } else {
        say!(board_players, players = seats)
    }
}

pub(super) fn buttons(game: &OpenMatch) -> Vec<Element> {
    if !game.mode().allows_changing_players() || variants_on_board(game.variant()).count() == 1 {
        return Vec::new();
    }
    // Each choice starts from the usual position, and so would lose one that was set up.
    if HeadStart::of(game.game().start()).is_none() {
        return Vec::new();
    }
    let setup = Setup::of(game);
    let count = chooser(headcount(&setup, game.seats().count()), Navigate::Show(OPPONENTS));
    let list = if setup.level().is_some_and(|level| !level.is_named()) { LADDER } else { LEVEL };
    let level = chooser(setup.level().map_or(say!(level_mixed), names::level), Navigate::Show(list));
    let has_computer = setup.people() < game.seats().count();
    [count.id("seat_chooser".into())]
        .into_iter()
        .chain(has_computer.then(|| level.id("level_chooser".into())))
        .collect()
}

/// Starts again with the set-up that is offered. Picking what is being played just closes the list.
fn choose_action(game: &Match, offered: Setup) -> Action {
    if Setup::of(game) == offered {
        return Navigate::Close.into();
    }
    restart_action(game, PlayCommand::StartWith(offered))
}

fn option(game: &Match, name: Phrase, detail: Phrase, offered: Setup) -> Element {
    let line = pickable(entry().child(titled_detail(name.clone(), Some(detail))), Setup::of(game) == offered);
    line.on_tap(name, choose_action(game, offered))
}

/// What a game with so many seats is like.
fn seating_detail(seats: usize) -> Phrase {
    match seats {
        2 => say!(star2_detail),
        3 => say!(three_seats_detail),
        4 => say!(star4_detail),
        _ => say!(star6_detail),
    }
}

pub(super) fn opponents(view: &View) -> Option<Element> {
    let game = view.find::<OpenMatch>()?;
    let setup = Setup::of(game);
    let options = variants_on_board(game.variant()).map(|variant| {
        let people = setup.people().saturating_sub(variant.seat_count());
        let detail =
            if people > 0 { say!(leaves_people_out, people) } else { seating_detail(variant.seat_count()) };
        option(game, headcount(&setup, variant.seat_count()), detail, setup.with_variant(variant))
    });
    let title = if setup.you().is_some() { say!(opponents_title) } else { say!(players_title) };
    Some(titled(view, title, list(options)))
}

pub(super) fn named_levels(view: &View) -> Option<Element> {
    let game = view.find::<OpenMatch>()?;
    let setup = Setup::of(game);
    let line = |level| levels::line(view, &setup, level, choose_action(game, setup.with_level(level)));
    let all = button(None, say!(all_levels), Navigate::Show(LADDER));
    Some(titled(view, say!(level_title), column(8.0).child(list(Level::NAMED.map(line))).child(all)))
}

pub(super) fn all_levels(view: &View) -> Option<Element> {
    let game = view.find::<OpenMatch>()?;
    let setup = Setup::of(game);
    Some(levels::ladder(view, &setup, &|level| choose_action(game, setup.with_level(level))))
}
