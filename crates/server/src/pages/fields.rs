//! What a form may send. Each page has its own actions.

use serde::Deserialize;

/// The fields of a form that was sent. Those that it lacks are empty.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields<Action: Default> {
    pub action: Action,
    pub csrf: String,
    pub code: String,
    pub name: String,
    pub new_name: String,
    pub password: String,
    pub new_password: String,
    /// The new password once more, or empty.
    pub repeated: String,
    pub recovery_code: String,
}
