//! The stored form.

use halma_protocol::{ActionRequest, Claim, Reaction, TableAction, Takeback};
use halma_referee::{Credentials, Referee, StoredFormError, Task};

use crate::support::{A, DAY, holder, seat};

const FORM_1: &str = include_str!("../fixtures/form-1.json");

#[test]
fn form_1_stays_readable() {
    let mut table = Referee::from_stored(FORM_1).unwrap();
    let view = table.view(None, 1_010_000);
    assert_eq!((&*view.id, view.version, view.ply, view.takebacks), ("first", 12, 2, 1));
    assert_eq!((view.millis_left, table.next_task().unwrap().task), (Some(25_000), Task::TimeOut));
    assert_eq!(view.takeback, Some(Takeback { seat: A, waiting_for: vec![seat("C")] }));
    assert_eq!(view.seats[0].reaction.unwrap().reaction, Reaction::GoodMove);
    assert!(view.seats[0].connected && !view.seats[2].connected && view.seats[3].away);
    assert_eq!(table.seat_of(&holder("hash c")), Some(seat("C")));
    assert_eq!(table.seat_of(&Credentials { key: None, account: Some("id".into()) }), Some(A));
    assert_eq!(table.game().record().seed, Some(u64::MAX));

    table.act(A, &ActionRequest::new(TableAction::Leave, Some(99)), 0).unwrap();
    assert_eq!(table.version(), 12, "the nonce is remembered");
}

/// Bo has left after his second move, and Ada's takeback would undo that.
#[test]
fn in_form_1_every_move_counts_as_a_persons_own() {
    let mut table = Referee::from_stored(include_str!("../fixtures/form-1-without-clock.json")).unwrap();
    let (view, moved_at) = (table.view(None, 0), 1_798_707_103_543);
    assert_eq!((view.ply, view.moved_at, view.stand_in_at), (5, Some(moved_at), Some(moved_at + 3 * DAY)));
    table.act(seat("C"), &ActionRequest::new(TableAction::AcceptTakeback, None), moved_at).unwrap();
    assert_eq!(table.view(None, 0).takeback, Some(Takeback { seat: A, waiting_for: vec![seat("B")] }));
    assert_eq!(Referee::from_stored(&table.to_stored()).unwrap(), table);
}

#[test]
fn form_2_stays_readable() {
    let text = include_str!("../fixtures/form-2.json");
    let table = Referee::from_stored(text).unwrap();
    assert_eq!(Referee::from_stored(&table.to_stored()).unwrap(), table);
    let view = table.view(None, 0);
    assert!(view.seats[0].takeback_refused && view.stand_in_waits_for == [seat("B")]);
}

#[test]
fn form_3_stays_readable() {
    let text = include_str!("../fixtures/form-3.json");
    let table = Referee::from_stored(text).unwrap();
    assert_eq!(table.to_stored(), text.trim_end());
    let view = table.view_for(&holder("hash of a claim"), 0);
    assert_eq!(view.claim, Some(Claim { seat: seat("B"), number: 4821, quiet: true, yours: true }));
    assert!(table.seat_of(&holder("hash of a phone")) == Some(A) && !view.seats[2].claimable);
}

#[test]
fn what_cannot_be_read_says_why() {
    let read = |from, to| Referee::from_stored(&FORM_1.replace(from, to)).unwrap_err();
    assert!(matches!(read("\"form\": 1", "\"form\": 4"), StoredFormError::OtherForm(4)));
    assert!(matches!(read("\"people\"", "\"folk\""), StoredFormError::Damaged(_)));
    assert!(matches!(read("o1:m5", "o1:a1"), StoredFormError::Record(_)));
    assert!(matches!(read("      null,\n", ""), StoredFormError::Seats));
}
