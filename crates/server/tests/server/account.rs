//! Signing out, changing the password and deleting the account.

use crate::support::browser::{Browser, PASSWORD};
use crate::support::games::{easy_win, easy_wins};
use crate::support::player::Player;
use crate::support::server::Server;

#[test]
fn signing_out_ends_one_sign_in() {
    let server = Server::start();
    let (mut phone, mut desktop) = (Player::register(&server, "Ada"), Player::sign_in(&server, "ada"));
    assert_eq!(phone.post("/api/v1/sign-out", "").status, 204);
    phone.send(&easy_win()).assert_refused(401, "invalid_token");
    desktop.browser.on_account_page("sign-out", &[]).assert_leads_to("account?done=sign-out");
    assert!(!desktop.browser.is_signed_in());
    assert!(desktop.is_signed_in() && phone.browser.is_signed_in());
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

#[test]
fn a_new_password_replaces_the_old_and_signs_others_out() {
    let server = Server::start();
    let mut ada = Player::register(&server, "Ada");
    let mut change = |old| {
        ada.browser.on_account_page("change-password", &[("password", old), ("new_password", "café crème")])
    };
    change("a wrong guess").assert_says(403, "The password is wrong");
    change(PASSWORD).assert_leads_to("account?done=change-password");
    assert!(ada.browser.is_signed_in() && !ada.is_signed_in());
    Browser::new(&server).sign_in("Ada", PASSWORD).assert_says(403, "The password is wrong");
    Browser::new(&server).sign_in("Ada", "cafe\u{301} cre\u{300}me").assert_leads_to("account");
}

#[test]
fn deleting_needs_the_password_and_leaves_nothing() {
    let server = Server::start();
    let (mut ada, bob) = (Player::register(&server, "Ada"), Player::register(&server, "Bob"));
    assert_eq!(easy_wins().take(2).map(|record| ada.score(&record)).sum::<u32>(), 20);
    bob.score(&easy_win());
    ada.browser
        .on_account_page("delete", &[("password", "a wrong guess")])
        .assert_says(403, "password is wrong");
    assert_eq!(bob.leaderboard("").you.unwrap().rank, 2);

    ada.browser.on_account_page("delete", &[("password", PASSWORD)]).assert_leads_to("account?done=delete");
    assert!(!ada.is_signed_in() && !ada.browser.is_signed_in());
    for query in ["", "variant=halma8"] {
        let board = bob.leaderboard(query);
        assert_eq!((board.players, board.entries.len(), board.you.unwrap().rank), (1, 1, 1));
    }
    assert_eq!(["accounts", "submissions"].map(|table| server.count_rows(table)), [1, 1]);
    assert_eq!(Player::register(&server, "Ada").leaderboard("").you, None);
}
