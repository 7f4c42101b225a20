//! SQLite and PostgreSQL behind one interface, on sqlx. All that differs between them is here.

pub mod address;
pub mod batches;
mod db;
mod error;
pub mod file_guard;
pub mod notices;
pub mod postgres;
pub mod sqlite;
mod values;

pub use sqlx::Result;

pub use self::db::Db;
pub use self::error::DatabaseError;
pub(super) use self::values::parameters;
pub use self::values::{Column, Parameter, Row, Value};
