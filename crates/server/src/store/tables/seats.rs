//! Keeping seats in step with the accounts that they are tied to.

use super::read::{self, Lookup};
use super::write::{self, TableRow};
use crate::store::driver::{Db, Parameter, Result};

/// Gives the account's seats its new name, or with none, unties them and takes its name off them.
pub async fn rename(db: &mut Db, account: &dyn Parameter, name: Option<&str>) -> Result<()> {
    let sql = "SELECT public_id FROM accounts WHERE id = $1";
    let Some(account) = db.optional(sql, &[account], |row| row.get::<String>(0)).await? else {
        return Ok(());
    };
    let sql = format!(
        "SELECT id FROM tables WHERE id IN (SELECT table_id FROM table_accounts WHERE account = $1) {}",
        db.locking("FOR UPDATE")
    );
    for id in db.texts(&sql, &[&account]).await? {
        let Lookup::Newer(mut table) = read::find(db, &id, 0).await? else { continue };
        let before = table.referee.clone();
        table.referee.rename_account(&account, name);
        table.revision += 1;
        write::update(db, &TableRow::new(&table, Some(&before), 0), "accounts").await?;
    }
    Ok(())
}
