//! Databases that released servers wrote, each with Ada's account and her game's token.

use std::time::SystemTime;

use tempfile::TempDir;

use super::database::Database;

pub const VERSION_1: &str = include_str!("../../fixtures/version-1.sql");
pub const VERSION_1_TOKEN: &str = "f39f4f3da7ca2c3d15501ebda14a08e01d8ff829a329869fd5f747bceee470c5";
pub const VERSION_2: &str = include_str!("../../fixtures/version-2.sql");
pub const VERSION_2_TOKEN: &str = "08bfa4416f49faee4114705f2211ddf3b6d028865eece97976cc7859fa37a645";
/// Version 4, in which Ada has three tables: one in play against Bo, with a day for each move, one in its
/// lobby, and one that is over. Her key at each is 64 times `a`, and his is 64 times `b`.
pub const VERSION_4: &str = include_str!("../../fixtures/version-4.sql");
pub const VERSION_4_POSTGRES: &str = include_str!("../../fixtures/version-4-postgres.sql");

/// The dump with the times of its tables as if it had been written an hour ago, or they would have been
/// cleared away.
pub fn made_recent(version_4: &str) -> String {
    const WRITTEN: u128 = 1_798_707_540_000;
    let an_hour_ago = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() - 3_600_000;
    let shift = |piece: &str| {
        let digits = piece.trim_end_matches(|symbol: char| !symbol.is_ascii_alphanumeric());
        match digits.parse::<u128>() {
            Ok(time) if digits.len() == 13 => {
                piece.replace(digits, &(time + an_hour_ago - WRITTEN).to_string())
            }
            _ => piece.to_owned(),
        }
    };
    version_4.split_inclusive(|symbol: char| !symbol.is_ascii_alphanumeric()).map(shift).collect()
}

pub fn folder_with_database(sql: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    Database::file(folder.path()).run_sql(sql);
    folder
}
