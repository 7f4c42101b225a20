//! A person's other device asks for their seat.

use halma_protocol::ActionKind;
use halma_protocol::TableAction::{AcceptClaim, DeclineClaim, Rematch, Resign, ShutOut};
use halma_referee::{ActionError, Credentials, Name};

use crate::support::{A, DAY, Scene, blocked, holder, random_values, seat};

fn sign_in(scene: &mut Scene, key: &str) {
    let credentials = Credentials { account: Some("id".into()), ..holder(key) };
    assert_eq!(scene.table.sit(&Name::parse("A").unwrap(), &credentials, scene.now), Ok(A));
}

#[test]
fn only_the_claim_whose_number_is_confirmed_gets_the_seat_and_the_old_device_keeps_it() {
    let mut scene = Scene::playing("star2", "human human", None);
    scene.table.claim(A, "phone", 1111).unwrap();
    scene.table.claim(A, "stranger", 2222).unwrap();
    assert_eq!(scene.act("B", AcceptClaim { number: 1111 }), blocked(ActionError::NoSuchClaim));
    for number in [3333, 4444] {
        scene.table.claim(A, "phone", number).unwrap();
    }
    let is_theirs = |key| scene.table.view_for(&holder(key), 0).claim.unwrap().yours;
    assert!(is_theirs("phone") && !is_theirs("stranger") && scene.table.seat_of(&holder("phone")).is_none());

    scene.act("B", AcceptClaim { number: 3333 }).unwrap();
    let seats = ["A", "phone", "stranger"].map(|key| scene.table.seat_of(&holder(key)));
    assert_eq!((seats, scene.view().claim), ([Some(A), Some(A), None], None));
    for (letter, action) in [("A", Resign), ("A", Rematch), ("B", Rematch)] {
        scene.act(letter, action).unwrap();
    }
    assert_eq!(scene.table.rematch(random_values("next"), 0).unwrap().seat_of(&holder("phone")), Some(A));
}

#[test]
fn a_claim_holds_nothing_up_and_after_a_refusal_prompts_nobody() {
    let mut scene = Scene::playing("star2", "human human", None);
    let until = scene.table.kept_until();
    scene.wait(DAY);
    scene.table.claim(A, "stranger", 1111).unwrap();
    assert!(scene.table.kept_until() == until && !scene.view().claim.unwrap().quiet);
    scene.advance(2);
    scene.act("B", DeclineClaim).unwrap();
    assert_eq!(scene.view().claim, None);
    scene.table.claim(seat("B"), "another", 2222).unwrap();
    assert!(scene.view().claim.unwrap().quiet);
}

#[test]
fn the_old_device_shuts_out_whoever_was_wrongly_admitted() {
    let mut scene = Scene::playing("star2", "human human", None);
    scene.table.claim(A, "cheat", 1111).unwrap();
    scene.act("B", AcceptClaim { number: 1111 }).unwrap();
    sign_in(&mut scene, "cheat");
    let is_offered = |key| scene.table.view_for(&holder(key), 0).allowed.contains(&ActionKind::ShutOut);
    assert!(is_offered("A") && !is_offered("cheat") && !is_offered("B"));
    scene.act("A", ShutOut).unwrap();
    assert_eq!((scene.table.seat_of(&holder("cheat")), scene.table.accounts().count()), (None, 0));
    assert_eq!(scene.table.claim(A, "cheat", 2222), blocked(ActionError::NotClaimable(A)));
}

#[test]
fn no_seat_of_a_computer_or_an_account_is_claimed_and_alone_one_confirms_for_oneself() {
    let mut scene = Scene::playing("star2", "human easy", None);
    for other in ["B", "F"].map(seat) {
        assert_eq!(scene.table.claim(other, "phone", 1111), blocked(ActionError::NotClaimable(other)));
    }
    scene.table.claim(A, "phone", 1111).unwrap();
    scene.act("A", AcceptClaim { number: 1111 }).unwrap();
    assert_eq!(scene.table.seat_of(&holder("phone")), Some(A));

    scene.table.claim(A, "stranger", 2222).unwrap();
    let version = scene.table.version();
    sign_in(&mut scene, "A");
    assert!(scene.view().claim.is_none() && scene.table.version() > version);
    assert_eq!(scene.act("A", AcceptClaim { number: 2222 }), blocked(ActionError::NoSuchClaim));
    assert_eq!(scene.table.claim(A, "stranger", 3333), blocked(ActionError::NotClaimable(A)));
}
