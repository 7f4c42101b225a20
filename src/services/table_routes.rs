//! The routes of online tables, as `docs/tables.md` describes them.

use std::time::Duration;

use halma_protocol::{Act, NewTable, PlayMove, Seated, Sit, Table, TableList};
use serde::{Serialize, de::DeserializeOwned};

use super::api::{Client, Failure, encode};

/// Short, as a lost request is sent again.
const PATIENCE: Duration = Duration::from_secs(8);
/// The longest that the server holds a request back.
const WAIT: Duration = Duration::from_secs(25);

impl Client {
    async fn post<T: DeserializeOwned>(&self, route: &str, body: &impl Serialize) -> Result<T, Failure> {
        let json = serde_json::to_string(body).expect("a request is plain data");
        self.call_within(PATIENCE, route, Some(("application/json", json))).await
    }

    pub(crate) async fn new_table(&self, table: &NewTable) -> Result<Table, Failure> {
        self.post("tables", table).await
    }

    /// With a version, it waits a while for a later one.
    pub(crate) async fn table(&self, id: &str, after: Option<u64>) -> Result<Table, Failure> {
        let (patience, route) = match after {
            Some(version) => (WAIT + PATIENCE, format!("tables/{id}?after={version}")),
            None => (PATIENCE, format!("tables/{id}")),
        };
        self.call_within(patience, &route, None).await
    }

    /// The code must have only letters and digits.
    pub(crate) async fn table_by_code(&self, code: &str) -> Result<Table, Failure> {
        self.call_within(PATIENCE, &format!("table-codes/{code}"), None).await
    }

    /// Those that still exist, and the account's, with or without its finished ones.
    pub(crate) async fn tables(&self, ids: &[&str], finished: bool) -> Result<Vec<Table>, Failure> {
        let route = format!("tables?{}&finished={finished}", encode(&[("ids", &ids.join(","))]));
        Ok(self.call_within::<TableList>(PATIENCE, &route, None).await?.tables)
    }

    pub(crate) async fn sit(&self, id: &str, sit: &Sit) -> Result<Seated, Failure> {
        self.post(&format!("tables/{id}/seats"), sit).await
    }

    pub(crate) async fn play(&self, id: &str, mv: &PlayMove) -> Result<Table, Failure> {
        self.post(&format!("tables/{id}/moves"), mv).await
    }

    pub(crate) async fn act(&self, id: &str, act: &Act) -> Result<Table, Failure> {
        self.post(&format!("tables/{id}/actions"), act).await
    }
}
