//! What the board tells without words: whose turn it is, where that seat is going, and the last moves.

use halma_art::{Artwork, Guide};
use halma_rules::Seat;

use crate::device::Device;

fn guides(device: &mut Device) -> Vec<Guide> {
    device.rest();
    let guide = |artwork| if let Artwork::Guide(_, guide) = artwork { Some(guide) } else { None };
    device.drawn(|_| true).into_iter().filter_map(|drawn| guide(drawn.artwork)).collect()
}

/// The cells of the move that is drawn in full.
fn tracked(device: &mut Device) -> Vec<String> {
    let board = device.record().game.board();
    let name = |guide| match guide {
        Guide::Arc(from, to) | Guide::Landing(from, to) => {
            Some(format!("{}-{}", board.name(from), board.name(to)))
        }
        _ => None,
    };
    guides(device).into_iter().filter_map(name).collect()
}

#[test]
fn the_movers_pieces_way_and_target_are_lit_and_nobody_elses() {
    let mut device = Device::game("star3", "human,human,human");
    for (seat, mv) in [(Seat::A, "n1 m5"), (Seat::new(1).unwrap(), "e4 f4")] {
        let mut shown = guides(&mut device);
        shown.retain(|guide| !matches!(guide, Guide::Landing(..)));
        let wanted = [Guide::Goal(seat), Guide::Target(seat), Guide::Arrow(seat, 0), Guide::Arrow(seat, 2)];
        assert!(shown.len() == 5 && wanted.iter().all(|guide| shown.contains(guide)), "{shown:?}");
        assert_eq!(device.drawn(|artwork| *artwork == Artwork::Glow).len(), 10);
        device.click(mv);
    }
}

#[test]
fn only_the_latest_move_is_drawn_in_full_until_a_chip_replays_another() {
    let mut device = Device::game("star3", "human,human,human");
    assert!(device.find("replay_move").is_none());
    for mv in ["n1 m5", "e4 f4"] {
        device.click(mv);
        device.rest();
    }
    assert_eq!(tracked(&mut device), ["e4-f4"]);

    device.click("e10");
    device.frames(1);
    assert_eq!(tracked(&mut device), [""; 0], "it makes way for the chosen piece");

    device.push("replay_move/A");
    device.wait_for("the marble in the air", |screen| screen.board.as_ref().unwrap().airborne == 1);
    assert_eq!(tracked(&mut device), ["n1-m5"]);
    device.assert_marbles_match_game();
    assert_eq!(device.turns(), 2);
}

#[test]
fn replays_that_are_cut_short_by_moves_and_undo_leave_every_marble_in_its_place() {
    let mut device = Device::game("star2", "human,human");
    for (frames, next) in [(0, "d1 e5"), (3, "n4 m9"), (8, "d4 e9")] {
        if device.turns() == 0 {
            device.click("n1 m5");
            device.rest();
        }
        device.push("replay_move/A replay_move/A");
        device.frames(frames);
        device.click(next);
        device.assert_marbles_match_game();
    }
    device.push("replay_move/B undo");
    device.assert_marbles_match_game();
    assert_eq!(device.turns(), 3);
    assert_eq!(device.pieces().len(), 20);
}

#[test]
fn the_board_can_turn_to_each_friend_and_stays_put_for_a_computer() {
    let mut device = Device::game("star3", "human,human,easy");
    device.change_settings("setting_face_mover");
    let nearest = |device: &mut Device| {
        device.wait_for_turn();
        device.assert_marbles_match_game();
        assert_eq!(device.drawn(|artwork| matches!(artwork, Artwork::Board(_))).len(), 1);
        device.board().cells.into_iter().max_by(|a, b| a.1[1].total_cmp(&b.1[1])).unwrap().0
    };
    assert_eq!(nearest(&mut device), "q1");
    device.click("n1 m5");
    assert_eq!(nearest(&mut device), "e1");
    device.click("e4 f4");
    assert_eq!(nearest(&mut device), "q1");
    device.push("undo");
    assert_eq!(nearest(&mut device), "e1");
}

#[test]
fn the_piece_beside_the_headline_changes_with_its_words() {
    let mut device = Device::game("halma8", "human,human");
    for cells in ["c2 d3", "g6 f5"] {
        device.rest();
        device.click(cells);
    }
    device.rest();
    device.click("b3 c4");
    for frame in 0..90 {
        assert_eq!(halma::inspect::lagging(device.app.world_mut()), [], "in frame {frame}");
        device.frames(1);
    }
    device.assert_shows("Amber");
    assert_eq!(device.turns(), 3);
}

/// The headlines that show, in order, while a piece is off the board.
fn headlines_in_flight(device: &mut Device) -> Vec<String> {
    let mut headlines = Vec::new();
    while !device.board().settled {
        let screen = device.look();
        let is_headline = |text: &String| [" mov", "thinking"].iter().any(|words| text.contains(words));
        if screen.board.unwrap().airborne > 0 {
            headlines.extend(screen.read_out.into_iter().find(is_headline));
        }
        device.frames(1);
    }
    headlines.dedup();
    headlines
}

#[test]
fn the_status_stays_with_the_mover_until_the_piece_has_landed() {
    for (seats, headline) in [("human,human", "Pink is moving"), ("human,easy", "You are moving")] {
        let mut device = Device::game("star2", seats);
        device.click("o1 m5");
        assert_eq!(headlines_in_flight(&mut device)[0], headline);
    }
    let mut device = Device::game("star2", "human,human");
    device.click("o1 m5");
    device.rest();
    device.click("c1 e5");
    device.wait_for("the hop", |screen| screen.board.as_ref().unwrap().airborne > 0);
    device.assert_shows("Round 1");
    assert_eq!(headlines_in_flight(&mut device), ["Blue is moving"]);
    device.rest();
    assert!(device.shows("Pink to move") && device.shows("Round 2"));
}

#[test]
fn the_status_follows_each_move_that_came_in_a_link() {
    let mut record = halma_rules::Record::parse("[Variant \"star3\"] [Seed \"1\"]").unwrap();
    for _ in 0..2 {
        let position = record.game.position();
        let hop = position.moves().find(|mv| position.board().distance(mv.from, mv.to) > 1).unwrap();
        record.game.play(hop).unwrap();
    }
    let mut launch = halma::Launch::default();
    launch.link = Some(halma_protocol::GameLink::new(halma_protocol::Purpose::Move, record).into());
    let mut device = Device::start(crate::samples::folder_with(&[]), launch);
    device.await_news("the board", |screen| screen.screen == "Board");
    assert_eq!(headlines_in_flight(&mut device), ["Pink is moving", "Orange is moving"]);
}
