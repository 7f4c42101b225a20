//! Mistyped and forgotten passwords.

use halma_protocol::Token;

use crate::support::browser::{Browser, PASSWORD};
use crate::support::player::Player;
use crate::support::server::Server;

const NEW_PASSWORD: &str = "battery staple";
const WRONG_CODE: &str = "not this account’s recovery code";

fn register(server: &Server, name: &str) -> (Player, String) {
    let mut player = Player::register(server, name);
    let code = player.browser.open("/device?done=confirmed").recovery_code();
    (player, code)
}

#[test]
fn a_new_password_can_be_shown_or_repeated() {
    let server = Server::start();
    let (code, mut browser) = (server.device_code().user_code, Browser::new(&server));
    let page = browser.open(&format!("/device?code={code}&new=1"));
    page.assert_says(200, "Show password");
    page.assert_says(200, r#"name="repeated""#);
    let fields = [("code", &*code), ("action", "register"), ("name", "Ada"), ("password", PASSWORD)];
    let mut repeat = |again| browser.send("/device", &[&fields[..], &[("repeated", again)]].concat());
    repeat("correct house").assert_says(422, "passwords differ");
    repeat(PASSWORD).assert_leads_to("device?done=confirmed");
}

#[test]
fn a_code_is_shown_once_and_not_stored() {
    let server = Server::start();
    let (mut ada, code) = register(&server, "Ada");
    for path in ["/device?done=confirmed", "/account"] {
        assert!(!ada.browser.open(path).text.contains(&code), "{path}");
    }
    assert!(!server.has_stored(code.as_bytes()) && !server.has_stored(code.replace('-', "").as_bytes()));
}

#[test]
fn an_unseen_code_is_not_shown_to_the_next_person() {
    let server = Server::start();
    let (mut browser, _bob) = (Player::register(&server, "Ada").browser, Player::register(&server, "Bob"));
    let code = server.device_code();
    browser.answer(&code, "sign-in", "Bob", PASSWORD).assert_leads_to("device?done=confirmed");
    assert!(!browser.open("/device?done=confirmed").text.contains("Save your recovery code"));
}

#[test]
fn a_code_resets_the_password_once_and_signs_everyone_else_out() {
    let server = Server::start();
    let ((mut ada, code), (_, bobs)) = (register(&server, "Ada"), register(&server, "Bob"));
    let mut browser = Browser::new(&server);
    browser.open("/account").assert_says(200, r#"href="account?forgot=1""#);
    browser.recover("Ada", &bobs, NEW_PASSWORD).assert_says(403, WRONG_CODE);
    browser.recover("Ada", &code, "2 short").assert_says(422, "from 8 to 256");
    let as_typed = code.to_lowercase().replace('-', " ");
    browser.recover("ada", &as_typed, NEW_PASSWORD).assert_leads_to("account?done=change-password");
    let next_code = browser.open("/account?done=change-password").recovery_code();
    assert!(browser.is_signed_in() && !ada.is_signed_in() && !ada.browser.is_signed_in());

    ada.browser.sign_in("Ada", PASSWORD).assert_says(403, "The password is wrong");
    ada.browser.sign_in("Ada", NEW_PASSWORD).assert_leads_to("account");
    browser.recover("Ada", &code, PASSWORD).assert_says(403, WRONG_CODE);
    browser.recover("Ada", &next_code, PASSWORD).assert_leads_to("account?done=change-password");
}

#[test]
fn a_reset_on_the_way_from_the_game_signs_the_game_in() {
    let server = Server::start();
    let ((_, recovery), code, mut browser) =
        (register(&server, "Ada"), server.device_code(), Browser::new(&server));
    browser.open(&format!("/device?code={}&forgot=1", code.user_code)).assert_says(200, "Reset password");
    let secrets = [("name", "Ada"), ("recovery_code", &recovery), ("new_password", NEW_PASSWORD)];
    let fields = [&[("code", &*code.user_code), ("action", "recover")], &secrets[..]].concat();
    browser.send("/device", &fields).assert_leads_to("device?done=confirmed");
    assert_ne!(browser.open("/device?done=confirmed").recovery_code(), recovery);
    assert_eq!(server.poll(&code).json::<Token>(200).name, "Ada");
}

#[test]
fn renewing_needs_the_password_and_ends_the_old_code_as_a_new_password_does() {
    let server = Server::start();
    let (mut ada, first) = register(&server, "Ada");
    ada.browser
        .on_account_page("renew-recovery-code", &[("password", "a wrong guess")])
        .assert_says(403, "The password is wrong");
    let [second, third] = [(); 2].map(|()| ada.browser.renew_recovery_code());
    assert!(second != third && ada.is_signed_in());
    let mut stranger = Browser::new(&server);
    for old in [&first, &second] {
        stranger.recover("Ada", old, NEW_PASSWORD).assert_says(403, WRONG_CODE);
    }
    ada.browser.on_account_page("change-password", &[("password", PASSWORD), ("new_password", NEW_PASSWORD)]);
    stranger.recover("Ada", &third, PASSWORD).assert_says(403, WRONG_CODE);
}

#[test]
fn guessing_a_code_locks_out_the_guesser_and_not_the_owner() {
    let server = Server::behind_proxy();
    let ((_, code), mut guesser) = (register(&server, "Ada"), Browser::forwarded(&server, "192.0.2.1"));
    assert!((0..10).all(|_| guesser.recover("Ada", &"B".repeat(20), NEW_PASSWORD).status == 403));
    let refused = guesser.recover("Ada", &code, NEW_PASSWORD);
    refused.assert_says(429, "Too many wrong recovery codes. Try again in ");
    refused.assert_names_a_wait();
    let mut owner = Browser::forwarded(&server, "192.0.2.2");
    owner.recover("Ada", &code, NEW_PASSWORD).assert_leads_to("account?done=change-password");
}
