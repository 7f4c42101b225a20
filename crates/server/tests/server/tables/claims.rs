//! Claims to taken seats.

use halma_protocol::Table;
use halma_rules::Seat;
use serde_json::json;

use super::support::{for_two, two_at};
use crate::support::server::Server;

#[test]
fn a_claimed_seat_is_played_only_once_a_player_has_confirmed_and_claims_are_limited() {
    let server = Server::start();
    let [ada, bo] = two_at(&server, &for_two());
    let (key, link) = ("ab".repeat(32), ada.watcher());
    let (phone, asking) = (link.with_key(&key), json!({ "seat": "A", "key": key }));
    link.post("claims", json!({ "seat": "A", "key": "short" })).assert_refused(400, "invalid_request");
    let claim = link.post("claims", &asking).json::<Table>(200).claim.unwrap();
    assert!(claim.yours && phone.look().claim == Some(claim) && !link.look().claim.unwrap().yours);

    let consent = json!({ "action": "accept_claim", "number": claim.number });
    phone.post("actions", &consent).assert_refused(401, "invalid_token");
    phone.play(0, "o1:m5").assert_refused(401, "invalid_token");
    bo.post("actions", &consent).json::<Table>(200);
    phone.play(0, "o1:m5").json::<Table>(200);

    for _ in 1..20 {
        assert_eq!(link.post("claims", &asking).json::<Table>(200).you, Some(Seat::A));
    }
    link.post("claims", &asking).assert_refused(429, "too_many");
    bo.play(1, "c1:e5").json::<Table>(200);
}
