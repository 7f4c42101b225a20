//! Why a record, a position or a name cannot be read. Each is a clause to follow a colon.
//!
//! A cause that the rules gain before it has a message here is given in the rules' own English.

use std::io::ErrorKind;

use halma_rules::{
    HouseRule, Illegal, LineFault, MoveError, NameKind, Outcome, PositionError, PositionFault, ReadError,
    Record, RecordFault, RulesetError, UnknownName, excerpt,
};

use crate::{Phrase, names, say};

pub fn record(error: &ReadError) -> Phrase {
    let known = match error {
        ReadError::Io(error) => Some(io(error.kind())),
        ReadError::Record(RecordFault::TooLarge) => Some(say!(fault_too_large)),
        ReadError::Record(RecordFault::Empty) => Some(say!(fault_empty)),
        ReadError::Record(RecordFault::NoVariant) => Some(say!(fault_no_variant)),
        ReadError::Record(RecordFault::Line { line, text, fault, .. }) => {
            in_line(excerpt(text), fault).map(|reason| say!(fault_line, line = *line, reason))
        }
        _ => None,
    };
    known.unwrap_or_else(|| Phrase::verbatim(error))
}

pub fn io(kind: ErrorKind) -> Phrase {
    match kind {
        ErrorKind::NotFound => say!(fault_file_missing),
        ErrorKind::PermissionDenied => say!(fault_file_forbidden),
        ErrorKind::IsADirectory => say!(fault_file_is_folder),
        _ => say!(fault_file_unreadable),
    }
}

/// Why a file cannot be written. [`io`] says why one cannot be read.
pub fn writing(kind: ErrorKind) -> Phrase {
    match kind {
        ErrorKind::QuotaExceeded | ErrorKind::StorageFull => say!(storage_full),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => say!(storage_blocked),
        ErrorKind::IsADirectory => say!(fault_file_is_folder),
        _ => say!(file_not_written),
    }
}

pub fn position(error: &PositionError) -> Phrase {
    match *error {
        PositionError::Parts(found) => say!(fault_position_parts, found),
        PositionError::RowCount { variant, expected, found } => {
            say!(fault_row_count, variant = variant.to_string(), expected, found)
        }
        // As text, since it can be larger than Fluent's numbers.
        PositionError::RowLength { row, expected, found } => {
            say!(fault_row_length, row, expected, found = found.to_string())
        }
        PositionError::Symbol { row, symbol } => say!(fault_row_symbol, row, symbol = format!("{symbol:?}")),
        PositionError::ArmySize { seat, found, most } => {
            say!(fault_army_size, seat = seat.to_string(), found, most)
        }
        PositionError::Turn(ref text) => say!(fault_turn, text = excerpt(text)),
        PositionError::Round(ref text) => say!(fault_round, text = excerpt(text)),
    }
}

pub fn position_with_places(fault: &PositionFault) -> Phrase {
    match fault {
        PositionFault::Position(error) => position(error),
        PositionFault::Finished(text) => say!(fault_finished, text = excerpt(text)),
        _ => Phrase::verbatim(fault),
    }
}

pub fn ruleset(error: &RulesetError) -> Phrase {
    match error {
        RulesetError::UnknownName(error) => unknown_name(error),
        RulesetError::Unsuited { variant, rule } => {
            say!(fault_unsuited_rule, variant = variant.to_string(), rule = rule.to_string())
        }
        RulesetError::Clash(first, second) => {
            say!(fault_clashing_rules, first = first.to_string(), second = second.to_string())
        }
        _ => Phrase::verbatim(error),
    }
}

pub fn unknown_name(error: &UnknownName) -> Phrase {
    let [others @ .., last] = error.choices() else { return Phrase::verbatim(error) };
    let choices = match Phrase::commas(others.iter().map(Phrase::verbatim)) {
        Some(first) => say!(fault_choices, first, last = last.as_str()),
        None => Phrase::verbatim(last),
    };
    let text = error.text();
    match error.kind() {
        NameKind::Variant => say!(fault_unknown_variant, text, choices),
        NameKind::Seat => say!(fault_unknown_seat, text, choices),
        NameKind::Level => say!(fault_unknown_level, text, choices),
        NameKind::Player => say!(fault_unknown_player, text, choices),
        NameKind::HouseRule => say!(fault_unknown_rule, text, choices),
        _ => Phrase::verbatim(error),
    }
}

