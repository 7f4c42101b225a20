//! The server's routes, as `docs/server.md` describes them.

use halma_ranking::api::{CLIENT_ID, DEVICE_GRANT, DeviceCode, Leaderboard, Refusal, Submission, Token};
use serde::de::DeserializeOwned;

use super::View;
use crate::platform::{self, HttpRequest};

const FORM: &str = "application/x-www-form-urlencoded";

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Failure {
    #[error("The leaderboard cannot be reached: {0}.")]
    Unreachable(String),
    #[error("There is no leaderboard at this address.")]
    NoLeaderboard,
    #[error("{}", .1.reason)]
    Refused(u16, Refusal),
}

impl Failure {
    pub(super) fn is(&self, code: &str) -> bool {
        matches!(self, Self::Refused(_, refusal) if refusal.error == code)
    }
}

#[derive(Clone)]
pub(super) struct Client {
    pub(super) server: String,
    pub(super) token: Option<String>,
}

fn form_value(text: &str) -> String {
    let escape = |byte: u8| {
        if byte.is_ascii_alphanumeric() { char::from(byte).to_string() } else { format!("%{byte:02X}") }
    };
    text.bytes().map(escape).collect()
}

impl Client {
    async fn call<T: DeserializeOwned>(
        &self,
        route: &str,
        body: Option<(&'static str, String)>,
    ) -> Result<T, Failure> {
        let request =
            HttpRequest { url: format!("{}/api/v1/{route}", self.server), token: self.token.clone(), body };
        match platform::fetch(request).await.map_err(Failure::Unreachable)? {
            (200..300, text) => serde_json::from_str(&text).map_err(|_| Failure::NoLeaderboard),
            (status, text) => Err(match serde_json::from_str(&text) {
                Ok(refusal) => Failure::Refused(status, refusal),
                Err(_) if status >= 500 => {
                    Failure::Unreachable(format!("its host answered with error {status}"))
                }
                Err(_) => Failure::NoLeaderboard,
            }),
        }
    }

    pub(super) async fn device_code(self) -> Result<DeviceCode, Failure> {
        self.call("device/code", Some((FORM, format!("client_id={CLIENT_ID}")))).await
    }

    pub(super) async fn device_token(&self, device_code: &str) -> Result<Token, Failure> {
        let (grant, code) = (form_value(DEVICE_GRANT), form_value(device_code));
        self.call(
            "device/token",
            Some((FORM, format!("grant_type={grant}&device_code={code}&client_id={CLIENT_ID}"))),
        )
        .await
    }

    /// The device forgets the token whatever the answer.
    pub(super) async fn sign_out(self) {
        _ = self.call::<()>("sign-out", Some((FORM, String::new()))).await;
    }

    pub(super) async fn submit(self, record: String) -> Result<Submission, Failure> {
        self.call("wins", Some(("text/plain; charset=utf-8", record))).await
    }

    pub(super) async fn submission(self, id: u64) -> Result<Submission, Failure> {
        self.call(&format!("wins/{id}"), None).await
    }

    pub(super) async fn leaderboard(self, View { variant, page }: View) -> Result<Leaderboard, Failure> {
        let variant = variant.map(|variant| format!("&variant={variant}")).unwrap_or_default();
        self.call(&format!("leaderboard?page={page}&per_page={}{variant}", View::ROWS), None).await
    }
}
