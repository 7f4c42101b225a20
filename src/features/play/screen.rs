//! The panel of a match: whose turn it is, how the race stands, and the latest moves.

use bevy::prelude::*;
use halma_match::{Command, Match, Mode};
use halma_rules::HouseRule;
use halma_text::{Phrase, names, say};

use super::{
    choosers,
    commands::{PlayCommand, link_export, resign_action, restart_action},
    commentary::impasse,
    hint::{self, CancelHint, Hint},
    menu::MENU,
    online,
    recap::Recap,
    seats::Cards,
};
use crate::{
    board::{
        Selection,
        diagram::piece,
        panel::{self, Panel, PanelSpace},
    },
    game::{
        Demonstration, OpenMatch, PasteLink, Playback, PlayedTurn, Request, Setup, menu, race::par, words,
    },
    platform,
    ui::{
        Behind, Element, Icon, Navigate, Screen, View,
        element::{column, icon, label, row},
        theme::{GOLD, INK, MUTED},
        touchable::Stroke,
        widgets::{self, button, enabled_if, golden, tool},
    },
};

const LINE: f32 = 28.0;

pub(super) fn describe(view: &View) -> Element {
    let (game, hint, room) = (view.get::<OpenMatch>(), view.get::<Hint>(), panel::space(view));
    let (in_flight, table) = (turn_in_flight(view, game), online::table(view));
    let cards = Cards::fitting(game.seats().count(), room, view.viewport());
    let active = in_flight.map(|turn| turn.seat).or(game.to_move()).or_else(|| game.outcome()?.winner());
    let moves = match room {
        PanelSpace::Beside(size) if cards.are_full() => {
            Some(latest_moves(game, size.y - cards.height() - 45.0))
        }
        _ => None,
    };
    let panel = Panel {
        title: if game.mode().is_solo() {
            say!(solo_crossing)
        } else {
            names::family(game.variant().family())
        },
        badge: table.map(|table| online::badge(view, table)).or_else(|| badge(game)),
        choosers: choosers::buttons(game),
        about: active.map(|seat| (game.layout(), seat)),
        headline: match in_flight {
            Some(turn) if game.you() == Some(turn.seat) => say!(you_are_moving),
            Some(turn) => say!(moving, colour = words::short_name(game, turn.seat)),
            None => words::headline(game),
        },
        detail: detail(view, game, in_flight),
        footnote: Phrase::facts(
            words::played_on(game)
                .filter(|_| game.is_played_by_others())
                .into_iter()
                .chain(names::house_rules(game.ruleset())),
        ),
        body: column(18.0).child(cards.describe(game, table, active)).children(moves),
        body_height: cards.height(),
        controls: Vec::new(),
        standing_note: match table {
            Some(table) => online::note(view, game, table),
            None => hint::note(view, game).or_else(|| standing_note(game)),
        },
        tools: match table {
            Some(table) => online::tools(game, table).into_iter().chain([menu::opener(MENU)]).collect(),
            None => way_back(view).into_iter().chain(tools(game, hint)).collect(),
        },
        takes_moves: true,
    };
    panel::around_board(view, panel, MENU)
        .when(!matches!(hint, Hint::None), |screen| screen.on_key(Stroke::Dismiss, CancelHint))
        .on_key(Stroke::Undo, Request::Do(Command::Undo))
        .on_key(Stroke::Redo, Request::Do(Command::Redo))
        .on_key(Stroke::Letter('h'), hint.action())
        .on_key(Stroke::Letter('b'), PlayCommand::ReadBoard)
}

/// The turn whose piece is still moving. The status stays with it until it has landed, or another piece is chosen.
fn turn_in_flight<'a>(view: &View, game: &'a OpenMatch) -> Option<&'a PlayedTurn> {
    let is_moving = view.get::<Playback>().moving;
    let age = view.get::<Recap>().turn_in_view().or(is_moving.then_some(0))?;
    game.recent_turns().get(age).filter(|_| view.get::<Selection>().piece.is_none())
}

