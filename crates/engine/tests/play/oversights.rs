//! Weaker levels err by overlooking moves, not by playing absurd ones.

use halma_rules::{Game, Level, Move, Variant};

use crate::{game_from, level, quick_move, whole_game};

/// In how many of 200 seeds the level plays a move of that kind.
fn count(game: &Game, level: Level, is_counted: impl Fn(Move) -> bool) -> usize {
    (0..200).filter(|&seed| is_counted(quick_move(game, level, seed))).count()
}

/// How often a lone piece finds a chain over B's pieces.
fn finds(position: &str, chain: &str, level: Level) -> usize {
    let game = game_from(Variant::Halma16, &format!("16/16/16/16/{position}/16/16/16/16 A 10"));
    let chain = game.position().parse_move(chain).unwrap();
    count(&game, level, |mv| mv == chain)
}

#[test]
fn a_single_hop_is_always_seen_and_a_long_chain_often_missed() {
    assert_eq!(finds("16/16/16/16/16/16/5B10/4A11", "e5:g7", level(1)), 200);
    let long = |number| finds("16/16/9B6/16/7B8/16/5B10/4A11", "e5:g7:i9:k11", level(number));
    let found = [1, 3, 4, 5].map(long);
    assert!(found[0] > 0 && found.is_sorted_by(|lower, higher| lower < higher), "{found:?}");
}

#[test]
fn a_chain_that_turns_aside_or_back_is_missed_more_than_a_straight_one() {
    let found = [
        ("16/16/16/16/9B6/4AB1B8/16/16", "e7:g7:i7:k9"),
        ("16/16/16/16/5B1B1B6/4A11/16/16", "e7:g9:i7:k9"),
        ("16/16/16/16/9B6/4A11/4B2B8/5B10", "e7:e5:g5:i7:k9"),
    ]
    .map(|(position, chain)| finds(position, chain, level(3)));
    assert!(found.is_sorted_by(|easier, harder| easier > harder), "{found:?}");
}

#[test]
fn stragglers_are_neglected() {
    // The piece on a5 has the only hop, and is the hindmost of three.
    let game = game_from(Variant::Halma10, "10/4A5/10/10/1B8/A7A1/10/10/10/10 A 10");
    let hop = game.position().parse_move("a5:c7").unwrap();
    let fetched = [1, 4, 5].map(|number| count(&game, level(number), |mv| mv == hop));
    assert!(fetched[0] < 80 && (150..190).contains(&fetched[1]) && fetched[2] == 200, "{fetched:?}");
}

#[test]
fn a_level_that_overlooks_moves_does_not_retreat_while_it_can_step_forward() {
    for level in [1, 3, 4, 6, 7, 8].map(level) {
        let game = whole_game(Variant::Star2, 3, |_| level);
        for (position, turn) in game.positions().zip(game.turns()) {
            let (board, target) = (position.board(), position.board().target(turn.seat));
            let rows_left = |cell| (board.xy(cell).1 - board.xy(target[0]).1).abs();
            let is_on_the_way = |mv: Move| rows_left(mv.from) > 4;
            let can_advance =
                position.moves().any(|mv| is_on_the_way(mv) && rows_left(mv.to) < rows_left(mv.from));
            let direction = (board.xy(target[0]).1 - board.xy(board.home(turn.seat)[0]).1).signum();
            let gain = direction * (board.xy(turn.mv.to).1 - board.xy(turn.mv.from).1);
            assert!(gain >= 0 || !can_advance, "{level} played {:?} in {position:?}", turn.mv);
        }
    }
}
