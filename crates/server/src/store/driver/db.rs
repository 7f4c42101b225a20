//! A connection that is on loan from a pool, perhaps within a transaction.

use std::io;
use std::time::Duration;

use futures_util::{Stream, TryStreamExt};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, Error, Result, Transaction};
use tokio::time::timeout;

use super::batches::{Batches, Turn};
use super::values::{Column, Parameter, Row, arguments};
use crate::base::secret;

/// The PostgreSQL channel that carries all notices.
pub(super) const CHANNEL: &str = "halma";
/// PostgreSQL ends a slow statement before this, so a longer silence means that its machine has vanished.
const TIMEOUT: Duration = Duration::from_secs(25);

/// A connection to the database. Dropping it undoes whatever it has not committed.
pub struct Db {
    loan: Loan,
    is_postgres: bool,
    time_limit: Option<Duration>,
    /// SQLite's notices, which follow the commit.
    unsent: Vec<String>,
}

enum Loan {
    Plain(PoolConnection<Any>),
    InTransaction(Transaction<'static, Any>),
    InBatch(Turn),
}

fn is_postgres(pool: &AnyPool) -> bool {
    pool.connect_options().database_url.scheme() != "sqlite"
}

/// Limits the wait for an answer. sqlx has no timeout and no keep-alive of its own, and would wait for ever.
async fn within<T>(time_limit: Option<Duration>, answer: impl Future<Output = Result<T>>) -> Result<T> {
    let Some(time_limit) = time_limit else { return answer.await };
    timeout(time_limit, answer).await.map_err(io::Error::from)?
}

impl Db {
    /// A connection on which each statement is a transaction of its own.
    pub async fn plain(pool: &AnyPool) -> Result<Db> {
        Ok(Db::new(Loan::Plain(pool.acquire().await?), is_postgres(pool)))
    }

    pub async fn snapshot(pool: &AnyPool) -> Result<Db> {
        Db::begin(pool, "BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await
    }

    pub async fn writing(pool: &AnyPool) -> Result<Db> {
        Db::begin(pool, "BEGIN IMMEDIATE", "BEGIN ISOLATION LEVEL READ COMMITTED").await
    }

    pub async fn in_batch(batches: &Batches) -> Result<Db> {
        Ok(Db::new(Loan::InBatch(batches.turn().await?), false))
    }

    async fn begin(pool: &AnyPool, sqlite: &'static str, postgres: &'static str) -> Result<Db> {
        let begin = pool.begin_with(if is_postgres(pool) { postgres } else { sqlite });
        let transaction = within(Some(TIMEOUT), begin).await?;
        Ok(Db::new(Loan::InTransaction(transaction), is_postgres(pool)))
    }

    fn new(loan: Loan, is_postgres: bool) -> Db {
        Db { loan, is_postgres, time_limit: is_postgres.then_some(TIMEOUT), unsent: Vec::new() }
    }

    /// Lifts the timeouts, for a transaction that migrates or moves a database.
    pub async fn allow_any_time(&mut self) -> Result<()> {
        self.time_limit = None;
        if self.is_postgres {
            self.script("SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
                .await?;
        }
        Ok(())
    }

    /// Commits. What was written is on disk when this returns. So is what was read, which a write to SQLite may see
    /// sooner: an answer that says "stored" waits for this even if it changed nothing.
    pub async fn commit(self) -> Result<()> {
        match self.loan {
            Loan::Plain(_) => Ok(()),
            Loan::InTransaction(transaction) => within(self.time_limit, transaction.commit()).await,
            Loan::InBatch(turn) => turn.commit(self.unsent).await,
        }
    }

    /// Runs a statement, and returns how many rows it changed. `sql` is the server's own text; anything else
    /// is a parameter.
    pub async fn execute(&mut self, sql: &str, parameters: &[&dyn Parameter]) -> Result<u64> {
        let query = sqlx::query_with(AssertSqlSafe(sql), arguments(parameters)?);
        Ok(within(self.time_limit, query.execute(self.connection())).await?.rows_affected())
    }

    /// Runs any number of statements, and keeps none of them prepared.
    pub async fn script(&mut self, sql: &str) -> Result<()> {
        within(self.time_limit, sqlx::raw_sql(AssertSqlSafe(sql)).execute(self.connection())).await.map(drop)
    }

    pub async fn rows(&mut self, sql: &str, parameters: &[&dyn Parameter]) -> Result<Vec<Row>> {
        let query = sqlx::query_with(AssertSqlSafe(sql), arguments(parameters)?);
        Ok(within(self.time_limit, query.fetch_all(self.connection())).await?.into_iter().map(Row).collect())
    }

    /// Streams a query's rows, for more rows than fit in memory.
    pub fn stream(&mut self, sql: &str) -> impl Stream<Item = Result<Row>> {
        sqlx::query(AssertSqlSafe(sql)).fetch(self.connection()).map_ok(Row)
    }

    /// The first column of each row.
    pub async fn texts(&mut self, sql: &str, parameters: &[&dyn Parameter]) -> Result<Vec<String>> {
        self.rows(sql, parameters).await?.iter().map(|row| row.get(0)).collect()
    }

    /// The first row, as `read` makes it.
    pub async fn optional<T>(
        &mut self,
        sql: &str,
        parameters: &[&dyn Parameter],
        read: impl FnOnce(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.rows(sql, parameters).await?.first().map(read).transpose()
    }

    /// The first column of a row that must be there.
    pub async fn value<T: Column>(&mut self, sql: &str, parameters: &[&dyn Parameter]) -> Result<T> {
        self.rows(sql, parameters).await?.first().ok_or(Error::RowNotFound)?.get(0)
    }

    /// Tells the listeners of all servers, this one included, if and when the transaction commits.
    pub async fn notify(&mut self, topic: &'static str, text: &str) -> Result<()> {
        let notice = format!("{topic} {text}");
        if self.is_postgres {
            self.execute("SELECT pg_notify($1, $2)", &[&CHANNEL, &notice]).await?;
        } else {
            self.unsent.push(notice);
        }
        Ok(())
    }

    /// Waits until no other transaction holds `name`, and holds it to the end of this one.
    pub async fn lock(&mut self, name: &str) -> Result<()> {
        if self.is_postgres {
            let number =
                secret::digest(name).iter().fold(0_i64, |number, &byte| number << 8 | i64::from(byte));
            self.execute("SELECT pg_advisory_xact_lock($1)", &[&number]).await?;
        }
        Ok(())
    }

    /// A clause that PostgreSQL needs, such as `FOR UPDATE`. SQLite has one writer, and so no row locks.
    pub fn locking(&self, clause: &'static str) -> &'static str {
        if self.is_postgres { clause } else { "" }
    }

    pub fn is_postgres(&self) -> bool {
        self.is_postgres
    }

    fn connection(&mut self) -> &mut AnyConnection {
        match &mut self.loan {
            Loan::Plain(connection) => connection,
            Loan::InTransaction(transaction) => transaction,
            Loan::InBatch(turn) => turn.connection(),
        }
    }
}
