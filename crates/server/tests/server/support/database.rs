//! A test's own database: a SQLite file, or one in the PostgreSQL that `HALMA_TEST_POSTGRES` names.

use std::path::{Path, PathBuf};
use std::{env, fs};

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tokio::runtime::{Builder, Runtime};
use url::Url;

pub const FILE_NAME: &str = "halma-server.db";

pub enum Database {
    File(PathBuf),
    Postgres {
        url: String,
        /// The cluster to drop it from.
        made_in: Option<String>,
    },
}

impl Database {
    /// A database of the kind that the suite is running on.
    pub fn new(folder: &Path) -> Database {
        if env::var_os("HALMA_TEST_POSTGRES").is_some() {
            Database::postgres()
        } else {
            Database::file(folder)
        }
    }

    pub fn file(folder: &Path) -> Database {
        Database::File(folder.join(FILE_NAME))
    }

    pub fn postgres() -> Database {
        let cluster =
            env::var("HALMA_TEST_POSTGRES").expect("scripts/test-postgres sets HALMA_TEST_POSTGRES");
        let mut url = Url::parse(&cluster).unwrap();
        url.set_path(&format!("halma_test_{:x}", getrandom::u64().unwrap()));
        query(&cluster, &format!("CREATE DATABASE {}", &url.path()[1..])).unwrap();
        Database::Postgres { url: url.into(), made_in: Some(cluster) }
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self, Database::Postgres { .. })
    }

    /// What follows `--database`.
    pub fn address(&self) -> &str {
        match self {
            Database::File(path) => path.to_str().unwrap(),
            Database::Postgres { url, .. } => url,
        }
    }

    #[track_caller]
    pub fn run_sql(&self, sql: &str) {
        self.rows(sql);
    }

    /// Runs `work` while a transaction holds the locks that `sql` takes. On SQLite, it holds the whole file.
    pub fn while_holding<T>(&self, sql: &str, work: impl FnOnce() -> T) -> T {
        let (runtime, begin) = (runtime(), self.either("BEGIN IMMEDIATE", "BEGIN"));
        let mut db = runtime.block_on(connect(&self.url())).unwrap();
        runtime.block_on(sqlx::raw_sql(AssertSqlSafe(format!("{begin}; {sql}"))).execute(&mut db)).unwrap();
        let result = work();
        runtime.block_on(db.close()).unwrap();
        result
    }

    /// Of the two, the one that is written for this database.
    pub fn either<'a>(&self, sqlite: &'a str, postgres: &'a str) -> &'a str {
        if self.is_postgres() { postgres } else { sqlite }
    }

    /// The first column of a query's result.
    #[track_caller]
    pub fn texts(&self, sql: &str) -> Vec<String> {
        self.rows(sql).iter().map(|row| row.get(0)).collect()
    }

    #[track_caller]
    pub fn number(&self, sql: &str) -> i64 {
        self.rows(sql)[0].get(0)
    }

    /// Counts rows. `table` may go on with `WHERE`.
    #[track_caller]
    pub fn count_rows(&self, table: &str) -> u32 {
        self.number(&format!("SELECT count(*) FROM {table}")).try_into().unwrap()
    }

    /// Whether these bytes are in any of its files, or in any row of PostgreSQL's.
    pub fn has_stored(&self, secret: &[u8]) -> bool {
        let holds = |bytes: &[u8], part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
        if let Database::File(path) = self {
            let files = fs::read_dir(path.parent().unwrap()).unwrap();
            return files
                .map(|file| fs::read(file.unwrap().path()).unwrap())
                .any(|bytes| holds(&bytes, secret));
        }
        let tables = self.texts("SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'");
        let mut rows = tables
            .iter()
            .flat_map(|table| self.texts(&format!("SELECT CAST(whole AS TEXT) FROM {table} AS whole")));
        rows.any(|row| holds(row.as_bytes(), secret) || row.contains(&hex::encode(secret)))
    }

    #[track_caller]
    fn rows(&self, sql: &str) -> Vec<AnyRow> {
        query(&self.url(), sql).unwrap()
    }

    fn url(&self) -> String {
        match self {
            Database::File(_) => format!("sqlite:{}?mode=rwc", self.address().replace('\\', "/")),
            Database::Postgres { url, .. } => url.clone(),
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Database::Postgres { url, made_in: Some(cluster) } = self {
            let url = Url::parse(url).unwrap();
            query(cluster, &format!("DROP DATABASE {} WITH (FORCE)", &url.path()[1..])).ok();
        }
    }
}

fn runtime() -> Runtime {
    Builder::new_current_thread().enable_all().build().unwrap()
}

async fn connect(url: &str) -> sqlx::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    let mut db = AnyConnection::connect(url).await?;
    if url.starts_with("sqlite:") {
        sqlx::raw_sql("PRAGMA busy_timeout = 60000").execute(&mut db).await?;
    }
    Ok(db)
}

fn query(url: &str, sql: &str) -> sqlx::Result<Vec<AnyRow>> {
    runtime().block_on(async {
        let mut db = connect(url).await?;
        let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut db).await;
        db.close().await?;
        rows
    })
}
