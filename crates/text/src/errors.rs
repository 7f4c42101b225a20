//! Why a record, a position or a name cannot be read. Each is a clause to follow a colon.

use std::io::ErrorKind;

use halma_rules::{
    LineErrorKind, MoveError, MoveErrorKind, NameError, NameKind, Outcome, PositionError, Record,
    RecordError, RulesetError, excerpt,
};

use crate::{Phrase, names, say};

/// Why a record cannot be read.
pub fn record(error: &RecordError) -> Phrase {
    match error {
        RecordError::Io(kind) => io(*kind),
        RecordError::TooLarge => say!(error_too_large),
        RecordError::Empty => say!(error_empty),
        RecordError::NoVariant => say!(error_no_variant),
        RecordError::Line { line, text, kind } => {
            say!(error_line, line = *line, reason = in_line(excerpt(text), kind))
        }
    }
}

/// Why a file cannot be read.
pub fn io(kind: ErrorKind) -> Phrase {
    match kind {
        ErrorKind::NotFound => say!(error_file_missing),
        ErrorKind::PermissionDenied => say!(error_file_forbidden),
        ErrorKind::IsADirectory => say!(error_file_is_folder),
        _ => say!(error_file_unreadable),
    }
}

/// Why a file cannot be written.
pub fn writing(kind: ErrorKind) -> Phrase {
    match kind {
        ErrorKind::QuotaExceeded | ErrorKind::StorageFull => say!(storage_full),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => say!(storage_blocked),
        ErrorKind::IsADirectory => say!(error_file_is_folder),
        _ => say!(file_not_written),
    }
}

/// Why a position cannot be read.
pub fn position(error: &PositionError) -> Phrase {
    match *error {
        PositionError::Parts(found) => say!(error_position_parts, found),
        PositionError::RowCount { variant, expected, found } => {
            say!(error_row_count, variant = variant.to_string(), expected, found)
        }
        // As text, since it can be larger than Fluent's numbers.
        PositionError::RowLength { row, expected, found } => {
            say!(error_row_length, row, expected, found = found.to_string())
        }
        PositionError::Symbol { row, symbol } => say!(error_row_symbol, row, symbol = format!("{symbol:?}")),
        PositionError::ArmySize { seat, found, most } => {
            say!(error_army_size, seat = seat.to_string(), found, most)
        }
        PositionError::Turn(ref text) => say!(error_turn, text = excerpt(text)),
        PositionError::Round(ref text) => say!(error_round, text = excerpt(text)),
        PositionError::Finished(ref text) => say!(error_finished, text = excerpt(text)),
    }
}

/// Why a variant with its house rules cannot be read.
pub fn ruleset(error: &RulesetError) -> Phrase {
    match error {
        RulesetError::UnknownName(error) => unknown_name(error),
        RulesetError::Unsuited { variant, rule } => {
            say!(error_unsuited_rule, variant = variant.to_string(), rule = rule.to_string())
        }
        RulesetError::Clash(first, second) => {
            say!(error_clashing_rules, first = first.to_string(), second = second.to_string())
        }
    }
}

/// Says that a word is not a known name, and lists those that are.
pub fn unknown_name(error: &NameError) -> Phrase {
    let [others @ .., last] = &error.choices[..] else { return Phrase::verbatim(error) };
    let choices = match Phrase::commas(others.iter().map(Phrase::verbatim)) {
        Some(first) => say!(error_choices, first, last = last.as_str()),
        None => Phrase::verbatim(last),
    };
    let text = error.text.as_str();
    match error.kind {
        NameKind::Variant => say!(error_unknown_variant, text, choices),
        NameKind::Seat => say!(error_unknown_seat, text, choices),
        NameKind::Level => say!(error_unknown_level, text, choices),
        NameKind::Player => say!(error_unknown_player, text, choices),
        NameKind::HouseRule => say!(error_unknown_rule, text, choices),
        // No player is ever shown these: a word that is not one of them is ignored.
        NameKind::Colour | NameKind::Family => Phrase::verbatim(error),
    }
}

