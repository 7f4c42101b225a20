//! A match put into words, for the screen and for screen readers.

use chrono::{Datelike, NaiveDate};
use halma_match::Match;
use halma_rules::{
    Board, Cell, DrawReason, HouseRule, Move, MoveErrorKind, Outcome, Position, Record, Seat, Variant,
    WinReason,
};
pub(crate) use halma_text::names::{ends, route};
use halma_text::{Phrase, names, say};

use super::{
    player_names::{self, FULL, TIGHT},
    race,
};

/// What the person is called who has the seat, or had it before the computer.
pub(crate) fn person(record: &Record, seat: Seat, width: f32) -> Phrase {
    player_names::shown(seat, |seat| record.notes.name(seat), record.palette(), width)
}

/// The name of the seat's person, cut to `width` times the letters' size, or else the seat's colour.
pub(crate) fn name(game: &Match, seat: Seat, width: f32) -> Phrase {
    match game.seats().is_person(seat) {
        true => person(game.record(), seat, width.max(TIGHT)),
        false => names::colour(game.palette().of(seat)),
    }
}

pub(crate) fn full_name(game: &Match, seat: Seat) -> Phrase {
    name(game, seat, FULL)
}

/// The seat's full name where no card shows who plays it, so a computer is marked as one.
pub(crate) fn marked_name(game: &Match, seat: Seat) -> Phrase {
    let name = full_name(game, seat);
    if game.seats().is_person(seat) { name } else { marked(name) }
}

fn marked(name: Phrase) -> Phrase {
    say!(name_and_mark, name, mark = say!(seat_is_computers))
}

/// The seat's name or colour, cut to fit one line in a narrow place.
pub(crate) fn short_name(game: &Match, seat: Seat) -> Phrase {
    name(game, seat, TIGHT)
}

/// Whether the seat is called "you", and its name for when it is not.
pub(crate) fn who(game: &Match, seat: Seat) -> (bool, Phrase) {
    (game.you() == Some(seat), full_name(game, seat))
}

pub(crate) fn seat_name(game: &Match, seat: Seat, width: f32) -> Phrase {
    say!(seat_name, you = game.you() == Some(seat), colour = name(game, seat, width))
}

/// A list of all the players, if any of them has a name.
pub(crate) fn players(game: &Match) -> Option<Phrase> {
    let is_named = game.seats().all().any(|seat| game.name_of(seat).is_some());
    Phrase::list(game.seats().all().map(|seat| marked_name(game, seat))).filter(|_| is_named)
}

/// If a record has a name that cannot be drawn, why its seat goes by its colour.
pub(crate) fn unshown_name(game: &Match) -> Option<Phrase> {
    game.seats().all().find_map(|seat| {
        let name = game.name_of(seat).filter(|name| player_names::drawable(name).is_none())?;
        let why = player_names::why_undrawable(name)?;
        Some(say!(name_not_shown, colour = full_name(game, seat), why))
    })
}

/// A title or a comment, cut to `width` times the letters' size.
pub(crate) fn free_text(text: &str, width: f32) -> Phrase {
    Phrase::verbatim(player_names::legible(text, width))
}

pub(crate) fn date(date: NaiveDate) -> Phrase {
    say!(date, year = date.year().to_string(), month = date.month(), day = date.day())
}

/// The date that the game's record gives.
pub(crate) fn played_on(game: &Match) -> Option<Phrase> {
    game.notes().date().map(date)
}

/// Whose turn it is, or who won. Only a `heading` may cheer.
pub(crate) fn state(game: &Match, heading: bool) -> Phrase {
    state_naming(game, heading, full_name)
}

/// Who won, for a list of games. A computer is marked as one.
pub(crate) fn result(game: &Match) -> Phrase {
    let mut winners = game.seats().all().filter(|&seat| game.has_won(seat)).peekable();
    match winners.peek().is_some() && !winners.any(|seat| game.seats().is_person(seat)) {
        true => marked(state(game, false)),
        false => state(game, false),
    }
}

/// Whose turn it is, or who won, as a heading with `width` for the name.
pub(crate) fn headline(game: &Match, width: f32) -> Phrase {
    state_naming(game, true, |game, seat| name(game, seat, width))
}

fn state_naming(game: &Match, heading: bool, name: impl Fn(&Match, Seat) -> Phrase) -> Phrase {
    let seat = game.outcome().and_then(Outcome::winner).unwrap_or(game.position().turn());
    let colour = name(game, seat);
    match game.outcome() {
        None if game.seats().is_person(seat) => say!(to_move, you = game.you() == Some(seat), colour),
        None => say!(thinking, colour),
        Some(Outcome::Draw(_)) => say!(draw),
        Some(outcome) if outcome.winner().is_none() => say!(game_over),
        Some(_) if game.position().is_solo() => say!(across, heading),
        Some(_) if game.you().is_some_and(|you| game.has_won(you)) => say!(you_win, heading),
        Some(_) => match game.ruleset().partner(seat) {
            Some(_) if heading => say!(team_wins, colour),
            Some(partner) => say!(partners_win, colour, partner = full_name(game, partner)),
            None => say!(wins, colour),
        },
    }
}

/// Whose turn it is or who won, as a sentence, and why the game ended if it has.
pub(crate) fn state_in_full(game: &Match) -> Phrase {
    let first = say!(sentence, words = state(game, false));
    match reason(game) {
        Some(second) => say!(two_sentences, first, second),
        None => first,
    }
}

