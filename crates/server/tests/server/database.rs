//! Old, new and foreign databases, and backups.

use std::fs;

use halma_protocol::Status;
use halma_ranking::Win;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::support::browser::{Browser, PASSWORD};
use crate::support::database::FILE_NAME;
use crate::support::games::{EXPERT_WIN_REORDERED, easy_win, wins_with_one_opening};
use crate::support::player::Player;
use crate::support::released::{
    VERSION_1, VERSION_1_TOKEN, VERSION_2, VERSION_2_TOKEN, folder_with_database,
};
use crate::support::server::{Server, command};

#[track_caller]
fn assert_refused_untouched(folder: &TempDir, cause: &str) {
    let contents = || fs::read(folder.path().join(FILE_NAME)).unwrap();
    let (before, output) = (contents(), command(folder.path()).output().unwrap());
    assert!(
        !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
        "{output:?}"
    );
    assert!(contents() == before);
}

#[test]
fn a_database_of_version_1_keeps_its_accounts_tokens_and_wins() {
    let server = Server::on_sqlite(folder_with_database(VERSION_1), &[]);
    let mut ada = Player::sign_in(&server, "Ada");
    ada.token.access_token = VERSION_1_TOKEN.to_owned();
    assert_eq!([1, 2].map(|id| ada.submission(id).status), [Status::Unchecked, Status::Accepted]);
    assert_eq!(ada.leaderboard("variant=star2").you.unwrap().points, 30);
    ada.score(&easy_win());
    assert_eq!(ada.leaderboard("").you.unwrap().points, 40);
}

#[test]
fn a_database_of_version_1_gets_its_openings_and_the_same_ids_each_time() {
    let [first, second] = [(); 2].map(|()| {
        let server = Server::on_sqlite(folder_with_database(VERSION_1), &[]);
        Player::sign_in(&server, "Ada").account()
    });
    assert_eq!((first.id.len(), first.wins.len()), (32, 2));
    assert!(first.wins.iter().all(|win| win.opening.starts_with("star2 normal o1-m7 c1-e7 q1-m5")));
    assert_eq!(first, second);
}

#[test]
fn an_account_of_version_1_can_make_a_recovery_code() {
    let server = Server::on_sqlite(folder_with_database(VERSION_1), &[]);
    let mut browser = Player::sign_in(&server, "Ada").browser;
    browser.recover("Ada", "", PASSWORD).assert_says(403, "recovery code");
    browser.open("/account").assert_says(200, "Get a recovery code");
    let code = browser.renew_recovery_code();
    Browser::new(&server).recover("Ada", &code, PASSWORD).assert_leads_to("account?done=change-password");
}

#[test]
fn a_database_of_version_2_keeps_its_ids_openings_and_recovery_codes() {
    let server = Server::on_sqlite(folder_with_database(VERSION_2), &[]);
    let mut ada = Player::sign_in(&server, "Ada");
    ada.token.access_token = VERSION_2_TOKEN.to_owned();
    assert_eq!(ada.account().id, "0d219e28a00af01516f12edb333ff409");
    assert_eq!(ada.send(&EXPERT_WIN_REORDERED).assert_refused(409, "repeat").id, Some(1));
    assert_eq!(ada.leaderboard("").you.unwrap().points, 100);
    ada.browser
        .recover("Ada", "TCGZ-TMPH-RLSF-WLSV-VWJN", PASSWORD)
        .assert_leads_to("account?done=change-password");
}

/// A database in which Ada also has two wins with one opening: the first accepted, and the second as `status` says.
fn version_1_with_a_pair(status: &str, points: u32) -> Server {
    let [first, second] = wins_with_one_opening();
    let [first_hash, second_hash] =
        [&first, &second].map(|record| hex::encode(Sha256::digest(Win::of(record).unwrap().identity)));
    let sql = format!(
        "{VERSION_1}
         INSERT INTO submissions (account, moves_hash, engine, status, points, record) VALUES
             (1, X'{first_hash}', '2', 'accepted', 30, '{first}'),
             (1, X'{second_hash}', '2', '{status}', {points}, '{second}');
         UPDATE standings SET points = points + 30 + {points}"
    );
    Server::on_sqlite(folder_with_database(&sql), &[])
}

#[test]
fn points_given_for_a_shared_opening_stay() {
    let server = version_1_with_a_pair("accepted", 30);
    let ada = Player::sign_in(&server, "Ada");
    assert_eq!([3, 4].map(|id| ada.submission(id).points), [30, 30]);
    assert_eq!(
        wins_with_one_opening().map(|record| ada.send(&record).assert_refused(409, "repeat").id),
        [Some(3), Some(4)]
    );
    assert_eq!(ada.leaderboard("").you.unwrap().points, 90);
}

#[test]
fn a_shared_opening_that_was_still_queued_earns_nothing() {
    let server = version_1_with_a_pair("queued", 0);
    let ada = Player::sign_in(&server, "Ada");
    assert!(ada.verdict(4).reason.unwrap().contains("same first 12 rounds"));
    assert_eq!(ada.leaderboard("").you.unwrap().points, 60);
}

#[test]
fn a_newer_database_is_refused_and_left_untouched() {
    let newer = format!("{VERSION_1} PRAGMA journal_mode = WAL; PRAGMA user_version = 1000");
    assert_refused_untouched(&folder_with_database(&newer), "version 1000");
}

#[test]
fn some_other_file_is_refused_and_left_untouched() {
    let folder = folder_with_database("CREATE TABLE recipes (name)");
    assert_refused_untouched(&folder, "another program");
    fs::write(folder.path().join(FILE_NAME), "These are somebody's notes.").unwrap();
    assert_refused_untouched(&folder, "not a database");
}

#[test]
fn a_backup_of_a_running_server_can_be_served() {
    let (server, elsewhere) = (Server::on_sqlite(TempDir::new().unwrap(), &[]), TempDir::new().unwrap());
    let mut ada = Player::register(&server, "Ada");
    ada.score(&easy_win());
    let copy = elsewhere.path().join(FILE_NAME);
    let back_up = || command(server.folder.path()).arg("--backup").arg(&copy).output().unwrap();
    assert!(back_up().status.success());
    assert!(!back_up().status.success(), "a backup was overwritten");
    #[cfg(unix)]
    for path in [&copy, &server.folder.path().join(FILE_NAME)] {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(path).unwrap()) & 0o077, 0);
    }

    let restored = Server::on_sqlite(elsewhere, &[]);
    ada.follow(&restored);
    assert_eq!(ada.leaderboard("").you.unwrap().points, 10);
}
