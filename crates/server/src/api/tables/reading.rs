//! Reading a request: which table it is for, who sends it, and its JSON.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use halma_protocol::Table;
use halma_referee::Visitor;
use halma_rules::Seat;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::api::bearer;
use crate::app::App;
use crate::base::refusal::Refusal;
use crate::base::secret;
use crate::base::table_refusal::TableRefusal;
use crate::store::tokens::{self, Holder};
use crate::tables::{Hall, Live, now};

/// A request to the table that its path names.
pub struct Visit {
    pub hall: Arc<Hall>,
    pub live: Arc<Live>,
    pub visitor: Visitor,
}

pub fn key_hash(key: &str) -> String {
    hex::encode(secret::digest(key))
}

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Visit, Refusal> {
        let id =
            Path::<String>::from_request_parts(parts, app).await.map_err(|_| TableRefusal::NoSuchTable)?;
        let hall = parts.extensions.get::<Arc<Hall>>().ok_or_else(|| Refusal::internal("no hall"))?.clone();
        let (live, token) = (hall.table(&id).await?, bearer::token(&parts.headers));
        let mut visit = Visit { hall, live, visitor: Visitor::new(token.map(key_hash), None) };
        if let Some(token) = token.filter(|_| visit.seat().is_none()) {
            let account = tokens::owner(&mut app.store.read().await?, token, Holder::Game).await?;
            visit.visitor.account = account.map(|account| account.public_id);
            if visit.seat().is_none() {
                // They may just have sat down through another server.
                visit.hall.refresh(&visit.live).await?;
            }
        }
        Ok(visit)
    }
}

impl Visit {
    pub fn seat(&self) -> Option<Seat> {
        self.live.latest().referee.seat_of(&self.visitor)
    }

    pub fn view(&self) -> Table {
        let referee = &self.live.latest().referee;
        referee.view(referee.seat_of(&self.visitor), now())
    }
}

/// Whatever its `Content-Type`, as a bot in a shell easily sends another. Levels may be numbers.
pub fn json<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    let mut fields = match serde_json::from_slice(body) {
        Ok(Value::Object(fields)) => fields,
        Ok(_) => return Err(Refusal::Malformed("The body must be a JSON object".to_owned())),
        Err(fault) => return Err(Refusal::Malformed(format!("The body is not JSON: {fault}"))),
    };
    for (name, value) in &mut fields {
        let levels = match (name.as_str(), value) {
            ("seats", Value::Array(seats)) => &mut seats[..],
            ("level", level) => std::slice::from_mut(level),
            _ => continue,
        };
        for level in levels.iter_mut().filter(|level| level.is_number()) {
            *level = level.to_string().into();
        }
    }
    serde_path_to_error::deserialize(Value::Object(fields))
        .map_err(|fault| Refusal::Malformed(format!("The body does not fit this route: {fault}")))
}
