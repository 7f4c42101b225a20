//! Actions that have waited on a device while the game went on.

use halma_protocol::ActionRequest;
use halma_protocol::TableAction::{
    self, AcceptTakeback, AskTakeback, DeclineTakeback, Leave, Resign, StandIn,
};
use halma_referee::RefereeError;

use crate::support::{A, DAY, Scene, seat};

/// The request for `action`, as it would be sent now.
fn made(scene: &Scene, action: TableAction) -> ActionRequest {
    let (table, mut act) = (scene.view(), ActionRequest::new(action, None));
    (act.ply, act.takebacks) = (Some(table.ply), Some(table.takebacks));
    act.asker = table.takeback.map(|takeback| takeback.seat);
    act
}

fn is_stale(scene: &Scene, letter: &str, act: &ActionRequest) -> bool {
    match scene.table.clone().act(seat(letter), act, scene.now) {
        Err(RefereeError::Stale { .. }) => true,
        other => other.map(|()| false).unwrap(),
    }
}

#[test]
fn a_yes_is_only_for_the_takeback_that_it_was_given_to() {
    let mut scene = Scene::playing("star3", "human human human", None);
    scene.advance(3);
    scene.act("C", AskTakeback).unwrap();
    let yes = made(&scene, AcceptTakeback);
    assert!(!is_stale(&scene, "B", &yes));
    scene.act("C", DeclineTakeback).unwrap();
    scene.act("A", AskTakeback).unwrap();
    assert!(is_stale(&scene, "B", &yes));
    scene.advance(3);
    scene.act("C", AskTakeback).unwrap();
    assert!(is_stale(&scene, "B", &yes));
}

#[test]
fn asking_back_resigning_and_leaving_outlast_the_moves_of_others_but_not_ones_own() {
    for action in [AskTakeback, Resign, Leave] {
        let mut scene = Scene::playing("star2", "human human", None);
        scene.advance(1);
        let act = made(&scene, action);
        scene.advance(1);
        assert!(!is_stale(&scene, "A", &act));
        scene.advance(1);
        assert!(is_stale(&scene, "A", &act));
    }
}

#[test]
fn resigning_outlasts_a_stand_ins_move() {
    let mut scene = Scene::playing("star2", "human human", Some(30));
    let act = made(&scene, Resign);
    scene.wait(30_000);
    scene.think();
    assert!(!is_stale(&scene, "A", &act));
}

#[test]
fn a_stand_in_is_only_for_the_turn_that_it_was_asked_in() {
    let mut scene = Scene::playing("star2", "human human", None);
    scene.wait(3 * DAY);
    let act = made(&scene, StandIn { seat: A });
    assert!(!is_stale(&scene, "B", &act));
    scene.advance(2);
    scene.wait(3 * DAY);
    assert!(is_stale(&scene, "B", &act));
}