fn in_line(text: String, kind: &LineErrorKind) -> Phrase {
    match *kind {
        LineErrorKind::MovesBeforeTags => say!(error_moves_before_tags, text),
        LineErrorKind::UnclosedComment => say!(error_unclosed_comment, text),
        LineErrorKind::UnclosedVariation => say!(error_unclosed_variation, text),
        LineErrorKind::UnopenedVariation => say!(error_unopened_variation, text),
        LineErrorKind::FollowsNoMove => say!(error_follows_no_move, text),
        LineErrorKind::NotAMark => say!(error_not_a_mark, text),
        LineErrorKind::SecondMark => say!(error_second_mark, text),
        LineErrorKind::TooDeep => say!(error_too_deep, text, most = Record::MAX_DEPTH),
        LineErrorKind::TooManyVariationMoves => {
            say!(error_too_many_variation_moves, text, most = Record::MAX_MOVES)
        }
        LineErrorKind::NotATag => say!(error_not_a_tag, text),
        LineErrorKind::TagAfterMoves { tag } => say!(error_tag_after_moves, tag),
        LineErrorKind::TagsDisagree { tag, first_line, ref first_text } => {
            say!(error_tags_disagree, tag, text, first_line, first_text = excerpt(first_text))
        }
        LineErrorKind::Player(ref error) => unknown_name(error),
        LineErrorKind::PlayerCount { variant, found } => {
            say!(error_player_count, text, found, variant = variant.to_string(), seats = variant.seat_count())
        }
        LineErrorKind::NotASeed => say!(error_not_a_seed, text, most = u64::MAX.to_string()),
        LineErrorKind::Position(ref error) => say!(error_not_a_position, text, reason = position(error)),
        LineErrorKind::Move(ref error) => bad_move(error),
        LineErrorKind::Ruleset(ref error) => ruleset(error),
        LineErrorKind::TooManyMoves => say!(error_too_many_moves, text, most = Record::MAX_MOVES),
        LineErrorKind::WrongRound { round } => say!(error_wrong_round, text, round),
        LineErrorKind::ResultBeforeEnd => say!(error_result_before_end, text),
        LineErrorKind::ResignerNotSeated => say!(error_resigner_not_seated, text),
        LineErrorKind::ResignedAfterEnd => say!(error_resigned_after_end, text),
        LineErrorKind::NotAResult => say!(error_not_a_result, text),
        LineErrorKind::WrongResult { actual } => match (actual, actual.and_then(Outcome::winner)) {
            (_, Some(winner)) => say!(error_result_is_win, text, seat = winner.to_string()),
            (None, _) => say!(error_result_is_open, text),
            (Some(Outcome::Draw(_)), _) => say!(error_result_is_draw, text),
            (Some(_), None) => say!(error_result_is_resignation, text),
        },
    }
}

fn bad_move(error: &MoveError) -> Phrase {
    let text = excerpt(&error.text);
    let reason = match error.kind {
        MoveErrorKind::Malformed => return say!(error_not_a_move, text),
        MoveErrorKind::UnknownCell { variant, ref cell } => {
            return say!(error_unknown_cell, text, variant = variant.to_string(), cell = excerpt(cell));
        }
        MoveErrorKind::GameOver => say!(error_game_over),
        MoveErrorKind::NoPiece { from } => say!(error_no_piece, from),
        MoveErrorKind::NotYourPiece { from } => say!(error_not_your_piece, from),
        MoveErrorKind::GoesNowhere => say!(error_goes_nowhere),
        MoveErrorKind::Occupied { to } => say!(error_occupied, to),
        MoveErrorKind::Unreachable { to } => say!(error_unreachable, to),
        MoveErrorKind::NoHop { from, to } => say!(error_no_hop, from, to),
        MoveErrorKind::ReturnsToCamp => say!(error_returns_to_camp),
        MoveErrorKind::MustLeaveCamp => say!(error_must_leave_camp),
        MoveErrorKind::Locked => say!(error_locked),
        MoveErrorKind::ClosedPoint => say!(error_closed),
    };
    say!(error_illegal_move, text, colour = names::colour(error.colour), reason)
}
