//! Accounts.

use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Result, Row, ToSql};

use crate::{names, secret};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AccountId(i64);

impl ToSql for AccountId {
    fn to_sql(&self, parameter: Assign) -> Result<()> {
        self.0.to_sql(parameter)
    }
}

impl FromSql for AccountId {
    fn column_result(value: ValueRef) -> FromSqlResult<AccountId> {
        value.as_i64().map(AccountId)
    }
}

#[derive(Clone)]
pub struct Account {
    pub id: AccountId,
    /// What the game knows it by.
    pub public_id: String,
    pub name: String,
    pub password_hash: String,
}

impl Account {
    pub(super) fn from_row(row: &Row) -> Result<Account> {
        Ok(Account {
            id: row.get("id")?,
            public_id: row.get("public_id")?,
            name: row.get("name")?,
            password_hash: row.get("password_hash")?,
        })
    }
}

/// As unique as `seed`, which it does not give away. A password's hash will do, for its random salt.
pub(super) fn public_id(seed: &str) -> String {
    hex::encode(&secret::digest(&format!("account {seed}"))[..16])
}

/// `None` if the name is taken.
pub fn create(db: &Connection, name: &str, password_hash: &str) -> Result<Option<Account>> {
    db.query_one(
        "INSERT INTO accounts (name, folded_name, password_hash, public_id) VALUES (?, ?, ?, ?)
         ON CONFLICT DO NOTHING RETURNING *",
        (name, names::fold(name), password_hash, public_id(password_hash)),
        Account::from_row,
    )
    .optional()
}

pub fn named(db: &Connection, typed: &str) -> Result<Option<Account>> {
    db.query_one("SELECT * FROM accounts WHERE folded_name = ?", [names::fold(typed)], Account::from_row)
        .optional()
}

pub fn name(db: &Connection, id: AccountId) -> Result<String> {
    db.query_one("SELECT name FROM accounts WHERE id = ?", [id], |row| row.get(0))
}

pub fn set_password(db: &Connection, id: AccountId, password_hash: &str) -> Result<()> {
    db.execute("UPDATE accounts SET password_hash = ? WHERE id = ?", (password_hash, id)).map(drop)
}

/// Its tokens, records and standings go with it.
pub fn delete(db: &Connection, id: AccountId) -> Result<()> {
    db.execute("DELETE FROM accounts WHERE id = ?", [id]).map(drop)
}
