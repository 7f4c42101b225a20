//! The answer to a request that the server does not carry out.

use serde::{Deserialize, Serialize};

/// The body of every refusal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    /// A fixed code, such as `authorization_pending` or `repeat`.
    pub error: String,
    /// A sentence for the player.
    pub reason: String,
    /// With `repeat`, the id of the earlier submission of the same moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
}
