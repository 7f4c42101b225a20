//! What an operator can ask for instead of a running server. Each returns what to print.

use std::path::Path;

use crate::app::options::Command;
use crate::base::limits::NAME_CHARACTERS;
use crate::base::names::{self, NameError};
use crate::base::refusal::Refusal;
use crate::store::driver::address::Address;
use crate::store::driver::{DatabaseError, sqlite};
use crate::store::{Opener, Store, accounts, transfer};

pub async fn run(command: &Command, database: &Address) -> Result<String, String> {
    match command {
        Command::MoveTo { url } => move_to(database, url).await,
        Command::RenameAccount { name, new_name } => {
            let new_name =
                names::validate(new_name).map_err(|bad| format!("the new name {}", describe(bad)))?;
            change_account(database, name, Some(&new_name)).await
        }
        Command::RemoveAccount { name } => change_account(database, name, None).await,
    }
}

pub async fn back_up(database: &Address, copy: &Path) -> Result<(), String> {
    let Address::File(path) = database else {
        return Err("--backup copies a SQLite file; for PostgreSQL, use pg_dump".to_owned());
    };
    let cannot = |error| format!("cannot copy {database} to {}: {error}", copy.display());
    sqlite::back_up(path, copy).await.map_err(cannot)
}

pub fn cannot_use(database: &Address) -> impl Fn(DatabaseError) -> String {
    move |error| format!("cannot use the database {database}: {error}")
}

async fn move_to(source: &Address, target: &Address) -> Result<String, String> {
    let (Address::File(path), Address::Url(url)) = (source, target) else {
        return Err("write it as: halma-server --database FILE move-to postgres://…".to_owned());
    };
    let cannot = |error| format!("cannot move {source}, and nothing was changed: {error}");
    let counts = transfer::to_postgres(path, url).await.map_err(cannot)?;
    let lines: String = counts.iter().map(|(table, rows)| format!("\n{rows:>10} {table}")).collect();
    Ok(format!("Moved {source} to {target}, with these rows:{lines}"))
}

/// Renames an account, or removes it if there is no new name.
async fn change_account(database: &Address, name: &str, new_name: Option<&str>) -> Result<String, String> {
    let store = Store::open(database, Opener::Command).await.map_err(cannot_use(database))?;
    let outcome = change_in(&store, name, new_name).await;
    store.close().await;
    outcome.map_err(|refusal| refusal.to_string())?
}

async fn change_in(
    store: &Store,
    name: &str,
    new_name: Option<&str>,
) -> Result<Result<String, String>, Refusal> {
    let mut db = store.write_accounts().await?;
    let Some(account) = accounts::named(&mut db, name).await? else {
        return Ok(Err(format!("there is no account named {name:?}")));
    };
    let report = if let Some(new_name) = new_name {
        if !accounts::rename(&mut db, account.id, new_name).await? {
            return Ok(Err(format!("the name {new_name:?} is taken")));
        }
        format!("Renamed {:?} to {new_name:?}.", account.name)
    } else {
        accounts::delete(&mut db, account.id).await?;
        format!("Removed {:?}, with its wins and ranks.", account.name)
    };
    db.commit().await?;
    Ok(Ok(report))
}

fn describe(name: NameError) -> String {
    match name {
        NameError::Empty => "is empty".to_owned(),
        NameError::TooLong(length) => format!("has {length} characters, and may have {NAME_CHARACTERS}"),
        NameError::Invisible(symbol) => format!("holds the invisible character U+{:04X}", symbol as u32),
        NameError::NotInFont(symbol) => format!("holds {symbol}, which the game cannot draw"),
    }
}
