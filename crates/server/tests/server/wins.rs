//! Which records earn points.

use halma_engine::VERSION;
use halma_protocol::{Status, Submission};
use halma_ranking::Win;
use halma_rules::{Level, Record, Variant};

use crate::support::games::{
    self, EXPERT_WIN, easy_win, easy_wins, of_engine, relabelled, win, wins_with_one_opening,
};
use crate::support::player::Player;
use crate::support::server::Server;

fn start() -> (Server, Player) {
    let server = Server::start();
    let ada = Player::register(&server, "Ada");
    (server, ada)
}

#[test]
fn a_true_win_earns_its_levels_points() {
    let (server, ada) = start();
    let earned = Level::ALL.map(|level| match level {
        // Playing it here would take twice as long as the server's check.
        Level::EXPERT => ada.score(&EXPERT_WIN),
        _ => ada.score(&win(Variant::Halma8, level)),
    });
    assert_eq!(earned, [5, 10, 15, 20, 30, 40, 50, 65, 80, 100]);
    let entry = &server.leaderboard("").entries[0];
    assert_eq!((entry.rank, entry.name.as_str(), entry.points, entry.wins), (1, "Ada", 415, 10));
    assert_eq!(entry.best.level, "expert");
}

#[test]
fn a_level_with_only_a_number_is_not_taken_for_its_named_neighbour() {
    let (server, ada) = start();
    let [third, fourth, sixth] = [3, 4, 6].map(|number| Level::new(number).unwrap());
    let verdict = ada.verdict(ada.queue(&relabelled(&easy_win(), third)));
    assert!(verdict.reason.unwrap().contains("not the level 3 computer's move"));
    for (level, best) in [(fourth, "4"), (Level::NORMAL, "normal"), (sixth, "6"), (third, "6")] {
        ada.score(&win(Variant::Star2, level));
        assert_eq!(server.leaderboard("").entries[0].best.level, best);
    }
}

#[test]
fn a_true_win_counts_on_every_board() {
    let (server, ada) = start();
    for variant in Variant::ALL {
        let record = win(variant, Level::EASY);
        ada.score(&record);
        let entry = &server.leaderboard(&format!("variant={variant}")).entries[0];
        assert_eq!((entry.points, entry.best.moves), (10, Win::of(&record).unwrap().moves));
    }
    assert_eq!(server.leaderboard("").entries[0].points, 130);
}

#[test]
fn a_forged_computer_move_is_refused_by_its_round() {
    let (server, ada) = start();
    let verdict = ada.verdict(ada.queue(&games::win_with_a_forged_move()));
    assert_eq!((verdict.status, verdict.points), (Status::Refused, 0));
    assert!(verdict.reason.unwrap().starts_with("In round 6, Amber plays"));
    assert_eq!(server.leaderboard("").players, 0);
}

#[test]
fn a_relabelled_level_or_seed_is_refused_and_the_true_record_still_counts() {
    let ((server, ada), record) = (start(), easy_win());
    for forgery in [relabelled(&record, Level::EXPERT), Record { seed: Some(u64::MAX), ..record.clone() }] {
        let id = ada.queue(&forgery);
        assert_eq!(ada.verdict(id).status, Status::Refused);
        assert_eq!(ada.send(&forgery).assert_refused(409, "repeat").id, Some(id));
    }
    ada.score(&record);
    assert_eq!(server.leaderboard("").entries[0].points, 10);
}

#[test]
fn what_is_not_a_win_is_refused_at_once() {
    let ((server, ada), record) = (start(), easy_win());
    let (mut unfinished, mut lost) = (record.clone(), record.clone());
    unfinished.game.undo();
    lost.players.reverse();
    let mut resigned = unfinished.clone();
    let person = Win::of(&record).unwrap().seat;
    resigned.game.resign(Variant::Halma8.seats().find(|&seat| seat != person).unwrap());
    let between_friends = Record { players: vec![halma_rules::Player::Person; 2], ..record.clone() };
    for (record, cause) in [
        (unfinished, "not finished"),
        (lost, "did not win"),
        (resigned, "did not win"),
        (between_friends, "one person against the computer"),
        (Record { seed: None, ..record }, "no Seed"),
    ] {
        assert!(ada.send(&record).assert_refused(422, "not_a_win").reason.contains(cause), "{cause}");
    }
    assert_eq!(server.count_rows("submissions"), 0);
}

#[test]
fn an_unreadable_record_is_refused_with_its_cause() {
    let (_server, ada) = start();
    let illegal = ada.send(&"[Variant \"star2\"]\n1. o1-k5").assert_refused(422, "invalid_record");
    assert!(illegal.reason.contains("line 2") && illegal.reason.contains("o1-k5"), "{}", illegal.reason);
    for body in [&b""[..], b"\xff\xfe\x00", b"{\"points\": 1000}"] {
        ada.post("/api/v1/wins", body).assert_refused(422, "invalid_record");
    }
    ada.send(&of_engine(&easy_win(), Some(&"9".repeat(65)))).assert_refused(422, "invalid_record");
}