fn in_line(text: String, fault: &LineFault) -> Option<Phrase> {
    Some(match *fault {
        LineFault::MovesBeforeTags => say!(fault_moves_before_tags, text),
        LineFault::UnclosedComment => say!(fault_unclosed_comment, text),
        LineFault::NotATag => say!(fault_not_a_tag, text),
        LineFault::TagAfterMoves { tag } => say!(fault_tag_after_moves, tag),
        LineFault::TagsDisagree { tag, first_line, ref first_text } => {
            say!(fault_tags_disagree, tag, text, first_line, first_text = excerpt(first_text))
        }
        LineFault::UnknownName(ref error) => unknown_name(error),
        LineFault::PlayerCount { variant, found } => {
            say!(fault_player_count, text, found, variant = variant.to_string(), seats = variant.seat_count())
        }
        LineFault::NotASeed => say!(fault_not_a_seed, text, most = u64::MAX.to_string()),
        LineFault::Position(ref error) => say!(fault_not_a_position, text, reason = position(error)),
        LineFault::Move(ref error) => bad_move(error),
        LineFault::Ruleset(ref error) => ruleset(error),
        LineFault::Finished(ref letters) => {
            say!(fault_not_a_position, text, reason = say!(fault_finished, text = excerpt(letters)))
        }
        LineFault::Forbidden(ref error) => {
            let reason = if error.rule == HouseRule::Lock { say!(fault_locked) } else { say!(fault_closed) };
            say!(
                fault_illegal_move,
                text = excerpt(&error.text),
                colour = names::colour(error.colour),
                reason
            )
        }
        LineFault::TooManyMoves => say!(fault_too_many_moves, text, most = Record::MAX_MOVES),
        LineFault::WrongRound { round } => say!(fault_wrong_round, text, round),
        LineFault::ResultBeforeEnd => say!(fault_result_before_end, text),
        LineFault::ResignerNotSeated => say!(fault_resigner_not_seated, text),
        LineFault::ResignedAfterEnd => say!(fault_resigned_after_end, text),
        LineFault::NotAResult => say!(fault_not_a_result, text),
        LineFault::WrongResult { actual } => match (actual, actual.and_then(Outcome::winner)) {
            (_, Some(winner)) => say!(fault_result_is_win, text, seat = winner.to_string()),
            (None, _) => say!(fault_result_is_open, text),
            (Some(Outcome::Draw), _) => say!(fault_result_is_draw, text),
            (Some(_), None) => say!(fault_result_is_resignation, text),
        },
        _ => return None,
    })
}

fn bad_move(error: &MoveError) -> Phrase {
    let (text, colour, reason) = match *error {
        MoveError::Malformed(ref text) => return say!(fault_not_a_move, text = excerpt(text)),
        MoveError::UnknownCell { ref text, variant, ref cell } => {
            let (text, cell) = (excerpt(text), excerpt(cell));
            return say!(fault_unknown_cell, text, variant = variant.to_string(), cell);
        }
        MoveError::Illegal { ref text, colour, why, from, to } => (text, colour, illegal(why, from, to)),
        MoveError::FalseHop { ref text, colour, from, to } => (text, colour, say!(fault_no_hop, from, to)),
    };
    say!(fault_illegal_move, text = excerpt(text), colour = names::colour(colour), reason)
}

fn illegal(why: Illegal, from: &str, to: &str) -> Phrase {
    match why {
        Illegal::GameOver => say!(fault_game_over),
        Illegal::NoPiece => say!(fault_no_piece, from),
        Illegal::NotYourPiece => say!(fault_not_your_piece, from),
        Illegal::GoesNowhere => say!(fault_goes_nowhere),
        Illegal::Occupied => say!(fault_occupied, to),
        Illegal::Unreachable => say!(fault_unreachable, to),
        Illegal::ReturnsToCamp => say!(fault_returns_to_camp),
        Illegal::MustLeaveCamp => say!(fault_must_leave_camp),
    }
}