/// The number of moves that the winner made, or else the most that any seat has made.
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
        Outcome::Win { seat, reason: WinReason::OpponentInCamp } => {
            who(game, game.seats().all().find(|&other| other != seat)?)
        }
        Outcome::Win { reason: WinReason::OpponentStuck, .. } | Outcome::Draw(_) => {
            who(game, game.position().turn())
        }
        Outcome::Win { seat, .. } | Outcome::Resigned { seat, .. } => who(game, seat),
    };
    // These rules are applied as a round ends.
    let round = game.position().round() - 1;
    let in_target = game.seats().all().map(|seat| game.position().pieces_in_target(seat).count());
    let (fewest, most) =
        in_target.fold((usize::MAX, 0), |(low, high), count| (low.min(count), high.max(count)));
    Some(match outcome {
        Outcome::Draw(DrawReason::Stuck) => say!(reason_stuck, you, colour),
        Outcome::Draw(DrawReason::LastRound) => say!(reason_draw, round = game.ruleset().last_round()?),
        Outcome::Draw(DrawReason::BothArrived) => say!(reason_both_arrived),
        Outcome::Draw(DrawReason::BothInCamp) => say!(reason_both_in_camp, round),
        Outcome::Draw(DrawReason::AsManyInTarget) => say!(reason_as_many_in_target, round, most),
        Outcome::Win { reason: WinReason::OpponentInCamp, .. } => say!(reason_in_camp, you, colour, round),
        Outcome::Win { reason: WinReason::MoreInTarget, .. } => {
            say!(reason_more_in_target, round, most, fewest)
        }
        Outcome::Win { seat, reason: WinReason::PartnersFinished } => {
            say!(reason_partners, colour, partner = full_name(game, game.ruleset().partner(seat)?))
        }
        Outcome::Win { reason: WinReason::FirstPlace, .. } => {
            say!(finished, you, colour, place = say!(nth, place = 1))
        }
        Outcome::Resigned { .. } => say!(reason_resigned, you, colour),
        Outcome::Win { reason: WinReason::TargetFilled, .. } => match moves_made(game) {
            // Moves made before a given starting position are not known.
            moves @ 1.. if game.game().start().round() == 1 => say!(reason_filled_in, you, colour, moves),
            _ => say!(reason_filled, you, colour),
        },
        Outcome::Win { reason: WinReason::AntiBlock, .. } => {
            let counted = race::counted_for_winner(game.position());
            let (sealed, others): (Vec<_>, _) =
                counted.iter().partition(|&&cell| game.position().at(cell).is_none());
            let (variant, kind) = (game.variant(), names::game_key(game.variant()));
            let list = |cells: &[Cell]| Phrase::list(cell_names(variant, cells.iter().copied()));
            let others =
                list(&others).map(|cells| say!(counted_pieces, game = kind, count = others.len(), cells));
            let sealed =
                list(&sealed).map(|cells| say!(counted_sealed, game = kind, count = sealed.len(), cells));
            Phrase::sentences([say!(reason_anti_block, you, colour)].into_iter().chain(others).chain(sealed))?
        }
        Outcome::Win { reason: WinReason::OpponentStuck, .. } => say!(reason_stuck, you, colour),
    })
}

fn cell_names(variant: Variant, cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = Phrase> {
    cells.into_iter().map(move |cell| Phrase::verbatim(Board::of(variant).name(cell)))
}

/// The cells' names, with commas between them.
pub(crate) fn cells(variant: Variant, cells: impl IntoIterator<Item = Cell>) -> Phrase {
    Phrase::commas(cell_names(variant, cells)).unwrap_or(say!(nothing))
}

pub(crate) fn hinted_piece(variant: Variant, piece: Cell) -> Phrase {
    say!(hint_piece, cell = Board::of(variant).name(piece), game = names::game_key(variant))
}

pub(crate) fn moved(game: &Match, seat: Seat, cells: &[Cell]) -> Phrase {
    let (you, colour) = who(game, seat);
    say!(moved, you, colour, route = route(game.variant(), cells))
}

/// Where every piece stands in `position`, and what is left to fill.
pub(crate) fn whole_board(game: &Match, position: &Position) -> Phrase {
    let list = |all: Vec<Cell>| cells(game.variant(), all);
    let army =
        |seat| say!(army, name = seat_name(game, seat, FULL), cells = list(position.pieces(seat).collect()));
    let seat = game.seats().next_here(position.turn()).unwrap_or(position.turn());
    let target = position.board().target(seat).iter().copied();
    let open = list(target.filter(|&cell| position.at(cell) != Some(seat)).collect());
    let armies = Phrase::sentences(game.seats().all().map(army)).unwrap_or(say!(nothing));
    say!(board_read_out, round = position.round(), armies, open)
}

pub(crate) fn forbidden(variant: Variant, rule: HouseRule) -> Phrase {
    if rule == HouseRule::Lock {
        say!(refused_by_lock, game = names::game_key(variant))
    } else {
        say!(refused_by_closed)
    }
}

/// Why a move that looks legal is not. Any other move gives `None`.
pub(crate) fn refusal(position: &Position, mv: Move) -> Option<Phrase> {
    if let Some(rule) = position.forbidding_rule(mv) {
        return Some(forbidden(position.variant(), rule));
    }
    match position.board().home(position.turn()).contains(&mv.to).then(|| position.check(mv))?.err()?.kind {
        MoveErrorKind::ReturnsToCamp => Some(say!(camp_rule_return)),
        MoveErrorKind::MustLeaveCamp => Some(say!(camp_rule_leave)),
        _ => None,
    }
}
