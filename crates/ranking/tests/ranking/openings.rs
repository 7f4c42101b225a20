//! What makes two wins count as one.

use halma_ranking::{OPENING_ROUNDS, Win};
use halma_rules::Record;

const WIN: &str = include_str!("../../../server/tests/fixtures/expert-win.halma");
const REORDERED: &str = include_str!("../../../server/tests/fixtures/expert-win-reordered.halma");

fn win(text: &str) -> Win {
    Win::of(&Record::parse(text).unwrap()).unwrap()
}

#[test]
fn an_opening_is_the_board_the_level_and_twelve_rounds() {
    let opening = win(WIN).opening;
    assert!(opening.starts_with("star2 expert n4-m8 d1-e6 p2-l7"), "{opening}");
    assert!(opening.ends_with("n2-h4 e7-i5"), "{opening}");
    assert_eq!(opening.matches('-').count() as u32, 2 * OPENING_ROUNDS);
}

#[test]
fn later_moves_and_the_seed_leave_an_opening_as_it_is_and_the_level_does_not() {
    assert_ne!(win(WIN).identity, win(REORDERED).identity);
    assert_eq!(win(WIN).opening, win(REORDERED).opening);
    assert_eq!(win(WIN).opening, win(&WIN.replace("[Seed \"7\"]", "[Seed \"8\"]")).opening);
    assert_ne!(win(WIN).opening, win(&WIN.replace("expert", "easy")).opening);
}
