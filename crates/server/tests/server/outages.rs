//! A database that can be read, but takes no writes.

use std::time::Instant;

use halma_protocol::Table;
use serde_json::json;
use tempfile::TempDir;

use crate::support::database::Database;
use crate::support::eventually;
use crate::support::server::Server;
use crate::tables::support::{Guest, METRICS, open};

fn await_health(server: &Server, status: u16) {
    eventually(|| (server.get("/health", &[]).status == status).then_some(()));
}

/// A table at which Ada is to move, and Bo is not connected, so that his look at the table calls for a write.
fn game_on(server: &mut Server) -> [Guest; 2] {
    let new_table = json!({ "variant": "star2", "seats": ["human", "human"], "seconds_a_move": 600 });
    let link = open(server, &new_table);
    let guests = ["Ada", "Bo"].map(|name| link.sit(name));
    server.kill();
    server.start_again();
    let made_up_for = "tables, pulse WHERE tables.outage_total = pulse.outage_total";
    eventually(|| (server.count_rows(made_up_for) == 1).then_some(()));
    guests.map(|guest| guest.through(server))
}

fn deadline(server: &Server) -> i64 {
    server.database.number("SELECT timeout_at FROM tables")
}

/// `outage` runs what it is given while no move can be stored, and says how many milliseconds are owed at least.
fn assert_nothing_is_lost(mut server: Server, outage: impl FnOnce(&Server, &dyn Fn()) -> u128) {
    let [ada, bo] = game_on(&mut server);
    let before = deadline(&server);
    let owed = outage(&server, &|| {
        assert_eq!(bo.look().ply, 0);
        let refused = ada.play(0, "o1:m5");
        refused.assert_refused(503, "busy");
        refused.assert_names_a_wait();
        eventually(|| {
            ada.play(0, "o1:m5").assert_refused(503, "busy");
            (server.get("/health", &[]).status == 503).then_some(())
        });
        assert_eq!(ada.look().ply, 0);
    });
    await_health(&server, 200);
    eventually(|| (deadline(&server) >= before + owed.max(1) as i64).then_some(()));
    assert_eq!(ada.play(0, "o1:m5").json::<Table>(200).ply, 1);
    server.kill();
    server.start_again();
    assert_eq!(bo.through(&server).look().ply, 1);
}

fn millis_of(work: &dyn Fn()) -> u128 {
    let start = Instant::now();
    work();
    start.elapsed().as_millis()
}

fn on_sqlite() -> Server {
    Server::on_sqlite(TempDir::new().unwrap(), &METRICS)
}

#[test]
fn a_locked_file_loses_nothing() {
    assert_nothing_is_lost(on_sqlite(), |server, work| server.database.while_holding("", || millis_of(work)));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_cannot_grow_loses_nothing() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

    // Unlike permissions, this limit binds root too. It also stops the log, as a full disk would.
    assert_nothing_is_lost(on_sqlite(), |server, work| {
        let (process, usual) = (Pid::from_raw(server.process_id().cast_signed()), getrlimit(Resource::Fsize));
        prlimit(process, Resource::Fsize, Rlimit { current: Some(0), ..usual }).unwrap();
        let length = millis_of(work);
        prlimit(process, Resource::Fsize, usual).unwrap();
        length
    });
}

#[test]
#[cfg(unix)]
fn a_file_that_is_taken_away_and_put_back_loses_nothing() {
    for suffix in ["", "-wal"] {
        assert_nothing_is_lost(on_sqlite(), |server, work| {
            let path = format!("{}{suffix}", server.database.address());
            std::fs::rename(&path, format!("{path}.away")).unwrap();
            let length = millis_of(work);
            std::fs::rename(format!("{path}.away"), &path).unwrap();
            length
        });
    }
}

#[test]
#[cfg(unix)]
fn a_file_that_is_deleted_or_replaced_takes_no_more_moves() {
    let mut server = on_sqlite();
    let [ada, bo] = game_on(&mut server);
    std::fs::remove_file(server.database.address()).unwrap();
    server.get("/health", &[]).assert_refused(503, "busy");
    assert!(server.metrics().contains("halma_database_up 0"));
    ada.play(0, "o1:m5").assert_refused(503, "busy");
    std::fs::write(server.database.address(), "").unwrap();
    ada.play(0, "o1:m5").assert_refused(503, "busy");
    assert_eq!(bo.look().ply, 0);
    assert!(server.log().contains("has been deleted or replaced"));
}

/// A small write may still fit where a move does not.
#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn postgres_without_room_for_moves_loses_nothing() {
    assert_nothing_is_lost(Server::on_postgres(Database::postgres(), &[]), |server, work| {
        server.run_sql(
            "CREATE FUNCTION no_room() RETURNS TRIGGER LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
             CREATE TRIGGER no_room BEFORE UPDATE ON tables EXECUTE FUNCTION no_room()",
        );
        work();
        server.run_sql("DROP TRIGGER no_room ON tables");
        1
    });
}

#[test]
fn the_time_without_a_server_is_given_back_once() {
    let mut server = Server::start();
    let [ada, _] = game_on(&mut server);
    server.kill();
    // As if Ada had thought for 200 s, and the server had then been down for 300 s.
    let due = deadline(&server);
    server.run_sql(&format!(
        r#"UPDATE tables SET timeout_at = timeout_at - 500000, state = replace(state, '"deadline":{due}', '"deadline":{}');
           UPDATE pulse SET beat_at = beat_at - 300000"#,
        due - 500_000
    ));
    let (before, unmade_up) = (deadline(&server), server.database.number("SELECT outage_total FROM tables"));
    server.start_again();
    let lost = server.database.number("SELECT outage_total FROM pulse") - unmade_up;
    assert!(lost >= 300_000);
    let ada = ada.through(&server);
    for reaction in ["hello", "oops"] {
        ada.post("actions", json!({ "action": "react", "reaction": reaction })).json::<Table>(200);
        let given = format!("tables WHERE timeout_at >= {before} + {lost}");
        let too_much =
            format!("tables, pulse WHERE timeout_at > {before} + pulse.outage_total - {unmade_up}");
        assert_eq!((server.count_rows(&given), server.count_rows(&too_much)), (1, 0));
    }
}
