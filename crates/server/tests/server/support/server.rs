//! The server's binary, running in a folder of its own.

use std::fs;
use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use halma_ranking::api::{CLIENT_ID, DEVICE_GRANT, DeviceCode, Leaderboard};
use rusqlite::Connection;
use tempfile::TempDir;

use super::http::{Http, Reply};

/// The default, which the tests rely on.
pub const DATABASE: &str = "halma-server.db";

pub struct Server {
    process: Child,
    http: Http,
    pub folder: TempDir,
}

pub fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_halma-server"));
    command.current_dir(folder).args(["--listen", "127.0.0.1:0"]);
    command
}

fn launch(folder: &Path, options: &[&str]) -> (Child, Http) {
    let mut process = command(folder).args(options).stdout(Stdio::piped()).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    (process, Http::new(line.trim().strip_prefix("Listening on ").expect("the server starts")))
}

impl Server {
    pub fn start() -> Server {
        Server::with_options(&[])
    }

    pub fn behind_proxy() -> Server {
        Server::with_options(&["--behind-proxy", "--public-url", "https://example.org"])
    }

    pub fn with_options(options: &[&str]) -> Server {
        Server::in_folder(TempDir::new().unwrap(), options)
    }

    pub fn in_folder(folder: TempDir, options: &[&str]) -> Server {
        let (process, http) = launch(folder.path(), options);
        Server { process, http, folder }
    }

    pub fn process_id(&self) -> u32 {
        self.process.id()
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn start_again(&mut self) {
        (self.process, self.http) = launch(self.folder.path(), &[]);
    }

    pub fn database_path(&self) -> PathBuf {
        self.folder.path().join(DATABASE)
    }

    pub fn database(&self) -> Connection {
        let db = Connection::open(self.database_path()).unwrap();
        db.busy_timeout(Duration::from_mins(1)).unwrap();
        db
    }

    pub fn run_sql(&self, sql: &str) {
        self.database().execute_batch(sql).unwrap();
    }

    pub fn count_rows(&self, table: &str) -> u32 {
        self.database().query_one(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
    }

    /// Whether any of its files holds these bytes.
    pub fn has_stored(&self, secret: &[u8]) -> bool {
        let mut files =
            fs::read_dir(self.folder.path()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
        files.any(|bytes| bytes.windows(secret.len()).any(|window| window == secret))
    }

    pub fn device_code(&self) -> DeviceCode {
        self.post_form("/api/v1/device/code", &[], &[("client_id", CLIENT_ID)]).json(200)
    }

    pub fn poll(&self, code: &DeviceCode) -> Reply {
        let fields =
            [("grant_type", DEVICE_GRANT), ("device_code", &code.device_code), ("client_id", CLIENT_ID)];
        self.post_form("/api/v1/device/token", &[], &fields)
    }

    pub fn leaderboard(&self, query: &str) -> Leaderboard {
        self.get(&format!("/api/v1/leaderboard?{query}"), &[]).json(200)
    }
}

impl Deref for Server {
    type Target = Http;

    fn deref(&self) -> &Http {
        &self.http
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
