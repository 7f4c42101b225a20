//! Taking moves back.

use halma_referee::{Obstacle, Refusal};
use halma_table::Action::{AcceptTakeback, AskTakeback, DeclineTakeback, Leave};
use halma_table::{PlayMove, Takeback};

use crate::support::{A, Scene, blocked, seat};

#[test]
fn it_needs_every_other_person_who_is_there_and_restarts_the_clock() {
    let mut scene = Scene::playing("star4", "human human easy human", Some(30));
    scene.advance(7);
    scene.act("A", AskTakeback).unwrap();
    assert_eq!(scene.act("A", AcceptTakeback), blocked(Obstacle::NotAsked));
    assert_eq!(scene.act("B", AskTakeback), blocked(Obstacle::TakebackPending(A)));
    scene.act("B", AcceptTakeback).unwrap();
    assert_eq!(scene.view().takeback, Some(Takeback::new(A, vec![seat("D")])));

    scene.wait(20_000);
    scene.act("D", Leave).unwrap();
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
        assert_eq!(scene.act("B", AskTakeback), blocked(Obstacle::NothingToTakeBack));
        scene.act("A", AskTakeback).unwrap();
        end(&mut scene);
        assert_eq!(scene.act("B", AcceptTakeback), blocked(Obstacle::NotAsked));
        assert_eq!(scene.view().takebacks, 0);
    }
}

#[test]
fn against_computers_it_is_at_once_and_nothing_from_before_comes_back() {
    let mut scene = Scene::playing("star2", "human easy", None);
    let hop = PlayMove::new(0, "o1:m5".to_owned(), Some(0));
    scene.table.play(A, &hop, scene.now).unwrap();
    let (chore, reply) = (scene.table.chore().unwrap(), scene.any_move());
    scene.act("A", AskTakeback).unwrap();
    assert_eq!(scene.table.play(A, &hop, scene.now), Err(Refusal::Stale { ply: 0, takebacks: 1 }));

    scene.play("A", 0, "n1-m5").unwrap();
    scene.table.play_computer(chore, reply, scene.now).unwrap();
    assert_eq!(scene.view().ply, 1);
}
