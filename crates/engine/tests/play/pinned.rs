//! Records name the engine's version and are checked by replay, so a version's moves may never change.

use std::sync::atomic::AtomicBool;

use halma_engine::{Limits, VERSION, choose_move, plays_like};
use halma_rules::{Game, Level, Position, Variant};

use crate::whole_game;

/// The fingerprints of Easy, Normal and Expert in every version. Add rows; never edit one.
const PINS: &[(&str, [u64; 3])] = &[
    ("1", [0xDBA8_68DF_5808_E85C, 0x7CC9_64F4_5D62_3B5D, 0x9421_C081_05E2_FB2C]),
    ("2", [0xDBA8_68DF_5808_E85C, 0x7CC9_64F4_5D62_3B5D, 0xD261_BB73_7A40_1F9E]),
];

/// A whole game on a small budget, the real budget, and a move on it from each third of that game.
fn sample_of_play(variant: Variant, level: Level) -> String {
    let mut game = whole_game(variant, 2024, |_| level);
    let ends = |game: &Game| -> Vec<[usize; 2]> {
        game.turns().iter().map(|turn| [turn.mv.from.index(), turn.mv.to.index()]).collect()
    };
    let budget = Limits::in_game(&Game::new(Position::start(variant))).nodes;
    let mut sample = format!("{:?} {:?}", ends(&game), budget.filter(|_| level == Level::Expert));
    let stride = game.turns().len() * 2 / 7;
    for _ in 0..3 {
        (0..stride).for_each(|_| assert!(game.undo().is_some()));
        let mv = choose_move(&game, level, 7, &AtomicBool::new(false)).unwrap();
        sample += &game.position().move_text(mv);
    }
    sample
}

/// FNV-1a, as the standard library's hashes may change.
fn fingerprint(level: Level, variants: impl IntoIterator<Item = Variant>) -> u64 {
    let play: String = variants.into_iter().map(|variant| sample_of_play(variant, level)).collect();
    play.bytes()
        .fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

#[test]
fn the_version_changes_whenever_the_moves_do() {
    let found = Level::ALL.map(|level| fingerprint(level, Variant::ALL));
    let pinned = PINS.iter().find(|(version, _)| *version == VERSION).map(|(_, pins)| *pins);
    assert!(pinned == Some(found), "play has changed: raise VERSION, and add a row with {found:#018x?}");
}

#[test]
fn version_1_is_claimed_only_where_the_moves_are_still_its_own() {
    // Taken from version 1 itself: Easy and Normal on every board, Expert on those for two.
    let pinned = [PINS[0].1[0], PINS[0].1[1], 0x3277_0D0A_9117_9916];
    let claimed = |level| Variant::ALL.into_iter().filter(move |&variant| plays_like("1", variant, level));
    assert_eq!(Level::ALL.map(|level| fingerprint(level, claimed(level))), pinned);
}
