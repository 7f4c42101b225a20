//! Moves and reactions, and copies of them that come late.

use std::time::Duration;

use halma_protocol::{ActionRequest, Reaction, TableAction};
use halma_referee::{RefereeError, Task};
use halma_rules::Level;

use crate::support::{A, Scene};

#[test]
fn a_wrong_move_is_told_why() {
    let mut scene = Scene::playing("star2", "human human", None);
    assert_eq!(scene.play("B", 0, "c1:e5"), Err(RefereeError::NotYourTurn(A)));
    assert_eq!(scene.play("C", 0, "o1:m5"), Err(RefereeError::NotSeated));
    assert_eq!(scene.play("A", 1, "o1:m5"), Err(RefereeError::Stale { ply: 0, takebacks: 0 }));
    assert!(
        matches!(scene.play("A", 0, "o1-k5"), Err(RefereeError::Illegal(why)) if why.contains("no chain"))
    );
    scene.act("B", TableAction::Resign).unwrap();
    assert_eq!(scene.play("A", 0, "o1:m5"), Err(RefereeError::GameOver));
}

#[test]
fn the_same_move_again_changes_nothing_however_it_is_spelt() {
    let mut scene = Scene::playing("star2", "human human", None);
    scene.play("A", 0, "o1:m5").unwrap();
    scene.play("B", 1, "c1:e5").unwrap();
    let stale = Err(RefereeError::Stale { ply: 2, takebacks: 0 });
    assert_eq!(scene.play("A", 0, "n1-m5"), stale);
    assert_eq!(scene.play("B", 0, "o1:m5"), stale);
    scene.act("A", TableAction::Resign).unwrap();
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
    scene.act("A", TableAction::Resign).unwrap();
    assert!(scene.view().record.contains("[Seed \"42\"]"));
}

#[test]
fn reactions_are_limited_and_a_copy_is_not_another() {
    let mut scene = Scene::playing("star2", "human human", None);
    let oops = TableAction::React { reaction: Reaction::Oops };
    let start = scene.view().version;
    for nonce in [1, 2, 1, 3, 4, 5, 2] {
        scene.table.act(A, &ActionRequest::new(oops, Some(nonce)), scene.now).unwrap();
    }
    assert_eq!(
        (scene.view().version, scene.view().seats[0].reaction.unwrap().version),
        (start + 5, start + 5)
    );
    assert_eq!(scene.act("A", oops), Err(RefereeError::TooManyReactions(Duration::from_secs(3))));
    assert_eq!(scene.act("B", oops), Ok(()));
    scene.wait(3000);
    assert_eq!(scene.act("A", oops), Ok(()));
    assert_eq!(
        scene.act("B", TableAction::React { reaction: Reaction::Unknown }),
        Err(RefereeError::UnknownReaction)
    );
}
