//! Accounts.

use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Result, Row, ToSql};

use crate::base::codes::RecoveryCode;
use crate::base::names;
use crate::base::secret::{self, Digest};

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
    /// Accounts older than recovery codes have none until they make one.
    pub recovery_hash: Option<Digest>,
}

impl Account {
    pub fn is_recovered_by(&self, code: RecoveryCode) -> bool {
        self.recovery_hash == Some(code.digest())
    }

    pub(super) fn from_row(row: &Row) -> Result<Account> {
        Ok(Account {
            id: row.get("id")?,
            public_id: row.get("public_id")?,
            name: row.get("name")?,
            password_hash: row.get("password_hash")?,
            recovery_hash: row.get("recovery_hash")?,
        })
    }
}

/// As unique as `seed`, which it does not give away. A password's hash will do, for its random salt.
pub(super) fn public_id(seed: &str) -> String {
    hex::encode(&secret::digest(&format!("account {seed}"))[..16])
}

/// `None` if the name is taken.
pub fn create(
    db: &Connection,
    name: &str,
    password_hash: &str,
    code: RecoveryCode,
) -> Result<Option<Account>> {
    db.query_one(
        "INSERT INTO accounts (name, folded_name, password_hash, public_id, recovery_hash)
         VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING *",
        (name, names::fold(name), password_hash, public_id(password_hash), code.digest()),
        Account::from_row,
    )
    .optional()
}

pub fn named(db: &Connection, typed: &str) -> Result<Option<Account>> {
    db.query_one("SELECT * FROM accounts WHERE folded_name = ?", [names::fold(typed)], Account::from_row)
        .optional()
}

pub fn with_public_id(db: &Connection, id: &str) -> Result<Option<Account>> {
    db.query_one("SELECT * FROM accounts WHERE public_id = ?", [id], Account::from_row).optional()
}

pub fn name(db: &Connection, id: AccountId) -> Result<String> {
    db.query_one("SELECT name FROM accounts WHERE id = ?", [id], |row| row.get(0))
}

/// False if the name is taken.
pub fn rename(db: &Connection, id: AccountId, name: &str) -> Result<bool> {
    let sql = "UPDATE OR IGNORE accounts SET name = ?, folded_name = ? WHERE id = ?";
    Ok(db.execute(sql, (name, names::fold(name), id))? == 1)
}

/// `None` if either has changed since `old` was read, so that what proved the right to do this works once.
pub fn replace_secrets(
    db: &Connection,
    old: &Account,
    password_hash: &str,
    code: RecoveryCode,
) -> Result<Option<Account>> {
    db.query_one(
        "UPDATE accounts SET password_hash = ?, recovery_hash = ?
         WHERE id = ? AND password_hash = ? AND recovery_hash IS ? RETURNING *",
        (password_hash, code.digest(), old.id, &old.password_hash, old.recovery_hash),
        Account::from_row,
    )
    .optional()
}

/// Its tokens, records and standings go with it.
pub fn delete(db: &Connection, id: AccountId) -> Result<()> {
    db.execute("DELETE FROM accounts WHERE id = ?", [id]).map(drop)
}
