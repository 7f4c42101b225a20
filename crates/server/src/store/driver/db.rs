//! A connection that is on loan from a pool, perhaps within a transaction.

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, Error, Result, Transaction};

use super::notices::{Heard, Notices};
use super::values::{Column, Parameter, Row, arguments};
use crate::base::secret;

/// PostgreSQL's, for all notices.
pub(super) const CHANNEL: &str = "halma";

/// Dropping it undoes whatever it has not committed.
pub struct Db {
    loan: Loan,
    is_postgres: bool,
    /// On SQLite, who is to be told what after the commit.
    audience: Option<Notices>,
    unsent: Vec<String>,
}

enum Loan {
    Plain(PoolConnection<Any>),
    InTransaction(Transaction<'static, Any>),
}

fn is_postgres(pool: &AnyPool) -> bool {
    pool.connect_options().database_url.scheme() != "sqlite"
}

impl Db {
    /// Each statement is a transaction of its own.
    pub async fn plain(pool: &AnyPool) -> Result<Db> {
        Ok(Db::new(pool, Loan::Plain(pool.acquire().await?), None))
    }

    pub async fn snapshot(pool: &AnyPool) -> Result<Db> {
        let begin =
            if is_postgres(pool) { "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" } else { "BEGIN" };
        Ok(Db::new(pool, Loan::InTransaction(pool.begin_with(begin).await?), None))
    }

    pub async fn writing(pool: &AnyPool, audience: Option<Notices>) -> Result<Db> {
        let begin =
            if is_postgres(pool) { "BEGIN ISOLATION LEVEL READ COMMITTED" } else { "BEGIN IMMEDIATE" };
        Ok(Db::new(pool, Loan::InTransaction(pool.begin_with(begin).await?), audience))
    }

    fn new(pool: &AnyPool, loan: Loan, audience: Option<Notices>) -> Db {
        Db { loan, is_postgres: is_postgres(pool), audience, unsent: Vec::new() }
    }

    /// What was written is on disk when this returns.
    pub async fn commit(self) -> Result<()> {
        let Db { loan: Loan::InTransaction(transaction), audience, unsent, .. } = self else { return Ok(()) };
        // A task of its own, so that the notices follow the commit even if the client hangs up meanwhile.
        let commit = tokio::spawn(async move {
            transaction.commit().await?;
            if let Some(audience) = audience {
                unsent.into_iter().for_each(|notice| audience.pass_on(Heard::Notice(notice)));
            }
            Ok(())
        });
        commit.await.map_err(|_| Error::WorkerCrashed)?
    }

    /// Returns how many rows it changed. `sql` is the server's own text; anything else is a parameter.
    pub async fn execute(&mut self, sql: &str, parameters: &[&dyn Parameter]) -> Result<u64> {
        let query = sqlx::query_with(AssertSqlSafe(sql), arguments(parameters)?);
        Ok(query.execute(self.connection()).await?.rows_affected())
    }

    /// Runs any number of statements, and keeps none of them prepared.
    pub async fn script(&mut self, sql: &str) -> Result<()> {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(self.connection()).await.map(drop)
    }

    pub async fn rows(&mut self, sql: &str, parameters: &[&dyn Parameter]) -> Result<Vec<Row>> {
        let query = sqlx::query_with(AssertSqlSafe(sql), arguments(parameters)?);
        Ok(query.fetch_all(self.connection()).await?.into_iter().map(Row).collect())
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
        }
    }
}
