//! A PostgreSQL that restarts, falls silent, or that the server cannot use.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;

use tempfile::TempDir;
use url::Url;

use crate::support::cluster::Cluster;
use crate::support::database::Database;
use crate::support::eventually;
use crate::support::games::easy_wins;
use crate::support::player::Player;
use crate::support::server::{Server, assert_fails, command};

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn the_server_refuses_while_postgres_is_away_and_then_goes_on() {
    let cluster = Cluster::start();
    let server = Server::on_postgres(cluster.database(), &["--metrics", "127.0.0.1:0"]);
    let (mut ada, mut records) = (Player::register(&server, "Ada"), easy_wins());
    for end in [Cluster::stop, Cluster::crash] {
        let (before, during) = (ada.queue(&records.next().unwrap()), records.next().unwrap());
        end(&cluster);
        for reply in [ada.send(&during), server.get("/health", &[])] {
            assert!(reply.assert_refused(503, "busy").reason.contains("database"));
            reply.assert_names_a_wait();
        }
        ada.browser.headers = vec![("accept", "text/html".to_owned())];
        ada.browser.open("/leaderboard").assert_says(503, "The server is busy");
        assert!(server.metrics().contains("halma_database_up 0"));

        cluster.start_again();
        eventually(|| (server.get("/health", &[]).status == 200).then_some(()));
        assert_eq!((ada.score(&during), ada.verdict(before).points), (10, 10));
    }
    assert_eq!(ada.leaderboard("").you.unwrap().points, 40);
    let log = server.log();
    assert!(log.contains("lost the connection") && !log.contains("halma:"), "{log}");
}

/// The database through a relay, in which a connection falls silent for good once it carries `word`.
fn silenced_by(word: &'static str, database: &Database) -> Database {
    let (mut url, relay) =
        (Url::parse(database.address()).unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let real = url.socket_addrs(|| Some(5432)).unwrap();
    url.set_host(Some("127.0.0.1")).unwrap();
    url.set_port(Some(relay.local_addr().unwrap().port())).unwrap();
    url.set_query(Some("sslmode=disable"));
    let converse = move |mut server: TcpStream, mut postgres: TcpStream| -> io::Result<u64> {
        let (mut answers, mut back) = (postgres.try_clone()?, server.try_clone()?);
        thread::spawn(move || io::copy(&mut answers, &mut back));
        let mut buffer = [0; 8192];
        loop {
            let length = server.read(&mut buffer)?;
            if length == 0 || String::from_utf8_lossy(&buffer[..length]).contains(word) {
                return io::copy(&mut server, &mut io::sink());
            }
            postgres.write_all(&buffer[..length])?;
        }
    };
    thread::spawn(move || {
        for server in relay.incoming().flatten() {
            let postgres = TcpStream::connect(&real[..]).unwrap();
            thread::spawn(move || converse(server, postgres));
        }
    });
    Database::Postgres { url: url.into(), made_in: None }
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn connections_that_fall_silent_are_given_up_and_replaced() {
    let database = Database::postgres();
    let server = Server::on_postgres(silenced_by("swallowed", &database), &[]);
    thread::scope(|scope| {
        // More than the server has for reading.
        for _ in 0..12 {
            scope.spawn(|| server.get("/account?id=swallowed", &[]).assert_says(503, "The server is busy"));
        }
    });
    eventually(|| (server.get("/health", &[]).status == 200).then_some(()));
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn a_database_that_cannot_be_used_is_refused_by_name() {
    let (folder, database) = (TempDir::new().unwrap(), Database::postgres());
    let refuses = |url: &str, cause| assert_fails(command(folder.path()).env("HALMA_DATABASE", url), cause);
    refuses(&database.address().replace("halma_test", "halma_typo"), "does not exist");
    database.run_sql("CREATE TABLE recipes (name TEXT)");
    refuses(database.address(), "another program");
    database.run_sql("CREATE TABLE halma_schema AS SELECT 1000 AS version");
    refuses(database.address(), "version 1000");
    assert_eq!(database.count_rows("pg_tables WHERE schemaname = 'public'"), 2);
}
