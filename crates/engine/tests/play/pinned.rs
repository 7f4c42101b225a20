//! Records name the engine's version and are checked by replay, so a version's moves may never change.

use std::sync::{OnceLock, atomic::AtomicBool};

use halma_engine::{Limits, VERSION, choose_move, plays_like};
use halma_rules::{Game, Level, Position, Variant};

use crate::{unnamed, whole_game};

/// The boards that the fingerprints below cover. A new board changes no old move, so it gets pins of its own.
const BOARDS: [Variant; 8] = {
    use Variant::*;
    [Halma8, Halma10, Halma16, Halma16x4, Star2, Star3, Star4, Star6]
};

/// The fingerprints of Easy, Normal and Expert in every version. Add rows; never edit one.
const PINS: &[(&str, [u64; 3])] = &[
    ("1", [0xDBA8_68DF_5808_E85C, 0x7CC9_64F4_5D62_3B5D, 0x9421_C081_05E2_FB2C]),
    ("2", [0xDBA8_68DF_5808_E85C, 0x7CC9_64F4_5D62_3B5D, 0xD261_BB73_7A40_1F9E]),
    ("3", [0xDBA8_68DF_5808_E85C, 0x7CC9_64F4_5D62_3B5D, 0x8A12_6364_6DD3_16FB]),
];

/// The fingerprints of levels 1, 3, 4, 6, 7, 8 and 9.
const UNNAMED_PINS: &[(&str, [u64; 7])] = &[
    (
        "2",
        [
            0x6A04_08AC_D26D_3CE1,
            0x061D_6A6D_773B_8E3C,
            0xF42C_7DBD_4E2C_60CD,
            0xDE04_E0E0_4775_A5A0,
            0xCBEC_15AD_B286_ED7A,
            0x864B_B4BA_C362_5CB9,
            0x6E68_2085_5005_866D,
        ],
    ),
    (
        "3",
        [
            0x6A04_08AC_D26D_3CE1,
            0x061D_6A6D_773B_8E3C,
            0xF42C_7DBD_4E2C_60CD,
            0x19F0_230A_527B_840C,
            0x1BAA_1A0C_B3A5_BBB5,
            0x4F31_05C9_097E_CB5A,
            0x6F8E_FF54_AFAF_19E8,
        ],
    ),
];

/// The fingerprints of the later boards, each over all ten levels. Add rows; never edit one.
const LATER_PINS: &[(&str, &str, u64)] = &[
    ("2", "ugolki9", 0x920D_7F6B_70AA_7303),
    ("2", "ugolki10", 0xCD3F_87B6_7876_651D),
    ("2", "ugolki12", 0xAE62_5978_5A7B_D0B6),
    ("2", "diamond2", 0x07F1_A7C5_17FB_5A78),
    ("2", "diamond3", 0x3292_04C0_A6F8_9660),
    ("3", "ugolki9", 0x920D_7F6B_70AA_7303),
    ("3", "ugolki10", 0xCD3F_87B6_7876_651D),
    ("3", "ugolki12", 0xAE62_5978_5A7B_D0B6),
    ("3", "diamond2", 0x07F1_A7C5_17FB_5A78),
    ("3", "diamond3", 0xB5A7_3DD7_5003_8291),
];

/// A whole game on a small budget, the real budget, and a move on it from each third of that game.
fn sample_of_play(variant: Variant, level: Level) -> String {
    let mut game = whole_game(variant, 2024, |_| level);
    let ends = |game: &Game| -> Vec<[usize; 2]> {
        game.turns().iter().map(|turn| [turn.mv.from.index(), turn.mv.to.index()]).collect()
    };
    let budget = Limits::in_game(&Game::new(Position::start(variant))).nodes;
    let mut sample = format!("{:?} {:?}", ends(&game), budget.filter(|_| level == Level::EXPERT));
    let stride = game.turns().len() * 2 / 7;
    for _ in 0..3 {
        (0..stride).for_each(|_| assert!(game.undo().is_some()));
        let mv = choose_move(&game, level, 7, &AtomicBool::new(false));
        sample += &game.position().move_text(mv.unwrap());
    }
    sample
}

