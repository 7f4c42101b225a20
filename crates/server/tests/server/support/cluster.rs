//! A PostgreSQL of a test's own, which it may stop and start.

use std::process::{Command, Output};

use tempfile::TempDir;

use super::database::Database;

pub struct Cluster {
    folder: TempDir,
    url: String,
}

impl Cluster {
    pub fn start() -> Cluster {
        let mut cluster = Cluster { folder: TempDir::new().unwrap(), url: String::new() };
        cluster.url = cluster.must("start");
        cluster
    }

    /// The cluster's database, which is always the same one.
    pub fn database(&self) -> Database {
        Database::Postgres { url: self.url.clone(), made_in: None }
    }

    pub fn stop(&self) {
        self.must("stop");
    }

    /// Stops the cluster without a shutdown, so that it has to recover.
    pub fn crash(&self) {
        self.must("crash");
    }

    /// Starts the cluster on the same port.
    pub fn start_again(&self) {
        self.must("start");
    }

    fn must(&self, action: &str) -> String {
        let output = self.run(action);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    fn run(&self, action: &str) -> Output {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/postgres-cluster");
        Command::new(script).arg(action).arg(self.folder.path()).output().unwrap()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // It may be stopped already.
        self.run("crash");
    }
}
