//! A match put into words, for the screen and for screen readers.

use halma_match::Match;
use halma_rules::{Cell, Illegal, Move, Outcome, Position, Seat, Variant, WinReason};
use halma_text::{Phrase, names, say};

/// Whether the seat is called "you", and its colour for when it is not.
pub(crate) fn who(game: &Match, seat: Seat) -> (bool, Phrase) {
    (game.seats().you() == Some(seat), names::colour(game.variant().colour(seat)))
}

pub(crate) fn seat_name(game: &Match, seat: Seat) -> Phrase {
    let (you, colour) = who(game, seat);
    say!(seat_name, you, colour)
}

/// Whose turn it is, or who won. Only a `heading` may cheer.
pub(crate) fn state(game: &Match, heading: bool) -> Phrase {
    let seat = game.outcome().and_then(Outcome::winner).unwrap_or(game.position().turn());
    let (you, colour) = who(game, seat);
    match game.outcome() {
        None if game.seats().is_person(seat) => say!(to_move, you, colour),
        None => say!(thinking, colour),
        Some(Outcome::Draw) => say!(draw),
        Some(outcome) if outcome.winner().is_none() => say!(game_over),
        Some(_) if game.position().is_solo() => say!(across, heading),
        Some(_) if you => say!(you_win, heading),
        Some(_) => say!(wins, colour),
    }
}

/// The same as a sentence, and why the game ended if it has.
pub(crate) fn state_in_full(game: &Match) -> Phrase {
    let first = say!(sentence, words = state(game, false));
    match reason(game) {
        Some(second) => say!(two_sentences, first, second),
        None => first,
    }
}

/// Those of the seat that has made most, which is the winner's if there is one.
pub(crate) fn moves_made(game: &Match) -> usize {
    let made = |seat| game.game().turns().iter().filter(|turn| turn.seat == seat).count();
    let winner = game
        .outcome()
        .and_then(Outcome::winner)
        .filter(|_| matches!(game.outcome(), Some(Outcome::Win { .. })));
    winner.map(made).or(game.seats().all().map(made).max()).unwrap_or(0)
}

/// Why the game ended.
pub(crate) fn reason(game: &Match) -> Option<Phrase> {
    let outcome = game.outcome()?;
    let (you, colour) = match outcome {
        Outcome::Win { reason: WinReason::OpponentStuck, .. } | Outcome::Draw => {
            who(game, game.position().turn())
        }
        Outcome::Win { seat, .. } | Outcome::Resigned { seat, .. } => who(game, seat),
    };
    Some(match outcome {
        Outcome::Draw => say!(reason_draw, round = game.variant().last_round()?),
        Outcome::Resigned { .. } => say!(reason_resigned, you, colour),
        Outcome::Win { reason: WinReason::TargetFilled, .. } => match moves_made(game) {
            // Moves made before a given starting position are not known.
            moves @ 1.. if game.game().start().round() == 1 => say!(reason_filled_in, you, colour, moves),
            _ => say!(reason_filled, you, colour),
        },
        Outcome::Win { reason: WinReason::AntiBlock, .. } => say!(reason_anti_block, you, colour),
        Outcome::Win { reason: WinReason::OpponentStuck, .. } => say!(reason_stuck, you, colour),
    })
}

fn cell_names(variant: Variant, cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = Phrase> {
    cells.into_iter().map(move |cell| Phrase::verbatim(variant.board().name(cell)))
}

pub(crate) fn route(variant: Variant, cells: &[Cell]) -> Phrase {
    let joined = cell_names(variant, cells.iter().copied()).reduce(|from, to| say!(from_to, from, to));
    joined.unwrap_or(say!(nothing))
}

pub(crate) fn ends(variant: Variant, mv: Move) -> Phrase {
    route(variant, &[mv.from, mv.to])
}

pub(crate) fn moved(game: &Match, seat: Seat, cells: &[Cell]) -> Phrase {
    let (you, colour) = who(game, seat);
    say!(moved, you, colour, route = route(game.variant(), cells))
}

/// Where every piece stands in `position`, and what is left to fill.
pub(crate) fn whole_board(game: &Match, position: &Position) -> Phrase {
    let list = |cells: Vec<Cell>| Phrase::commas(cell_names(game.variant(), cells)).unwrap_or(say!(nothing));
    let army = |seat| say!(army, name = seat_name(game, seat), cells = list(position.pieces(seat).collect()));
    let seat = game.seats().next_here(position.turn()).unwrap_or(position.turn());
    let target = game.variant().board().target(seat).iter().copied();
    let open = list(target.filter(|&cell| position.at(cell) != Some(seat)).collect());
    let armies = Phrase::sentences(game.seats().all().map(army)).unwrap_or(say!(nothing));
    say!(board_read_out, round = position.round(), armies, open)
}

/// Only for the moves that look legal and are not.
pub(crate) fn refusal(illegal: Illegal) -> Option<Phrase> {
    match illegal {
        Illegal::ReturnsToCamp => Some(say!(camp_rule_return)),
        Illegal::MustLeaveCamp => Some(say!(camp_rule_leave)),
        _ => None,
    }
}
