//! What goes into a query and comes out of it. Both databases hold four types, and truth as 0 or 1.

use sqlx::any::{AnyArguments, AnyRow, AnyTypeInfoKind};
use sqlx::error::BoxDynError;
use sqlx::{Arguments, ColumnIndex, Error, Result, Row as _, ValueRef};

use crate::base::secret::Digest;

/// A value with its SQL type. PostgreSQL wants to know the type even of a null.
#[derive(Clone)]
pub enum Value {
    Integer(Option<i64>),
    Real(f64),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

/// What can stand for `$1`.
pub trait Parameter: Sync {
    fn value(&self) -> Value;
}

/// What can be read from a row.
pub trait Column: Sized {
    fn read(row: &AnyRow, index: usize) -> Result<Self>;
}

/// One row of a query's result.
pub struct Row(pub(super) AnyRow);

impl Row {
    /// Reads a column, by name or by number.
    pub fn get<T: Column>(&self, column: impl ColumnIndex<AnyRow>) -> Result<T> {
        T::read(&self.0, column.index(&self.0)?)
    }

    /// Every column as the type that it has, or `None` for a null.
    pub fn values(&self) -> Result<Vec<Option<Value>>> {
        let value = |index| {
            let raw = self.0.try_get_raw(index)?;
            Ok(Some(match raw.type_info().kind() {
                _ if raw.is_null() => return Ok(None),
                AnyTypeInfoKind::Text => Value::Text(self.get(index)?),
                AnyTypeInfoKind::Blob => Value::Bytes(self.get(index)?),
                AnyTypeInfoKind::Double => Value::Real(self.get(index)?),
                _ => Value::Integer(self.get(index)?),
            }))
        };
        (0..self.0.len()).map(value).collect()
    }
}

impl Parameter for Value {
    fn value(&self) -> Value {
        self.clone()
    }
}

pub(super) fn arguments(parameters: &[&dyn Parameter]) -> Result<AnyArguments> {
    let mut arguments = AnyArguments::default();
    let add = |parameter: &&dyn Parameter| match parameter.value() {
        Value::Integer(number) => arguments.add(number),
        Value::Real(number) => arguments.add(number),
        // PostgreSQL would fail on a NUL, which anyone can type into a form.
        Value::Text(text) => arguments.add(text.map(|text| text.replace('\0', "\u{fffd}"))),
        Value::Bytes(bytes) => arguments.add(bytes),
    };
    parameters.iter().try_for_each(add).map_err(Error::Encode)?;
    Ok(arguments)
}

macro_rules! parameters {
    ($($type:ty => $variant:ident by $convert:expr,)*) => {$(
        impl Parameter for $type {
            fn value(&self) -> Value {
                Value::$variant(Some(self).map($convert))
            }
        }

        impl Parameter for Option<$type> {
            fn value(&self) -> Value {
                Value::$variant(self.as_ref().map($convert))
            }
        }
    )*};
}

pub(crate) use parameters;

parameters! {
    i64 => Integer by |&number| number,
    u32 => Integer by |&number| number.into(),
    bool => Integer by |&truth| truth.into(),
    &str => Text by |&text| text.to_owned(),
    String => Text by String::clone,
    Digest => Bytes by |bytes| bytes.to_vec(),
    Vec<u8> => Bytes by Vec::clone,
}

/// A real number is never null: sqlx would give that null another type than the number's.
impl Parameter for f64 {
    fn value(&self) -> Value {
        Value::Real(*self)
    }
}

macro_rules! columns {
    ($($type:ty),*) => {$(
        impl Column for $type {
            fn read(row: &AnyRow, index: usize) -> Result<Self> {
                row.try_get(index)
            }
        }
    )*};
}

columns!(i64, f64, String, Digest, Vec<u8>);

impl Column for u32 {
    fn read(row: &AnyRow, index: usize) -> Result<u32> {
        i64::read(row, index)?.try_into().map_err(|error| Error::Decode(BoxDynError::from(error)))
    }
}

/// A comparison gives a number in SQLite, and a truth in PostgreSQL.
impl Column for bool {
    fn read(row: &AnyRow, index: usize) -> Result<bool> {
        i64::read(row, index).map(|number| number != 0).or_else(|_| row.try_get(index))
    }
}

impl<T: Column> Column for Option<T> {
    fn read(row: &AnyRow, index: usize) -> Result<Option<T>> {
        if row.try_get_raw(index)?.is_null() { Ok(None) } else { T::read(row, index).map(Some) }
    }
}
