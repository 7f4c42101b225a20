//! A PostgreSQL that restarts, or that the server cannot use.

use tempfile::TempDir;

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
