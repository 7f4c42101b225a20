//! Which versions of the engine play alike, so that older records can still be checked by replay.

use halma_rules::{Level, Strength, Variant};

/// Changes whenever some level would choose another move, so that a record can name who played it.
pub const VERSION: &str = "2";

/// Whether that `version` of the engine chose the same moves as this one does, on this board and level.
///
/// ```
/// use halma_engine::plays_like_at;
/// use halma_rules::{Strength, Variant};
///
/// assert!(plays_like_at("1", Variant::Star2, Strength::EXPERT));
/// assert!(!plays_like_at("1", Variant::Star6, Strength::EXPERT));
/// assert!(!plays_like_at("1", Variant::Star2, Strength::new(3).unwrap()));
/// ```
pub fn plays_like_at(version: &str, variant: Variant, strength: Strength) -> bool {
    match version {
        VERSION => true,
        // It had only the levels with names.
        "1" => strength.named().is_some_and(|level| level != Level::Expert || variant.seat_count() == 2),
        _ => false,
    }
}

/// [`plays_like_at`] for a level that has a name.
pub fn plays_like(version: &str, variant: Variant, level: Level) -> bool {
    plays_like_at(version, variant, level.into())
}
