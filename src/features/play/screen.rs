//! The panel of a match: whose turn it is, how the race stands, and the latest moves.

use bevy::prelude::*;
use halma_match::{Command, Match, Mode};
use halma_rules::HouseRule;
use halma_text::{Phrase, names, say};

use super::{
    choosers, closer,
    commands::{PlayCommand, link_export, resign_action, restart_action},
    commentary::impasse,
    hint::{self, CancelHint, Hint},
    looking_back::LookBack,
    menu::MENU,
    online,
    recap::Recap,
    seats,
};
use crate::{
    board::{
        PanelSpace, Selection,
        notes::{answers, note, telling},
        panel::{self, Panel},
    },
    game::{
        Demonstration, Guarded, OpenMatch, PasteLink, Playback, PlayedTurn, Request, Setup, Withheld,
        deadlines, head_start, menu, move_list, race::par, words,
    },
    platform,
    ui::{
        Behind, Element, Icon, Navigate, Screen, View,
        element::icon,
        explaining::explained_badge,
        theme::{ACCENT, MUTED},
        touchable::Stroke,
        widgets::{button, enabled_if, loud, tool},
    },
};

/// The room that a short note has under the board.
const NOTE_HEIGHT: f32 = 52.0;

pub(super) fn describe(view: &View) -> Element {
    let (game, hint, room) = (view.get::<OpenMatch>(), view.get::<Hint>(), PanelSpace::of(view));
    let (in_flight, table) = (turn_in_flight(view, game), online::table(view));
    let Withheld(guarded) = view.get();
    let starting_ahead = view.get::<Recap>().starting_ahead;
    let moving = starting_ahead.or(in_flight.map(|turn| turn.seat));
    let active = moving.or(game.to_move()).or_else(|| game.outcome()?.winner());
    let past = *view.get::<LookBack>();
    let shown = past.0.unwrap_or(game.game().turns().len());
    // The rest of the headline takes about a third of the line.
    let name_width = room.inner_width(view.viewport()) / 36.0;
    let panel = Panel {
        title: Some(if game.mode().is_solo() {
            say!(solo_crossing)
        } else {
            names::family(game.variant().family())
        }),
        badge: table.map(online::badge).or_else(|| badge(game)),
        choosers: choosers::buttons(game),
        headline: match moving {
            Some(seat) if game.you() == Some(seat) => say!(you_are_moving),
            Some(seat) => say!(moving, colour = words::name(game, seat, name_width)),
            None if guarded.is_some() => {
                say!(to_move, you = false, colour = words::name(game, game.position().turn(), name_width))
            }
            None => words::headline(game, name_width),
        },
        detail: starting_ahead.map_or_else(|| detail(view, game, in_flight), |_| say!(round, round = 1)),
        footnote: Phrase::facts(
            words::played_on(game)
                .filter(|_| game.is_played_by_others())
                .into_iter()
                .chain(names::house_rules(game.ruleset()))
                .chain(head_start::label(game)),
        ),
        plates: seats::plates(view, game, table, active),
        body_height: NOTE_HEIGHT,
        list: room
            .is_ample()
            .then(|| move_list::describe(view, game, shown, |turns| LookBack(Some(turns)).into())),
        standing_note: past
            .note()
            .or_else(|| guarded.as_ref().map(Guarded::note))
            .or_else(|| match table {
                Some(table) => online::note(view, game, table),
                None => hint::note(view, game).or_else(|| standing_note(game)),
            })
            .or_else(|| Some(telling(deadlines::warning(game)?, Icon::Info))),
        tools: match table {
            Some(table) => online::tools(game, table).into_iter().chain([menu::opener(MENU)]).collect(),
            None => way_back(view).into_iter().chain(tools(game, hint)).collect(),
        },
        takes_moves: true,
        ..default()
    };
    panel::around_board(view, panel, MENU)
        .when(!matches!(hint, Hint::None), |screen| screen.on_key(Stroke::Dismiss, CancelHint))
        .when(past.0.is_some(), |screen| screen.on_key(Stroke::Dismiss, LookBack(None)))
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
    let first = match deadlines::of(game.position()) {
        _ if is_solo => say!(move_number, number = round),
        Some(deadlines) if round > deadlines.leave_camp && game.outcome().is_none() => {
            say!(round_of, round, last = deadlines.count)
        }
        _ => say!(round, round),
    };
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

fn standing_note(game: &Match) -> Option<Element> {
    let (words, blocker) = impasse(game)?;
    let end_game = blocker.map(|seat| button(None, say!(end_game), resign_action(game, seat)));
    let remedy = (game.ruleset().anti_block_round().is_none() && !game.is_too_long()).then(|| {
        let next = Setup::of(game).with_rules(game.ruleset().with(HouseRule::NoBlock));
        button(None, say!(next_game_unblocked), restart_action(game, PlayCommand::StartWith(next)))
    });
    let buttons: Vec<_> = end_game.into_iter().chain(remedy).map(|button| button.padding(8.0, 0.0)).collect();
    let end = if buttons.is_empty() { icon(Icon::Info, 18.0).ink(ACCENT) } else { answers(buttons) };
    Some(note(words, end))
}

fn awaits_link(game: &Match) -> bool {
    game.to_move().is_some_and(|seat| game.seats().is_elsewhere(seat))
}

/// The tools of a game by link, which has no undo and no hints.
fn link_tools(game: &Match) -> Vec<Element> {
    let send =
        platform::has_share_sheet().then(|| tool(Icon::Share, say!(send_link), link_export(game, true)));
    let ways_out = send.into_iter().chain([tool(Icon::Link, say!(copy_move), link_export(game, false))]);
    let ways_out = ways_out.enumerate().map(|(index, way)| way.when(index == 0, loud));
    if game.outcome().is_some() {
        let (review, again) = (
            tool(Icon::Chart, say!(review), PlayCommand::Review),
            tool(Icon::Rematch, say!(again), closer::rematch_action(game)),
        );
        return ways_out.take(1).chain([review, again, menu::opener(MENU)]).collect();
    }
    let ways_out = ways_out.map(|way| enabled_if(awaits_link(game), way));
    ways_out.chain([tool(Icon::Paste, say!(paste_link), PasteLink), menu::opener(MENU)]).collect()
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
        let again = loud(tool(Icon::Rematch, say!(again), closer::rematch_action(game)));
        return vec![undo, tool(Icon::Chart, say!(review), PlayCommand::Review), again, menu::opener(MENU)];
    }
    if game.people_have_finished() {
        return vec![undo, loud(tool(Icon::Skip, say!(skip_to_end), Request::SkipToEnd)), menu::opener(MENU)];
    }
    let redo = enabled_if(game.can_redo(), tool(Icon::Redo, say!(redo), Request::Do(Command::Redo)));
    vec![undo, redo, enabled_if(game.person_here_to_move().is_some(), hint.tool()), menu::opener(MENU)]
}

fn badge(game: &OpenMatch) -> Option<Element> {
    Some(match game.mode() {
        Mode::Solo { .. } => {
            explained_badge(say!(par, par = par(game.ruleset())?), ACCENT, say!(par_meaning))
        }
        Mode::Ranked | Mode::ByLink { is_ranked: true } => {
            explained_badge(say!(ranked), ACCENT, say!(ranked_meaning))
        }
        Mode::Friendly | Mode::ByLink { is_ranked: false } | Mode::Online => {
            let is_evened = head_start::label(game).is_some() || game.helpers().next().is_some();
            let meaning = [say!(unranked_meaning)].into_iter().chain(is_evened.then(|| say!(fair_unranked)));
            explained_badge(say!(unranked), MUTED, Phrase::sentences(meaning)?)
        }
    })
}
