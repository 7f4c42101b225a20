//! What the database tells of its clients' addresses, which must be nothing.

use std::fs;

use halma_protocol::{Phase, TableList};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::support::database::Database;
use crate::support::player::Player;
use crate::support::released::{VERSION_4, VERSION_4_POSTGRES, folder_with_database, made_recent};
use crate::support::server::{Server, assert_fails};
use crate::tables::support::{TABLES, for_two, open};

/// What version 4 stored for a client on loopback.
fn plain_hashes() -> [[u8; 32]; 3] {
    ["maker", "tables", "registrations"].map(|name| Sha256::digest(format!("{name} 127.0.0.1")).into())
}

fn makers(server: &Server) -> Vec<String> {
    let hex = server.database.either("hex(maker)", "encode(maker, 'hex')");
    server.database.texts(&format!("SELECT DISTINCT {hex} FROM tables"))
}

#[test]
fn an_address_is_stored_as_each_server_alone_can_hash_it() {
    let [mut one, other] = [(); 2].map(|()| Server::start());
    for server in [&one, &other] {
        Player::register(server, "Ada");
        open(server, &for_two());
        assert!(!plain_hashes().iter().any(|hash| server.has_stored(hash)));
    }
    assert_ne!(makers(&one), makers(&other));
    one.kill();
    one.start_again();
    open(&one, &for_two());
    assert_eq!(makers(&one).len(), 1);
}

#[test]
fn the_key_is_in_a_private_file_and_not_in_a_backup() {
    let (mut server, copy) = (Server::on_sqlite(TempDir::new().unwrap(), &[]), TempDir::new().unwrap());
    open(&server, &for_two());
    let (path, copy) = (format!("{}.key", server.database.address()), Database::file(copy.path()));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&path).unwrap()) & 0o077, 0);
    let key = fs::read_to_string(&path).unwrap().trim().to_owned();
    assert!(server.command().args(["--backup", copy.address()]).status().unwrap().success());
    assert!(!copy.has_stored(key.as_bytes()) && !copy.has_stored(&hex::decode(key).unwrap()));

    server.kill();
    assert_fails(server.command().env("HALMA_ADDRESS_KEY", "weak"), "HALMA_ADDRESS_KEY must hold 64");
    fs::write(&path, "").unwrap();
    assert_fails(&mut server.command(), ".key must hold 64");
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn servers_with_different_keys_work_and_say_so() {
    let first = Server::on_postgres(Database::postgres(), &[]);
    let (alike, unlike) = (first.another(), Server::on_postgres(first.database.clone(), &[]));
    assert_eq!([&alike, &unlike].map(|server| server.log().contains("HALMA_ADDRESS_KEY")), [false, true]);
    open(&unlike, &for_two()).through(&first).look();
    let key = fs::read_to_string(first.folder.path().join("halma-server/postgres.key")).unwrap();
    assert!(!first.has_stored(key.trim().as_bytes()) && !first.has_stored(&hex::decode(key.trim()).unwrap()));
}

#[track_caller]
pub fn assert_has_all_of_version_4_but_its_hashes(server: &Server) {
    assert!(!plain_hashes().iter().any(|hash| server.has_stored(hash)));
    let ada = Player::sign_in(server, "Ada");
    assert_eq!(ada.leaderboard("").you.unwrap().points, 100);
    let tables = ada.get(TABLES).json::<TableList>(200).tables;
    let in_phase = |phase| tables.iter().find(|table| table.phase == phase).unwrap();
    assert_eq!((in_phase(Phase::Lobby).seats.len(), &*in_phase(Phase::Over).result), (3, "B"));
    assert!(in_phase(Phase::Playing).record.ends_with("1. o1:m5 c1:e5\n"));
    let link = open(server, &for_two()).at(&in_phase(Phase::Playing).id);
    assert!(["a", "b"].iter().all(|key| link.with_key(&key.repeat(64)).take_turn()));
}

#[test]
fn a_file_of_version_4_keeps_its_tables_and_no_trace_of_its_hashes() {
    // These rows are gone, but linger in the file's free pages.
    let folder = folder_with_database(&format!(
        "{} PRAGMA secure_delete = OFF;
         CREATE TABLE gone AS SELECT maker, hash FROM tables, attempts, (SELECT 1 FROM attempts, attempts);
         DROP TABLE gone; PRAGMA journal_mode = WAL",
        made_recent(VERSION_4)
    ));
    assert!(plain_hashes().iter().all(|hash| Database::file(folder.path()).has_stored(hash)));
    assert_has_all_of_version_4_but_its_hashes(&Server::on_sqlite(folder, &[]));
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn postgres_of_version_4_keeps_its_tables_and_no_trace_of_its_hashes() {
    let database = Database::postgres();
    database.run_sql(&made_recent(VERSION_4_POSTGRES));
    database.run_sql("ANALYZE");
    assert!(plain_hashes().iter().all(|hash| database.has_stored(hash)));
    let samples =
        format!("pg_stats WHERE CAST(pg_stats AS TEXT) LIKE '%{}%'", hex::encode(plain_hashes()[0]));
    let file = "SELECT CAST(pg_relation_filenode('tables') AS BIGINT)";
    let (old_file, old_samples) = (database.number(file), database.count_rows(&samples));
    let server = Server::on_postgres(database, &[]);
    assert_eq!((old_samples, server.count_rows(&samples)), (1, 0));
    assert_ne!(server.database.number(file), old_file, "dead rows stay in a table that is not rewritten");
    assert_has_all_of_version_4_but_its_hashes(&server);
}
