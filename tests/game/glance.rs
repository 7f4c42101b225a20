//! What the board tells without words: whose turn it is, where that seat is going, and the last moves.

use halma_art::{Artwork, Guide, Sign};
use halma_rules::Seat;

use crate::device::Device;

pub fn signs(device: &mut Device) -> Vec<Sign> {
    device.rest();
    let sign = |artwork| if let Artwork::Sign(sign) = artwork { Some(sign) } else { None };
    device.drawn(|_| true).into_iter().filter_map(|drawn| sign(drawn.artwork)).collect()
}

/// The cells of the move that has left footprints.
fn tracked(device: &mut Device) -> Vec<String> {
    let board = device.record().game.board();
    let name = |sign| match sign {
        Sign::Guide(_, Guide::Origin(from, to) | Guide::Footprint(from, to)) => {
            Some(format!("{}-{}", board.name(from), board.name(to)))
        }
        _ => None,
    };
    signs(device).into_iter().filter_map(name).collect()
}

#[test]
fn the_movers_target_is_ringed_and_nobody_elses() {
    let mut device = Device::game("star3", "human,human,human");
    for (seat, mv) in [(Seat::new(1).unwrap(), "n1 m5"), (Seat::new(2).unwrap(), "e4 f4")] {
        device.click(mv);
        let shown = signs(&mut device);
        let ringed = shown
            .iter()
            .filter_map(|sign| if let Sign::Target(ring) = sign { Some(ring.seat) } else { None });
        assert_eq!(ringed.collect::<Vec<_>>(), [seat]);
    }
}

#[test]
fn a_pointer_stands_over_the_piece_that_moved_last_once_it_has_landed() {
    let mut device = Device::position("halma8", "human,human", "B7/8/5A2/8/3A4/8/2A5/AA6 A 1");
    let pointers = |device: &mut Device| device.drawn(|artwork| *artwork == Artwork::Sign(Sign::Pointer));
    device.click("a1 e5");
    device.frames(4);
    assert_eq!(pointers(&mut device), []);
    let mut prints = tracked(&mut device);
    prints.sort();
    assert_eq!(prints, ["a1-c1", "c1-c3", "c3-e5"]);
    let (foot, behind, pointer) =
        (device.cell("e5"), device.cell("e6"), pointers(&mut device)[0].bounds.center());
    assert!(
        (behind.y..foot.y).contains(&pointer.y) && (pointer.x - foot.x).abs() < 1.0,
        "{pointer} over {foot}"
    );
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
        let is_headline = |text: &String| {
            [" moving", " to move", "Your move", "thinking"].iter().any(|words| text.contains(words))
        };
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
    let launch = halma::Launch {
        link: Some(halma_protocol::GameLink::new(halma_protocol::Purpose::Move, record).into()),
        ..Default::default()
    };
    let mut device = Device::start(crate::samples::folder_with(&[]), launch);
    device.await_news("the board", |screen| screen.screen == "Board");
    assert_eq!(headlines_in_flight(&mut device), ["Pink is moving", "Orange is moving"]);
}