#[test]
fn the_same_moves_count_once_for_an_account() {
    let ((server, ada), record) = (start(), easy_win());
    let id = ada.queue(&record);
    assert_eq!(ada.send(&record).assert_refused(409, "repeat").id, Some(id));
    ada.verdict(id);
    for disguise in [
        format!("My win\r\n{}", record.to_string().to_uppercase()),
        relabelled(&record, Level::NORMAL).to_string(),
        of_engine(&record, Some("0")).to_string(),
    ] {
        assert_eq!(ada.send(&disguise).assert_refused(409, "repeat").id, Some(id));
    }
    assert_eq!(server.leaderboard("").entries[0].points, 10);
}

#[test]
fn wins_that_share_their_opening_count_once_for_an_account() {
    let ((server, ada), [first, second]) = (start(), wins_with_one_opening());
    let id = ada.queue(&first);
    assert_eq!(ada.send(&second).assert_refused(409, "repeat").id, Some(id));
    assert_eq!(ada.verdict(id).points, 30);
    assert_eq!(ada.send(&second).assert_refused(409, "repeat").id, Some(id));
    assert_eq!(Player::register(&server, "Bob").score(&second), 30);
    assert_eq!(ada.leaderboard("").you.unwrap().points, 30);
}

#[test]
fn a_win_that_earned_nothing_does_not_bar_its_opening() {
    let ((_server, ada), [first, second]) = (start(), wins_with_one_opening());
    assert_eq!(ada.verdict(ada.queue(&Record { seed: Some(8), ..first.clone() })).status, Status::Refused);
    assert_eq!(ada.send(&of_engine(&first, Some("0"))).json::<Submission>(202).status, Status::Unchecked);
    assert_eq!(ada.score(&second), 30);
}

#[test]
fn a_win_sent_many_times_at_once_counts_once() {
    let ((_server, ada), record) = (start(), easy_win());
    let mut statuses = std::thread::scope(|scope| {
        [(); 6].map(|()| scope.spawn(|| ada.send(&record).status)).map(|thread| thread.join().unwrap())
    });
    statuses.sort();
    assert_eq!(statuses, [202, 409, 409, 409, 409, 409]);
}

#[test]
fn a_win_of_another_version_is_kept_unchecked() {
    let ((server, ada), record) = (start(), easy_win());
    let resumed = format!("0+{VERSION}");
    for (engine, cause) in [(Some("0"), "version 0"), (Some(&resumed), "resumed"), (None, "does not name")] {
        let kept: Submission = ada.send(&of_engine(&record, engine)).json(202);
        assert_eq!((kept.status, kept.points), (Status::Unchecked, 0));
        assert_eq!(ada.submission(kept.id), kept);
        assert!(kept.reason.unwrap().contains(cause), "{cause}");
    }
    assert_eq!(server.leaderboard("").players, 0);
    assert_eq!(ada.score(&record), 10);
}

#[test]
fn a_win_of_an_older_version_counts_where_the_computer_plays_as_it_did() {
    let (_server, ada) = start();
    for (record, engine) in easy_wins().zip(["1", "1+2", "2", "2+3"]) {
        assert_eq!(ada.score(&of_engine(&record, Some(engine))), 10, "{engine}");
    }
    let against_experts = relabelled(&win(Variant::Star3, Level::EASY), Level::EXPERT);
    for engine in ["1", "1+2", "2", "2+3"] {
        let kept: Submission = ada.send(&of_engine(&against_experts, Some(engine))).json(202);
        assert_eq!(kept.status, Status::Unchecked, "{engine}");
    }
}

#[test]
fn a_submission_is_shown_only_to_its_sender() {
    let (server, ada) = start();
    let (id, bob) = (ada.queue(&easy_win()), Player::register(&server, "Bob"));
    for id in [&id.to_string(), "99999999999999999999", "first", "%ff"] {
        bob.get(&format!("/api/v1/wins/{id}")).assert_refused(404, "not_found");
    }
}

#[test]
fn a_bad_token_is_refused_on_every_route() {
    let ((server, ada), record) = (start(), easy_win().to_string());
    let cookie_as_token = ada.browser.cookie.replace("halma=", "Bearer ");
    for bad in ["Bearer nonsense", "Bearer", "Basic QWRh", &ada.token.access_token, &cookie_as_token] {
        let headers = [("authorization", bad)];
        server.post("/api/v1/wins", &headers, &record).assert_refused(401, "invalid_token");
        server.post("/api/v1/sign-out", &headers, "").assert_refused(401, "invalid_token");
        server.get("/api/v1/account", &headers).assert_refused(401, "invalid_token");
        server.get("/api/v1/wins/1", &headers).assert_refused(401, "invalid_token");
        server.get("/api/v1/leaderboard", &headers).assert_refused(401, "invalid_token");
    }
    server
        .post("/api/v1/wins", &[("cookie", &ada.browser.cookie)], &record)
        .assert_refused(401, "invalid_token");
}
