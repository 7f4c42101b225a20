//! Resigning, and the next game.

use halma_protocol::TableAction::{Hold, Leave, Rematch, Resign, Return};
use halma_protocol::{ActionRequest, Phase};
use halma_referee::{ActionError, Credentials, Name, Referee};

use crate::support::{A, Scene, blocked, holder, random_values, seat};

const TWO_NEARLY_HOME: &str = "A/AA/AAA/AAA1/7A5/12/11/10/4C4/8B1/9BB/9BBB/9BBBB/4/3/2/1 A 25";

#[test]
fn nobody_resigns_a_game_that_others_still_play() {
    let mut scene = Scene::playing("star3", "human human easy", None);
    assert_eq!(scene.act("A", Resign), blocked(ActionError::OthersPlaying));
    scene.act("B", Leave).unwrap();
    scene.act("A", Resign).unwrap();
    assert_eq!((scene.view().phase, &*scene.view().result), (Phase::Over, "*"));
    assert_eq!(scene.act("A", Resign), blocked(ActionError::Over));
}

/// A game for places in which A and then B are one move from home.
fn nearly_home() -> Scene {
    let mut scene = Scene::playing("star3+places", "human human human", None);
    let mut stored: serde_json::Value = serde_json::from_str(&scene.table.to_stored()).unwrap();
    stored["record"] = format!("[Variant \"star3+places\"] [Position \"{TWO_NEARLY_HOME}\"]\n").into();
    scene.table = Referee::from_stored(&stored.to_string()).unwrap();
    scene
}

/// Plays the move that finishes the seat to move, as its stand-in or as its person.
fn finish(scene: &mut Scene, is_stand_in: bool) {
    let position = scene.table.game().position().clone();
    let finishes = |&mv: &_| {
        let mut game = scene.table.game().game().clone();
        game.play(mv).is_ok() && game.position().has_finished(position.turn())
    };
    let mv = position.moves().find(finishes).unwrap();
    if is_stand_in {
        let scheduled = scene.table.next_task().unwrap();
        scene.table.play_computer(scheduled, mv, "2", scheduled.due).unwrap();
    } else {
        scene.play(&position.turn().to_string(), scene.view().ply, &position.move_text(mv)).unwrap();
    }
}

#[test]
fn a_place_goes_to_whoever_had_the_seat_when_it_finished() {
    for (is_stand_in, afterwards, seats) in
        [(true, Return, "normal human human"), (false, Leave, "human human human")]
    {
        let mut scene = nearly_home();
        scene.act("A", Leave).unwrap();
        finish(&mut scene, is_stand_in);
        scene.act("A", afterwards).unwrap();
        scene.table = Referee::from_stored(&scene.table.to_stored()).unwrap();
        scene.act("B", Leave).unwrap();
        finish(&mut scene, false);
        let record = scene.view().record;
        assert!(scene.view().result == "A" && record.contains(&format!("[Seats \"{seats}\"]")), "{record}");

        ["A", "B", "C"].into_iter().for_each(|letter| scene.act(letter, Rematch).unwrap());
        let mut table = Referee::from_stored(&scene.table.to_stored()).unwrap();
        assert_eq!((&table, scene.view().record), (&scene.table, record));
        assert_eq!(
            table.rematch(random_values("second"), scene.now).unwrap().game().seats().people().count(),
            3
        );
    }
}

#[test]
fn a_rematch_has_the_same_people_and_the_next_seat_begins() {
    let mut scene = Scene::playing("star2+long", "human human", Some(30));
    assert_eq!(scene.act("A", Rematch), blocked(ActionError::NotOver));
    scene.act("A", Resign).unwrap();
    scene.act("A", Rematch).unwrap();
    assert_eq!(scene.table.rematch(random_values("early"), scene.now), None);
    scene.act("B", Rematch).unwrap();
    let next = scene.table.rematch(random_values("second"), scene.now).unwrap();
    assert_eq!(scene.table.rematch(random_values("third"), scene.now), None);
    assert_eq!((scene.view().rematch.as_deref(), &*scene.view().result), (Some("second"), "B"));

    let table = next.view(None, scene.now);
    assert_eq!(
        (table.turn, table.millis_left, table.seats[0].wants_rematch),
        (Some(seat("B")), Some(30_000), false)
    );
    assert!(table.record.contains("star2+long") && table.record.contains("[NameB \"B\"]"));
    assert_eq!(next.seat_of(&holder("A")), Some(A));
}

#[test]
fn leaving_after_the_end_withdraws_from_the_rematch_and_the_accounts_list() {
    let mut scene = Scene::playing("star2", "human human", None);
    scene
        .table
        .sit(
            &Name::parse("A").unwrap(),
            &Credentials { key: Some("A".into()), account: Some("id".into()) },
            0,
        )
        .unwrap();
    scene.act("A", Leave).unwrap();
    scene.act("B", Resign).unwrap();
    assert_eq!(scene.table.accounts().collect::<Vec<_>>(), [("id", true)]);
    scene.act("A", Rematch).unwrap();
    scene.act("A", Leave).unwrap();
    assert_eq!(scene.table.accounts().collect::<Vec<_>>(), [("id", false)]);
    assert!(!scene.view().seats[0].wants_rematch && !scene.table.is_rematch_agreed());

    scene.act("B", Rematch).unwrap();
    assert!(!scene.table.is_rematch_agreed(), "B would have nobody to play");
}

#[test]
fn somebody_who_ran_out_of_time_has_not_left_while_a_device_has_their_seat() {
    let mut scene = Scene::playing("star2", "human human", Some(30));
    let from_device = |action| ActionRequest { device: Some(7), ..ActionRequest::new(action, None) };
    scene.table.act(A, &from_device(Hold), scene.now).unwrap();
    scene.wait(30_000);
    scene.act("B", Resign).unwrap();
    assert!(scene.view().seats[0].away && !scene.view().seats[0].left);
    scene.table.act(A, &from_device(Leave), scene.now).unwrap();
    assert!(scene.view().seats[0].left);
}

#[test]
fn a_rematch_does_not_wait_for_a_third_person_who_has_gone() {
    let mut scene = Scene::playing("star3", "human human human", None);
    for (seat, action) in [("A", Leave), ("B", Leave), ("C", Resign), ("B", Rematch), ("C", Rematch)] {
        scene.act(seat, action).unwrap();
    }
    assert!(scene.table.rematch(random_values("second"), scene.now).unwrap().view(None, 0).seats[0].away);
}
