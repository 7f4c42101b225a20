//! What the board tells without words: whose turn it is, where that seat is going, and the last moves.

use halma_art::{Artwork, Guide};
use halma_rules::Seat;

use crate::table::Table;

fn guides(table: &mut Table) -> Vec<Guide> {
    table.rest();
    let guide = |artwork| if let Artwork::Guide(_, guide) = artwork { Some(guide) } else { None };
    table.drawn(|_| true).into_iter().filter_map(|drawn| guide(drawn.artwork)).collect()
}

/// The cells of the move that is drawn in full.
fn tracked(table: &mut Table) -> Vec<String> {
    let board = table.record().game.board();
    let name = |guide| match guide {
        Guide::Arc(from, to) | Guide::Landing(from, to) => {
            Some(format!("{}-{}", board.name(from), board.name(to)))
        }
        _ => None,
    };
    guides(table).into_iter().filter_map(name).collect()
}

#[test]
fn the_movers_pieces_way_and_target_are_lit_and_nobody_elses() {
    let mut table = Table::game("star3", "human,human,human");
    for (seat, mv) in [(Seat::A, "n1 m5"), (Seat::new(1).unwrap(), "e4 f4")] {
        let mut shown = guides(&mut table);
        shown.retain(|guide| !matches!(guide, Guide::Landing(..)));
        let wanted = [Guide::Goal(seat), Guide::Target(seat), Guide::Arrow(seat, 0), Guide::Arrow(seat, 2)];
        assert!(shown.len() == 5 && wanted.iter().all(|guide| shown.contains(guide)), "{shown:?}");
        assert_eq!(table.drawn(|artwork| *artwork == Artwork::Glow).len(), 10);
        table.click(mv);
    }
}

#[test]
fn only_the_latest_move_is_drawn_in_full_until_a_chip_replays_another() {
    let mut table = Table::game("star3", "human,human,human");
    assert!(table.find("replay_move").is_none());
    for mv in ["n1 m5", "e4 f4"] {
        table.click(mv);
        table.rest();
    }
    assert_eq!(tracked(&mut table), ["e4-f4"]);

    table.click("e10");
    table.frames(1);
    assert_eq!(tracked(&mut table), [""; 0], "it makes way for the chosen piece");

    table.push("replay_move/A");
    table.wait_for("the marble in the air", |screen| screen.board.as_ref().unwrap().airborne == 1);
    assert_eq!(tracked(&mut table), ["n1-m5"]);
    table.assert_marbles_match_game();
    assert_eq!(table.turns(), 2);
}

#[test]
fn replays_that_are_cut_short_by_moves_and_undo_leave_every_marble_in_its_place() {
    let mut table = Table::game("star2", "human,human");
    for (frames, next) in [(0, "d1 e5"), (3, "n4 m9"), (8, "d4 e9")] {
        if table.turns() == 0 {
            table.click("n1 m5");
            table.rest();
        }
        table.push("replay_move/A replay_move/A");
        table.frames(frames);
        table.click(next);
        table.assert_marbles_match_game();
    }
    table.push("replay_move/B undo");
    table.assert_marbles_match_game();
    assert_eq!(table.turns(), 3);
    assert_eq!(table.pieces().len(), 20);
}

#[test]
fn the_board_can_turn_to_each_friend_and_stays_put_for_a_computer() {
    let mut table = Table::game("star3", "human,human,easy");
    table.change_settings("setting_face_mover");
    let nearest = |table: &mut Table| {
        table.wait_for_turn();
        table.assert_marbles_match_game();
        assert_eq!(table.drawn(|artwork| matches!(artwork, Artwork::Board(_))).len(), 1);
        table.board().cells.into_iter().max_by(|a, b| a.1[1].total_cmp(&b.1[1])).unwrap().0
    };
    assert_eq!(nearest(&mut table), "q1");
    table.click("n1 m5");
    assert_eq!(nearest(&mut table), "e1");
    table.click("e4 f4");
    assert_eq!(nearest(&mut table), "q1");
    table.push("undo");
    assert_eq!(nearest(&mut table), "e1");
}

#[test]
fn the_piece_beside_the_headline_changes_with_its_words() {
    let mut table = Table::game("halma8", "human,human");
    for cells in ["c2 d3", "g6 f5"] {
        table.rest();
        table.click(cells);
    }
    table.rest();
    table.click("b3 c4");
    for frame in 0..90 {
        assert_eq!(halma::inspect::lagging(table.app.world_mut()), [], "in frame {frame}");
        table.frames(1);
    }
    table.assert_shows("Amber");
    assert_eq!(table.turns(), 3);
}
