//! What makes two wins one, and how the server names them to the game.

use halma_ranking::api::{Account, SentWin, Status, Submission};
use halma_ranking::{OPENING_ROUNDS, Win};
use halma_rules::Record;
use serde_json::json;

const WIN: &str = include_str!("../../../server/tests/fixtures/expert-win.halma");
const REORDERED: &str = include_str!("../../../server/tests/fixtures/expert-win-reordered.halma");

fn win(text: &str) -> Win {
    Win::of(&Record::parse(text).unwrap()).unwrap()
}

#[test]
fn an_opening_is_the_board_the_level_and_twelve_rounds() {
    let opening = win(WIN).opening;
    assert!(opening.starts_with("star2 expert n4-m8 d1-e6 p2-l7"), "{opening}");
    assert!(opening.ends_with("n2-h4 e7-i5"), "{opening}");
    assert_eq!(opening.matches('-').count() as u32, 2 * OPENING_ROUNDS);
}

#[test]
fn later_moves_and_the_seed_leave_an_opening_as_it_is_and_the_level_does_not() {
    assert_ne!(win(WIN).identity, win(REORDERED).identity);
    assert_eq!(win(WIN).opening, win(REORDERED).opening);
    assert_eq!(win(WIN).opening, win(&WIN.replace("[Seed \"7\"]", "[Seed \"8\"]")).opening);
    assert_ne!(win(WIN).opening, win(&WIN.replace("expert", "easy")).opening);
}

#[test]
fn a_sent_win_is_a_submission_with_its_opening() {
    let submission = Submission { id: 7, status: Status::Accepted, points: 10, reason: None };
    let wins = vec![SentWin::new("star2 easy".to_owned(), submission)];
    let account = Account::new("abc".to_owned(), "Ada".to_owned(), wins);
    let win = json!({ "opening": "star2 easy", "id": 7, "status": "accepted", "points": 10, "reason": null });
    let wire = json!({ "id": "abc", "name": "Ada", "wins": [win] });
    assert_eq!(serde_json::to_value(&account).unwrap(), wire);
    assert_eq!(serde_json::from_value::<Account>(wire).unwrap(), account);
}
