//! Having the computer play for somebody, where there is no clock.

use halma_protocol::TableAction::{self, DeclineStandIn, Leave};
use halma_referee::{ActionError, Millis};

use crate::support::{A, DAY, Scene, blocked, seat};

const FOR_A: TableAction = TableAction::StandIn { seat: A };
const TWO_MINUTES: Millis = 120_000;

fn is_stood_in_for(scene: &Scene) -> bool {
    scene.view().seats[0].away
}

/// A table at which B has asked for a stand-in for A.
fn voting(variant: &str, seats: &str) -> Scene {
    let mut scene = Scene::playing(variant, seats, None);
    scene.wait(TWO_MINUTES - 1);
    assert_eq!(scene.act("B", FOR_A), blocked(ActionError::TooSoon(1)));
    scene.wait(1);
    scene.act("B", FOR_A).unwrap();
    scene
}

#[test]
fn it_is_only_for_a_disconnected_person_who_holds_up_a_game_without_a_clock() {
    let mut timed = Scene::playing("star2", "human human", Some(30));
    assert_eq!((timed.act("B", FOR_A), timed.view().stand_in_at), (blocked(ActionError::HasClock), None));

    let mut scene = Scene::playing("star3", "human human human", None);
    scene.wait(3 * DAY);
    assert_eq!(
        scene.act("B", TableAction::StandIn { seat: seat("C") }),
        blocked(ActionError::NotToMove(seat("C")))
    );
    scene.act("C", Leave).unwrap();
    assert_eq!(scene.act("C", FOR_A), blocked(ActionError::Away));
    scene.table.connect("one", |_| true, 0);
    assert_eq!(scene.act("B", FOR_A), blocked(ActionError::Connected(A)));
}

#[test]
fn between_two_people_it_takes_three_days_without_a_move() {
    for (variant, seats, round) in [("star2", "human human", 2), ("star3", "human human easy", 3)] {
        let mut scene = Scene::playing(variant, seats, None);
        scene.wait(5 * DAY);
        scene.advance(round);
        assert_eq!(
            (scene.view().moved_at, scene.view().stand_in_at),
            (Some(scene.now), Some(scene.now + 3 * DAY))
        );
        scene.wait(3 * DAY - 1000);
        assert_eq!(scene.act("B", FOR_A), blocked(ActionError::TooSoon(1)));
        scene.wait(1000);
        scene.act("B", FOR_A).unwrap();
        assert!(is_stood_in_for(&scene));
        assert_eq!(scene.view().moved_at, Some(scene.now - 3 * DAY));
    }
}

#[test]
fn time_alone_adds_it_to_the_allowed_actions() {
    let mut scene = Scene::playing("star2", "human human", None);
    let version = scene.table.version();
    for (wait, is_listed) in [(3 * DAY - 1, false), (1, true)] {
        scene.wait(wait);
        let table = scene.table.view(Some(seat("B")), scene.now);
        assert_eq!((table.allowed.contains(&FOR_A.kind()), table.version), (is_listed, version));
    }
}

#[test]
fn among_more_it_takes_two_minutes_and_all_the_others() {
    let mut scene = voting("star4", "human human human human");
    scene.act("B", FOR_A).unwrap();
    scene.act("C", FOR_A).unwrap();
    assert_eq!((is_stood_in_for(&scene), scene.view().stand_in_waits_for), (false, vec![seat("D")]));
    scene.act("D", FOR_A).unwrap();
    assert_eq!((is_stood_in_for(&scene), scene.view().stand_in_waits_for), (true, vec![]));
}

#[test]
fn a_vote_lapses_with_a_no_a_return_a_move_or_the_third_person() {
    let endings: [fn(&mut Scene); 4] = [
        |scene| scene.act("C", DeclineStandIn).unwrap(),
        |scene| scene.table.connect("one", |_| true, 0),
        |scene| scene.advance(1),
        |scene| scene.act("C", Leave).unwrap(),
    ];
    for end in endings {
        let mut scene = voting("star3", "human human human");
        end(&mut scene);
        assert!(scene.view().stand_in_waits_for.is_empty());
        assert!(scene.act("B", FOR_A).is_err() && !is_stood_in_for(&scene));
    }
}

#[test]
fn a_second_person_who_has_vanished_holds_it_up_for_three_days() {
    let mut scene = voting("star3", "human human human");
    for (wait, is_granted) in [(3 * DAY - 1, false), (1, true)] {
        scene.wait(wait);
        scene.act("B", FOR_A).unwrap();
        assert_eq!(is_stood_in_for(&scene), is_granted);
    }
}
