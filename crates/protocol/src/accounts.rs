//! Signing in, and the account that a token belongs to.

use serde::{Deserialize, Serialize};

use crate::wins::SentWin;

/// The `client_id` of RFC 8628.
pub const CLIENT_ID: &str = "halma";
/// The `grant_type` of RFC 8628.
pub const DEVICE_GRANT: &str = "urn:ietf:params:oauth:grant-type:device_code";

/// The answer to a request for a sign-in code, as RFC 8628 defines it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceCode {
    pub device_code: String,
    pub user_code: String,
    pub verification_uri: String,
    pub verification_uri_complete: String,
    /// The code's lifetime in seconds.
    pub expires_in: u32,
    /// The seconds to wait between requests for the token.
    pub interval: u32,
}

/// The bearer token that a confirmed code is exchanged for, with its account's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    pub access_token: String,
    pub token_type: String,
    pub name: String,
}

/// The account that a token belongs to, with every win that it has sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// An id that outlasts a change of name, and is never given to another account.
    pub id: String,
    pub name: String,
    /// The account's wins, the oldest first.
    pub wins: Vec<SentWin>,
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::Account;
    use crate::wins::{SentWin, Status, Submission};

    #[test]
    fn a_sent_win_is_a_submission_with_its_opening() {
        let submission = Submission { id: 7, status: Status::Accepted, points: 10, reason: None };
        let wins = vec![SentWin { opening: "star2 easy".to_owned(), submission }];
        let account = Account { id: "abc".to_owned(), name: "Ada".to_owned(), wins };
        let win =
            json!({ "opening": "star2 easy", "id": 7, "status": "accepted", "points": 10, "reason": null });
        let wire = json!({ "id": "abc", "name": "Ada", "wins": [win] });
        assert_eq!(serde_json::to_value(&account).unwrap(), wire);
        assert_eq!(serde_json::from_value::<Account>(wire).unwrap(), account);
    }
}
