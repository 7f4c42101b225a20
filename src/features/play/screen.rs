//! The panel of a match: whose turn it is, how the race stands, and the latest moves.

use bevy::prelude::*;
use halma_match::{Command, Match};
use halma_rules::Seat;
use halma_text::{Phrase, names, say};

use super::{
    choosers,
    commands::{PlayCommand, resigning},
    commentary::impasse,
    hint::{CancelHint, Hint},
    menu::MENU,
    seats::Cards,
};
use crate::{
    board::{
        Selection,
        diagram::piece,
        panel::{self, Panel, Room},
    },
    game::{OpenMatch, Playback, PlayedTurn, Request, menu, race::par, words},
    ui::{
        Action, Element, Icon, View,
        element::{column, icon, label, row},
        theme::{GOLD, INK, MUTED},
        touchable::Stroke,
        widgets::{self, button, enabled_if, golden, tool},
    },
};

const LINE: f32 = 28.0;

pub(super) fn describe(view: &View) -> Element {
    let (game, hint, room) = (view.get::<OpenMatch>(), view.get::<Hint>(), panel::room(view));
    let in_flight = computer_in_flight(view, game);
    let cards = Cards::fitting(game.seats().count(), room, view.viewport());
    let active = in_flight.or(game.to_move()).or_else(|| game.outcome()?.winner());
    let moves = match room {
        Room::Beside(size) if cards.are_full() => Some(latest_moves(game, size.y - cards.height() - 45.0)),
        _ => None,
    };
    let toggle_hint: Action =
        if matches!(hint, Hint::None) { Request::Do(Command::Hint).into() } else { CancelHint.into() };
    let panel = Panel {
        title: if game.position().is_solo() { say!(solo_crossing) } else { names::game(game.variant()) },
        badge: badge(game),
        choosers: choosers::buttons(game),
        about: active.map(|seat| (game.variant(), seat)),
        headline: match in_flight {
            Some(seat) => say!(moving, colour = names::colour(game.variant().colour(seat))),
            None => words::state(game, true),
        },
        detail: detail(view, game, in_flight.is_some()),
        body: column(18.0).child(cards.describe(game, active)).children(moves),
        body_height: cards.height(),
        controls: Vec::new(),
        standing_note: standing_note(game),
        tools: tools(game, hint, toggle_hint.clone()),
        takes_moves: true,
    };
    panel::around_board(view, panel, MENU)
        .when(!matches!(hint, Hint::None), |screen| screen.on_key(Stroke::Dismiss, CancelHint))
        .on_key(Stroke::Undo, Request::Do(Command::Undo))
        .on_key(Stroke::Redo, Request::Do(Command::Redo))
        .on_key(Stroke::Letter('h'), toggle_hint)
        .on_key(Stroke::Letter('b'), PlayCommand::ReadBoard)
}

/// A computer stays the seat to watch until its piece has landed.
fn computer_in_flight(view: &View, game: &Match) -> Option<Seat> {
    let last = game.game().turns().last()?.seat;
    let is_moving = !game.seats().is_person(last) && view.get::<Playback>().moving;
    (is_moving && view.get::<Selection>().piece.is_none()).then_some(last)
}

fn detail(view: &View, game: &Match, in_flight: bool) -> Phrase {
    let (selection, hint) = (view.get::<Selection>(), view.get::<Hint>());
    let (variant, round, is_solo) = (game.variant(), game.position().round(), game.position().is_solo());
    if game.outcome().is_some() {
        return say!(game_is_over);
    }
    let first = if is_solo { say!(move_number, number = round) } else { say!(round, round) };
    let second = match hint {
        _ if in_flight || game.person_here_to_move().is_none() => return first,
        Hint::Thinking(_) => say!(advice_finding_hint),
        _ if selection.aim.is_some() && selection.awaits_second_tap => say!(advice_tap_again),
        _ if selection.piece.is_some() => say!(advice_pick_destination, game = names::game_key(variant)),
        Hint::Showing(_) => say!(advice_hint_shown),
        _ if !is_solo && variant.anti_block_round().is_some_and(|first| round >= first) => {
            say!(advice_anti_block)
        }
        _ => say!(advice_pick_piece, game = names::game_key(variant)),
    };
    say!(two_facts, first, second)
}

fn latest_moves(game: &OpenMatch, height: f32) -> Element {
    let line = |(age, PlayedTurn { round, seat, route }): (usize, &PlayedTurn)| {
        let (ends, hops) =
            (words::route(game.variant(), &[route[0], route[route.len() - 1]]), route.len() - 1);
        let parts = [
            label(Phrase::verbatim(round), 13.0).width(px(28)),
            piece(game.variant(), *seat, 16.0),
            label(if hops > 1 { say!(listed_chain, ends, hops = say!(hops, hops)) } else { ends }, 13.5),
        ];
        row(10.0)
            .padding(14.0, 0.0)
            .children(parts)
            .ink(if age == 0 { INK } else { MUTED })
            .boxed()
            .height(px(LINE))
    };
    column(0.0).children(game.recent_turns().iter().take((height / LINE) as usize).enumerate().map(line))
}

fn standing_note(game: &Match) -> Option<Element> {
    let (words, blocker) = impasse(game)?;
    let end_game = blocker.map(|seat| button(None, say!(end_game), resigning(game, seat)).padding(8.0, 0.0));
    Some(panel::note(words, end_game.unwrap_or_else(|| icon(Icon::Info, 18.0).ink(GOLD))))
}

fn tools(game: &Match, hint: &Hint, toggle_hint: Action) -> Vec<Element> {
    let undo = enabled_if(game.can_undo(), tool(Icon::Undo, say!(undo), Request::Do(Command::Undo)));
    if game.outcome().is_some() {
        let again = golden(tool(Icon::Rematch, say!(again), PlayCommand::Rematch));
        return vec![undo, tool(Icon::Chart, say!(review), PlayCommand::Review), again, menu::opener(MENU)];
    }
    let redo = enabled_if(game.can_redo(), tool(Icon::Redo, say!(redo), Request::Do(Command::Redo)));
    let hint = match hint {
        Hint::None => tool(Icon::Hint, say!(hint), toggle_hint),
        Hint::Thinking(_) => tool(Icon::Close, say!(cancel), toggle_hint),
        Hint::Showing(_) => golden(tool(Icon::Hint, say!(hint), toggle_hint)).id("hide_hint".into()),
    };
    vec![undo, redo, enabled_if(game.person_here_to_move().is_some(), hint), menu::opener(MENU)]
}

fn badge(game: &Match) -> Option<Element> {
    Some(match game.is_ranked() {
        _ if game.position().is_solo() => widgets::badge(say!(par, par = par(game.variant())?), GOLD),
        true => widgets::badge(say!(ranked), GOLD),
        false => widgets::badge(say!(unranked), MUTED),
    })
}
