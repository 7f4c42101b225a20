//! Taking moves back.

use halma_protocol::TableAction::{AcceptTakeback, AskTakeback, DeclineTakeback, Leave, Return};
use halma_protocol::{PlayMove, Takeback};
use halma_referee::{ActionError, RefereeError};

use crate::support::{A, Scene, blocked, seat};

#[test]
fn it_needs_every_other_person_who_is_there_and_restarts_the_clock() {
    let mut scene = Scene::playing("star4", "human human easy human", Some(30));
    scene.advance(7);
    scene.act("A", AskTakeback).unwrap();
    assert_eq!(scene.act("A", AcceptTakeback), blocked(ActionError::NotAsked));
    assert_eq!(scene.act("B", AskTakeback), blocked(ActionError::TakebackPending(A)));
    scene.act("B", AcceptTakeback).unwrap();
    assert_eq!(scene.view().takeback, Some(Takeback { seat: A, waiting_for: vec![seat("D")] }));

    scene.wait(20_000);
    scene.act("D", AcceptTakeback).unwrap();
    let table = scene.view();
    assert_eq!((table.ply, table.turn, table.takebacks, table.takeback), (4, Some(A), 1, None));
    assert_eq!(table.millis_left, Some(30_000));
}

#[test]
fn it_lapses_with_a_refusal_a_withdrawal_or_the_next_move() {
    let endings: [fn(&mut Scene); 4] = [
        |scene| scene.act("B", DeclineTakeback).unwrap(),
        |scene| scene.act("A", DeclineTakeback).unwrap(),
        |scene| scene.act("A", Leave).unwrap(),
        |scene| scene.advance(1),
    ];
    for end in endings {
        let mut scene = Scene::playing("star2", "human human", None);
        scene.advance(1);
        assert_eq!(scene.act("B", AskTakeback), blocked(ActionError::NothingToTakeBack));
        scene.act("A", AskTakeback).unwrap();
        end(&mut scene);
        assert_eq!(scene.act("B", AcceptTakeback), blocked(ActionError::NotAsked));
        assert_eq!(scene.view().takebacks, 0);
    }
}

#[test]
fn a_persons_own_move_goes_back_only_with_their_yes_even_while_they_are_away() {
    let mut scene = Scene::playing("star2", "human human", None);
    scene.advance(2);
    scene.act("B", Leave).unwrap();
    scene.advance(1);
    scene.think();
    scene.act("A", AskTakeback).unwrap();
    assert_eq!(scene.view().ply, 2, "the stand-in's move needs nobody's consent");

    scene.act("A", AskTakeback).unwrap();
    assert_eq!(
        (scene.view().ply, scene.view().takeback),
        (2, Some(Takeback { seat: A, waiting_for: vec![seat("B")] }))
    );
    scene.act("B", AcceptTakeback).unwrap();
    assert_eq!(scene.view().ply, 0);
}

#[test]
fn going_away_or_running_out_of_time_is_no_consent_then_or_afterwards() {
    let partings: [fn(&mut Scene); 2] = [|scene| scene.wait(30_000), |scene| scene.act("B", Leave).unwrap()];
    for part in partings {
        let mut scene = Scene::playing("star2", "human human", Some(30));
        scene.advance(1);
        scene.act("A", AskTakeback).unwrap();
        part(&mut scene);
        assert_eq!((scene.view().ply, scene.view().takeback), (1, None));
        scene.think();
        scene.act("A", AskTakeback).unwrap();
        assert_eq!((scene.view().ply, scene.view().takebacks), (2, 0));
    }
}

#[test]
fn it_lapses_with_the_time_of_somebody_who_had_agreed() {
    let mut scene = Scene::playing("star3", "human human human", Some(30));
    scene.advance(1);
    scene.act("A", AskTakeback).unwrap();
    scene.act("B", AcceptTakeback).unwrap();
    scene.wait(30_000);
    assert_eq!(scene.act("C", AcceptTakeback), blocked(ActionError::NotAsked));
}

#[test]
fn one_that_was_refused_cannot_be_repeated_at_that_position() {
    let mut scene = Scene::playing("star2", "human human", None);
    scene.advance(1);
    for (seat, action) in
        [("A", AskTakeback), ("A", DeclineTakeback), ("A", AskTakeback), ("B", DeclineTakeback)]
    {
        scene.act(seat, action).unwrap();
    }
    assert!(scene.view().seats[0].takeback_refused);
    scene.act("B", Leave).unwrap();
    assert_eq!(scene.act("A", AskTakeback), blocked(ActionError::TakebackRefused));

    scene.act("B", Return).unwrap();
    scene.advance(1);
    assert!(!scene.view().seats[0].takeback_refused);
    for (seat, action) in
        [("A", AskTakeback), ("A", DeclineTakeback), ("B", AskTakeback), ("A", AcceptTakeback)]
    {
        scene.act(seat, action).unwrap();
    }
    assert_eq!(
        scene.act("A", AskTakeback),
        blocked(ActionError::TakebackRefused),
        "it is the same position again"
    );
}

#[test]
fn against_computers_it_is_at_once_and_nothing_from_before_comes_back() {
    let mut scene = Scene::playing("star2", "human easy", None);
    let hop = PlayMove { ply: 0, text: "o1:m5".to_owned(), takebacks: Some(0) };
    scene.table.play(A, &hop, scene.now).unwrap();
    let (scheduled, reply) = (scene.table.next_task().unwrap(), scene.any_move());
    scene.act("A", AskTakeback).unwrap();
    assert_eq!(scene.table.play(A, &hop, scene.now), Err(RefereeError::Stale { ply: 0, takebacks: 1 }));

    scene.play("A", 0, "n1-m5").unwrap();
    scene.table.play_computer(scheduled, reply, "2", scene.now).unwrap();
    assert_eq!(scene.view().ply, 1);
}
