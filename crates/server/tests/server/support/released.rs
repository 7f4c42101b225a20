//! Databases that released servers wrote, each with Ada's account and her game's token.

use tempfile::TempDir;

use super::database::Database;

pub const VERSION_1: &str = include_str!("../../fixtures/version-1.sql");
pub const VERSION_1_TOKEN: &str = "f39f4f3da7ca2c3d15501ebda14a08e01d8ff829a329869fd5f747bceee470c5";
pub const VERSION_2: &str = include_str!("../../fixtures/version-2.sql");
pub const VERSION_2_TOKEN: &str = "08bfa4416f49faee4114705f2211ddf3b6d028865eece97976cc7859fa37a645";

pub fn folder_with_database(sql: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    Database::file(folder.path()).run_sql(sql);
    folder
}
