//! Why a position is impossible, or could never be played to its end.

use halma_match::Match;
use halma_rules::{Palette, Position, PositionError, Record, Seat, Variant};
use halma_text::{Phrase, errors, names, say};

use super::draft::Draft;
use crate::game::words;

/// The draft as a record with no moves, or why no game can go on from it.
pub(super) fn checked(draft: &Draft) -> Result<Record, Phrase> {
    let position = draft.position().map_err(|error| in_words(&error, draft.variant(), draft.palette))?;
    let (turn, record) = (position.turn(), draft.record(position));
    match words::reason(&Match::restore(record.clone(), [], None).played_by_others()) {
        Some(reason) => Err(say!(position_over, reason)),
        None if turn != draft.turn => Err(say!(position_no_move, colour = draft.colour(draft.turn))),
        None => Ok(record),
    }
}

/// The error as a sentence that names colours, and not seats.
pub(super) fn in_words(error: &PositionError, variant: Variant, palette: Palette) -> Phrase {
    let (game, colour) = (names::game_key(variant), |seat| names::colour(palette.of(seat)));
    match *error {
        PositionError::ArmySize { seat, found: 0, .. } => say!(army_missing, game, colour = colour(seat)),
        PositionError::ArmySize { seat, found, most } => {
            say!(army_too_large, game, colour = colour(seat), found, most)
        }
        _ => say!(position_text_wrong, why = errors::position(error)),
    }
}

/// Why a game from here would never end: no last round stops it, and too few armies can fill their targets.
pub(super) fn endless(draft: &Draft, position: &Position) -> Option<Phrase> {
    let (ruleset, most) = (draft.ruleset, draft.board().army_size());
    let has_last_round = ruleset.last_round().is_some() || draft.variant().deadlines().is_some();
    let racing: Vec<_> = draft.seats().filter(|&seat| !position.has_finished(seat)).collect();
    let is_short = |&seat: &Seat| position.pieces(seat).count() < most;
    let short = racing.iter().copied().find(is_short)?;
    let can_end = (has_last_round && !draft.is_solo) || !(ruleset.plays_on() || racing.iter().all(is_short));
    (!can_end).then(|| say!(position_endless, colour = draft.colour(short), most))
}
