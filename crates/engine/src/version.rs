//! Which versions of the engine play alike, so that older records can still be checked by replay.

use halma_rules::{Family, Level, Variant};

/// The engine's version. It changes whenever some level would choose another move, so that a record can name
/// who played it.
pub const VERSION: &str = "3";

/// Whether that `version` of the engine chose the same moves as this one does, on this board and level.
///
/// ```
/// use halma_engine::plays_like;
/// use halma_rules::{Level, Variant};
///
/// assert!(plays_like("2", Variant::Star6, Level::NORMAL));
/// assert!(!plays_like("2", Variant::Star6, Level::EXPERT));
/// assert!(plays_like("1", Variant::Star2, Level::EXPERT));
/// assert!(!plays_like("1", Variant::Star6, Level::EXPERT));
/// assert!(!plays_like("1", Variant::Star2, Level::new(3).unwrap()));
/// ```
pub fn plays_like(version: &str, variant: Variant, level: Level) -> bool {
    match version {
        VERSION => true,
        // Version 2 searched otherwise with three seats or more, which only the levels above Normal do.
        "2" => variant.seat_count() == 2 || level <= Level::NORMAL,
        // Version 1 had only Halma and the large star, and only the levels with names.
        "1" => {
            matches!(variant.family(), Family::Halma | Family::ChineseCheckers)
                && level.is_named()
                && (level != Level::EXPERT || variant.seat_count() == 2)
        }
        _ => false,
    }
}
