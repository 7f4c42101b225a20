//! Moves and reactions, and copies of them that come late.

use std::time::Duration;

use halma_protocol::{Act, Action, Reaction};
use halma_referee::{Refusal, Task};
use halma_rules::Level;

use crate::support::{A, Scene};

#[test]
fn a_wrong_move_is_told_why() {
    let mut scene = Scene::playing("star2", "human human", None);
    assert_eq!(scene.play("B", 0, "c1:e5"), Err(Refusal::NotYourTurn(A)));
    assert_eq!(scene.play("C", 0, "o1:m5"), Err(Refusal::NotSeated));
    assert_eq!(scene.play("A", 1, "o1:m5"), Err(Refusal::Stale { ply: 0, takebacks: 0 }));
    assert!(matches!(scene.play("A", 0, "o1-k5"), Err(Refusal::Illegal(why)) if why.contains("no chain")));
    scene.act("B", Action::Resign).unwrap();
    assert_eq!(scene.play("A", 0, "o1:m5"), Err(Refusal::GameOver));
}

#[test]
fn the_same_move_again_changes_nothing_however_it_is_spelt() {
    let mut scene = Scene::playing("star2", "human human", None);
    scene.play("A", 0, "o1:m5").unwrap();
    scene.play("B", 1, "c1:e5").unwrap();
    let stale = Err(Refusal::Stale { ply: 2, takebacks: 0 });
    assert_eq!(scene.play("A", 0, "n1-m5"), stale);
    assert_eq!(scene.play("B", 0, "o1:m5"), stale);
    scene.act("A", Action::Resign).unwrap();
    let before = scene.table.clone();
    assert_eq!(scene.play("A", 0, "O1-M5"), Ok(()));
    assert_eq!(scene.table, before);
}

#[test]
fn a_computer_answers_at_once_and_its_seed_is_secret_until_the_end() {
    let mut scene = Scene::playing("star2", "human 7", Some(5));
    scene.advance(1);
    assert_eq!(scene.next(), Some((Task::Think(Level::new(7).unwrap()), 0)));
    assert_eq!(scene.view().millis_left, None);
    scene.think();
    assert!(!scene.view().record.contains("Seed") && !scene.table.game().is_ranked());
    scene.act("A", Action::Resign).unwrap();
    assert!(scene.view().record.contains("[Seed \"42\"]"));
}

#[test]
fn reactions_are_limited_and_a_copy_is_not_another() {
    let mut scene = Scene::playing("star2", "human human", None);
    let oops = Action::React { reaction: Reaction::Oops };
    let start = scene.view().version;
    for nonce in [1, 2, 1, 3, 4, 5, 2] {
        scene.table.act(A, &Act::new(oops, Some(nonce)), scene.now).unwrap();
    }
    assert_eq!(
        (scene.view().version, scene.view().seats[0].reaction.unwrap().version),
        (start + 5, start + 5)
    );
    assert_eq!(scene.act("A", oops), Err(Refusal::TooManyReactions(Duration::from_secs(3))));
    assert_eq!(scene.act("B", oops), Ok(()));
    scene.wait(3000);
    assert_eq!(scene.act("A", oops), Ok(()));
    assert_eq!(scene.act("B", Action::React { reaction: Reaction::Unknown }), Err(Refusal::UnknownReaction));
}