/// FNV-1a, as the standard library's hashes may change.
fn hash(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

fn sample(variant: Variant, level: Level) -> &'static str {
    // Each level plays once on each board, however many tests ask.
    static SAMPLES: [[OnceLock<String>; Level::ALL.len()]; Variant::ALL.len()] =
        [const { [const { OnceLock::new() }; _] }; _];
    SAMPLES[variant as usize][level.index()].get_or_init(|| sample_of_play(variant, level))
}

fn fingerprint(level: Level, is_included: impl Fn(Variant) -> bool) -> u64 {
    let included = BOARDS.into_iter().filter(|&variant| is_included(variant));
    hash(included.flat_map(|variant| sample(variant, level).bytes()))
}

#[test]
fn the_version_changes_whenever_the_moves_do() {
    let found = Level::NAMED.map(|level| fingerprint(level, |_| true));
    let pinned = PINS.iter().find(|(version, _)| *version == VERSION).map(|(_, pins)| *pins);
    assert!(pinned == Some(found), "play has changed: raise VERSION, and add a row with {found:#018x?}");
}

#[test]
fn version_1_is_claimed_only_where_the_moves_are_still_its_own() {
    // Taken from version 1 itself: Easy and Normal on every board, Expert on those for two.
    let pinned = [PINS[0].1[0], PINS[0].1[1], 0x3277_0D0A_9117_9916];
    let claimed = |level| move |variant| plays_like("1", variant, level);
    assert_eq!(Level::NAMED.map(|level| fingerprint(level, claimed(level))), pinned);
}

#[test]
fn version_2_is_claimed_only_where_the_moves_are_still_its_own() {
    let later =
        LATER_PINS.iter().filter(|(version, ..)| *version == "2").map(|(_, name, _)| name.parse().unwrap());
    let all = BOARDS.into_iter().chain(later).flat_map(|variant| Level::ALL.map(|level| (variant, level)));
    let claimed = all.filter(|&(variant, level)| plays_like("2", variant, level));
    // Taken from version 2 itself: every level on the boards for two, and levels 1 to 5 on the others.
    assert_eq!(
        hash(claimed.flat_map(|(variant, level)| sample(variant, level).bytes())),
        0xD091_3A90_FCED_768B
    );
}

#[test]
fn the_levels_without_names_are_pinned_too() {
    let found: Vec<u64> = unnamed().map(|level| fingerprint(level, |_| true)).collect();
    let is_pinned = UNNAMED_PINS.iter().any(|(version, pins)| *version == VERSION && pins[..] == found);
    assert!(is_pinned, "play has changed: raise VERSION, and add a row with {found:#018x?}");
}

#[test]
fn every_later_board_is_pinned_and_unknown_to_version_1() {
    let later = Variant::ALL.into_iter().filter(|variant| !BOARDS.contains(variant));
    let is_pinned = |(name, found): &(String, u64)| LATER_PINS.contains(&(VERSION, name, *found));
    let mut unpinned = Vec::new();
    for variant in later {
        assert!(Level::ALL.into_iter().all(|level| !plays_like("1", variant, level)), "{variant}");
        let sample = Level::ALL.map(|level| sample(variant, level)).concat();
        unpinned.extend(Some((variant.to_string(), hash(sample.bytes()))).filter(|row| !is_pinned(row)));
    }
    assert!(unpinned.is_empty(), "add rows with {unpinned:#018X?}, and raise VERSION if play has changed");
}

#[test]
fn version_1_had_no_levels_without_names() {
    for level in unnamed() {
        assert!(plays_like(VERSION, Variant::Star2, level));
        assert!(!plays_like("1", Variant::Star2, level));
    }
}