fn detail(view: &View, game: &OpenMatch, in_flight: Option<&PlayedTurn>) -> Phrase {
    let (selection, hint) = (view.get::<Selection>(), view.get::<Hint>());
    let (variant, is_solo) = (game.variant(), game.mode().is_solo());
    let round = in_flight.map_or(game.position().round(), |turn| turn.round);
    let first = if is_solo { say!(move_number, number = round) } else { say!(round, round) };
    let second = match hint {
        _ if in_flight.is_some() => return first,
        _ if game.outcome().is_some() => return say!(game_is_over),
        _ if awaits_link(game) => match online::table(view) {
            Some(table) => match online::waiting(view, table, game.position().turn()) {
                Some(words) => words,
                None => return first,
            },
            None => say!(advice_send_link),
        },
        _ if game.person_here_to_move().is_none() => return first,
        Hint::Thinking(_) => say!(advice_finding_hint),
        _ if selection.aim.is_some() && selection.awaits_second_tap => say!(advice_tap_again),
        _ if selection.piece.is_some() => say!(advice_pick_destination, game = names::game_key(variant)),
        Hint::Piece(_) => say!(advice_hint_again),
        Hint::Move(_) => view.get::<Demonstration>().caption().unwrap_or(say!(advice_hint_shown)),
        _ if !is_solo && game.ruleset().anti_block_round().is_some_and(|first| round >= first) => {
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
            piece(game.layout(), *seat, 16.0),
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
    let end_game = blocker.map(|seat| button(None, say!(end_game), resign_action(game, seat)));
    let remedy = (game.ruleset().anti_block_round().is_none() && !game.is_too_long()).then(|| {
        let next = Setup::of(game).with_rules(game.ruleset().with(HouseRule::NoBlock));
        button(None, say!(next_game_unblocked), restart_action(game, PlayCommand::StartWith(next)))
    });
    let buttons: Vec<_> = end_game.into_iter().chain(remedy).map(|button| button.padding(8.0, 0.0)).collect();
    let end = if buttons.is_empty() { icon(Icon::Info, 18.0).ink(GOLD) } else { panel::answers(buttons) };
    Some(panel::note(words, end))
}

fn awaits_link(game: &Match) -> bool {
    game.to_move().is_some_and(|seat| game.seats().is_elsewhere(seat))
}

/// The tools of a game by link, which has no undo and no hints.
fn link_tools(game: &Match) -> Vec<Element> {
    let is_due = awaits_link(game) || game.outcome().is_some();
    let send =
        platform::has_share_sheet().then(|| tool(Icon::Share, say!(send_link), link_export(game, true)));
    let ways_out = send.into_iter().chain([tool(Icon::Link, say!(copy_move), link_export(game, false))]);
    let ways_out = ways_out.enumerate().map(|(index, way)| enabled_if(is_due, way.when(index == 0, golden)));
    let last = match game.outcome() {
        Some(_) => tool(Icon::Chart, say!(review), PlayCommand::Review),
        None => tool(Icon::Paste, say!(paste_link), PasteLink),
    };
    ways_out.chain([last, menu::opener(MENU)]).collect()
}

/// Leads from a trial to the review that it came from.
fn way_back(view: &View) -> Option<Element> {
    (view.get::<Behind>().0 == Screen::Review).then(|| tool(Icon::Close, say!(leave), Navigate::Back))
}

fn tools(game: &OpenMatch, hint: &Hint) -> Vec<Element> {
    if !game.mode().allows_help() {
        return link_tools(game);
    }
    let undo = enabled_if(game.can_undo(), tool(Icon::Undo, say!(undo), Request::Do(Command::Undo)));
    if game.outcome().is_some() {
        let again = golden(tool(Icon::Rematch, say!(again), PlayCommand::Rematch));
        return vec![undo, tool(Icon::Chart, say!(review), PlayCommand::Review), again, menu::opener(MENU)];
    }
    if game.people_have_finished() {
        return vec![
            undo,
            golden(tool(Icon::Skip, say!(skip_to_end), Request::SkipToEnd)),
            menu::opener(MENU),
        ];
    }
    let redo = enabled_if(game.can_redo(), tool(Icon::Redo, say!(redo), Request::Do(Command::Redo)));
    vec![undo, redo, enabled_if(game.person_here_to_move().is_some(), hint.tool()), menu::opener(MENU)]
}

fn badge(game: &OpenMatch) -> Option<Element> {
    Some(match game.mode() {
        Mode::Solo { .. } => widgets::badge(say!(par, par = par(game.ruleset())?), GOLD),
        Mode::Ranked | Mode::ByLink { is_ranked: true } => widgets::badge(say!(ranked), GOLD),
        Mode::Friendly | Mode::ByLink { is_ranked: false } | Mode::Online => {
            widgets::badge(say!(unranked), MUTED)
        }
    })
}
