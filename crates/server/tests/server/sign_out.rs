//! Signing out of a game, a browser or everything.

use halma_protocol::Token;

use crate::support::browser::{Browser, PASSWORD};
use crate::support::games::easy_win;
use crate::support::player::Player;
use crate::support::server::Server;

const AN_HOUR_PASSES: &str =
    "UPDATE tokens SET created = created - 3600, password_typed = password_typed - 3600";

#[test]
fn a_games_sign_out_ends_the_browsers_and_leaves_other_games() {
    let server = Server::start();
    let (mut phone, mut desktop) = (Player::register(&server, "Ada"), Player::sign_in(&server, "ada"));
    let (mut bob, uncollected) = (Player::register(&server, "Bob"), server.device_code());
    phone.browser.answer(&uncollected, "confirm", "", "").assert_leads_to("device?done=confirmed");
    assert_eq!(phone.post("/api/v1/sign-out", "").status, 204);
    phone.send(&easy_win()).assert_refused(401, "invalid_token");
    assert!(!phone.browser.is_signed_in() && !desktop.browser.is_signed_in());
    server.poll(&uncollected).assert_refused(400, "expired_token");
    phone.browser.answer(&server.device_code(), "confirm", "", "").assert_says(403, "Sign in first");
    assert!(desktop.is_signed_in() && bob.is_signed_in() && bob.browser.is_signed_in());

    phone.browser.sign_in("Ada", PASSWORD);
    phone.post("/api/v1/sign-out", "").assert_refused(401, "invalid_token");
    assert!(phone.browser.is_signed_in());
}

#[test]
fn a_browsers_sign_out_ends_the_games_that_it_confirmed() {
    let server = Server::start();
    let (mut phone, mut desktop) = (Player::register(&server, "Ada"), Player::sign_in(&server, "ada"));
    desktop.browser.sign_in("Ada", PASSWORD).assert_leads_to("account");
    let (second, uncollected) = (desktop.confirm_another(&server), server.device_code());
    desktop.browser.answer(&uncollected, "confirm", "", "").assert_leads_to("device?done=confirmed");
    desktop.browser.on_account_page("sign-out", &[]).assert_leads_to("account?done=sign-out");
    assert!(!desktop.browser.is_signed_in() && !desktop.is_signed_in() && !second.is_signed_in());
    server.poll(&uncollected).assert_refused(400, "expired_token");
    assert!(phone.is_signed_in() && phone.browser.is_signed_in());
}

#[test]
fn a_late_sign_out_ends_what_it_would_have_and_spares_a_password_typed_since() {
    let server = Server::start();
    let (mut phone, desktop) = (Player::register(&server, "Ada"), Player::sign_in(&server, "Ada"));
    server.run_sql(AN_HOUR_PASSES);
    let (by_a_tap, mut by_password) = (phone.confirm_another(&server), Player::sign_in(&server, "Ada"));
    let uncollected = server.device_code();
    Browser::new(&server).answer(&uncollected, "sign-in", "Ada", PASSWORD);

    assert_eq!(phone.post("/api/v1/sign-out", "seconds_ago=1800").status, 204);
    assert!(!phone.is_signed_in() && !phone.browser.is_signed_in() && !by_a_tap.is_signed_in());
    assert!(desktop.is_signed_in() && by_password.is_signed_in() && by_password.browser.is_signed_in());
    assert_eq!(server.poll(&uncollected).json::<Token>(200).name, "Ada");
}

#[test]
fn a_sign_outs_age_is_a_number_or_nothing() {
    let server = Server::start();
    let mut ada = Player::register(&server, "Ada");
    for bad in ["seconds_ago=-1", "seconds_ago=soon"] {
        let refusal = ada.post("/api/v1/sign-out", bad).assert_refused(400, "invalid_request");
        assert!(refusal.reason.contains("seconds_ago"));
    }
    let of_long_ago = ada.confirm_another(&server);
    assert_eq!(of_long_ago.post("/api/v1/sign-out", format!("seconds_ago={}", u64::MAX)).status, 204);
    assert!(!of_long_ago.is_signed_in() && ada.browser.is_signed_in());
    assert_eq!(ada.post("/api/v1/sign-out", "seconds_ago=").status, 204);
    assert!(!ada.browser.is_signed_in());
}

#[test]
fn signing_out_everywhere_ends_all_of_one_account() {
    let server = Server::start();
    let (mut phone, mut desktop) = (Player::register(&server, "Ada"), Player::sign_in(&server, "Ada"));
    let (bob, uncollected) = (Player::register(&server, "Bob"), server.device_code());
    phone.browser.answer(&uncollected, "confirm", "", "").assert_leads_to("device?done=confirmed");
    phone.browser.on_account_page("sign-out-everywhere", &[]);
    assert!(!phone.is_signed_in() && !phone.browser.is_signed_in());
    assert!(!desktop.is_signed_in() && !desktop.browser.is_signed_in());
    server.poll(&uncollected).assert_refused(400, "expired_token");
    assert!(bob.is_signed_in());
}

#[test]
fn a_browsers_sign_in_expires_and_a_games_does_not() {
    let server = Server::start();
    let mut ada = Player::register(&server, "Ada");
    server.run_sql("UPDATE tokens SET expires = expires - 30 * 24 * 60 * 60");
    assert!(ada.is_signed_in() && !ada.browser.is_signed_in());
}
