//! Clocks, connections, and the computer's moves for those who are away.

use halma_protocol::TableAction;
use halma_referee::Task;
use halma_rules::Level;

use crate::support::{A, DAY, Scene};

const STAND_IN: Task = Task::Think(Level::NORMAL);

#[test]
fn a_computer_plays_from_the_end_of_ones_time_until_ones_next_move() {
    let mut scene = Scene::playing("star2", "human human", Some(30));
    scene.wait(29_999);
    assert_eq!((scene.view().seats[0].away, scene.next()), (false, Some((Task::TimeOut, 1))));
    scene.wait(1);
    assert_eq!((scene.view().seats[0].away, scene.next()), (true, Some((STAND_IN, 0))));
    scene.think();
    scene.advance(1);
    assert_eq!(scene.next(), Some((STAND_IN, 2000)));
    assert!(scene.view().record.contains("[Seats \"human human\"]"));
    scene.advance(2);
    assert_eq!((scene.view().seats[0].away, scene.next()), (false, Some((Task::TimeOut, 30_000))));
}

#[test]
fn a_move_found_for_somebody_who_is_back_is_dropped() {
    let mut scene = Scene::playing("star2", "human human", None);
    scene.wait(DAY);
    scene.act("A", TableAction::Leave).unwrap();
    assert_eq!(scene.next(), Some((STAND_IN, 2000)));
    let scheduled = scene.table.next_task().unwrap();
    scene.act("A", TableAction::Return).unwrap();
    scene.table.play_computer(scheduled, scene.any_move(), "2", scheduled.due).unwrap();
    assert_eq!((scene.view().ply, scene.next()), (0, None));
}

#[test]
fn returning_earns_a_little_time_once_a_turn() {
    let mut scene = Scene::playing("star2", "human human", Some(30));
    for left in [10_000, 0] {
        scene.wait(30_000);
        scene.act("A", TableAction::Return).unwrap();
        assert_eq!(scene.next(), Some((Task::TimeOut, left)));
    }
}

#[test]
fn with_everybody_away_moves_take_their_whole_time_or_the_game_waits() {
    for (clock, next) in [(Some(30), Some((STAND_IN, 30_000))), (None, None)] {
        let mut scene = Scene::playing("star3", "human easy human", clock);
        scene.advance(1);
        scene.act("A", TableAction::Leave).unwrap();
        scene.act("C", TableAction::Leave).unwrap();
        scene.think();
        assert_eq!(scene.next(), next);
        scene.act("A", TableAction::Return).unwrap();
        assert_eq!(scene.next(), Some((STAND_IN, 2000)));
    }
}

#[test]
fn a_seat_is_connected_while_any_server_says_so() {
    let mut scene = Scene::playing("star2", "human human", None);
    let start = scene.view().version;
    for (server, is_there, connected, changes) in
        [("one", true, true, 1), ("two", true, true, 1), ("one", false, true, 1), ("two", false, false, 2)]
    {
        let says = |seat| is_there && seat == A;
        assert!(!scene.table.agrees_on(server, says));
        scene.table.connect(server, says, 0);
        assert!(scene.table.agrees_on(server, says));
        assert_eq!((scene.view().seats[0].connected, scene.view().version), (connected, start + changes));
    }
}

#[test]
fn an_outage_takes_no_time_and_leaves_a_minute_or_the_whole_of_a_shorter_clock() {
    for (clock, used, lost, left) in [
        (5, 1000, DAY, 5000),
        (600, 100_000, DAY, 500_000),
        (600, 100_000, 1000, 500_000),
        (600, 590_000, 1000, 60_000),
    ] {
        let mut scene = Scene::playing("star2", "human human", Some(clock));
        scene.now += used + lost;
        scene.table.allow_for_outage(lost, scene.now);
        scene.wait(0);
        assert_eq!(scene.next(), Some((Task::TimeOut, left)));
    }
}

#[test]
fn an_outage_before_a_turn_adds_nothing_to_it() {
    let mut scene = Scene::playing("star2", "human human", Some(600));
    scene.table.allow_for_outage(DAY, scene.now);
    assert_eq!(scene.next(), Some((Task::TimeOut, 600_000)));
}
