//! The game's half of the device flow, RFC 8628.

use std::sync::Arc;

use axum::extract::State;
use axum::extract::rejection::FormRejection;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::{Form, Json};
use halma_ranking::api::{CLIENT_ID, DEVICE_GRANT, DeviceCode, Token};
use rusqlite::Connection;
use serde::Deserialize;

use crate::app::App;
use crate::client::Client;
use crate::limits::{DEVICE_CODE_SECONDS, POLL_SECONDS};
use crate::refusal::Refusal;
use crate::secret::{self, Digest};
use crate::store::accounts::{self, AccountId};
use crate::store::device_codes::{self, Answer};
use crate::store::tokens;
use crate::user_code::UserCode;

#[derive(Deserialize)]
pub struct CodeRequest {
    client_id: String,
}

#[derive(Deserialize)]
pub struct TokenRequest {
    grant_type: String,
    device_code: String,
    client_id: String,
}

pub async fn begin(
    State(app): State<Arc<App>>,
    client: Client,
    headers: HeaderMap,
    form: Result<Form<CodeRequest>, FormRejection>,
) -> Result<Json<DeviceCode>, Refusal> {
    check_client_id(&form?.client_id)?;
    let verification_uri = format!("{}/device", own_url(&app, &headers)?);
    app.rates.device_codes.spend(client)?;
    let device_code = secret::generate()?;
    let device = secret::digest(&device_code);
    let user_code = app.store.write(move |db| add_unused_code(db, device)).await?;
    Ok(Json(DeviceCode {
        device_code,
        user_code: user_code.to_string(),
        verification_uri_complete: format!("{verification_uri}?code={user_code}"),
        verification_uri,
        expires_in: DEVICE_CODE_SECONDS,
        interval: POLL_SECONDS,
    }))
}

pub async fn poll(
    State(app): State<Arc<App>>,
    form: Result<Form<TokenRequest>, FormRejection>,
) -> Result<Json<Token>, Refusal> {
    let Form(request) = form?;
    check_client_id(&request.client_id)?;
    if request.grant_type != DEVICE_GRANT {
        return Err(refusal("unsupported_grant_type", &format!("The grant_type must be {DEVICE_GRANT}.")));
    }
    let device = secret::digest(&request.device_code);
    match app.store.read(move |db| device_codes::answer_for_game(db, device)?.ok_or_else(expired)).await? {
        Answer::Confirmed(account) => {
            app.store.write(move |db| exchange(db, device, account)).await.map(Json)
        }
        Answer::Denied => Err(refusal("access_denied", "The sign-in was denied in the browser.")),
        Answer::Pending if app.rates.polls.spend(device).is_err() => {
            Err(refusal("slow_down", "The game is asking too often."))
        }
        Answer::Pending => Err(refusal("authorization_pending", "The code has not been confirmed yet.")),
    }
}

fn own_url(app: &App, headers: &HeaderMap) -> Result<String, Refusal> {
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let url = app.options.public_url.clone().or(host.map(|host| format!("http://{host}")));
    url.ok_or_else(|| Refusal::bad_request("The request has no valid Host header."))
}

fn add_unused_code(db: &Connection, device: Digest) -> Result<UserCode, Refusal> {
    loop {
        let code = UserCode::generate()?;
        if device_codes::add(db, device, code)? {
            return Ok(code);
        }
    }
}

fn exchange(db: &Connection, device: Digest, account: AccountId) -> Result<Token, Refusal> {
    if !device_codes::collect(db, device)? {
        return Err(expired());
    }
    let access_token = secret::generate()?;
    tokens::add_game(db, &access_token, device, account)?;
    Ok(Token { access_token, token_type: "Bearer".to_owned(), name: accounts::name(db, account)? })
}

fn check_client_id(id: &str) -> Result<(), Refusal> {
    if id == CLIENT_ID {
        Ok(())
    } else {
        Err(refusal("invalid_client", &format!("The client_id must be {CLIENT_ID}.")))
    }
}

fn expired() -> Refusal {
    refusal("expired_token", "The code has expired or has been used. Sign in again.")
}

fn refusal(error: &str, reason: &str) -> Refusal {
    Refusal::new(StatusCode::BAD_REQUEST, error, reason)
}
