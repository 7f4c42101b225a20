//! The buttons of the page that confirms a code.

use serde::Deserialize;

/// The button of the sign-in page that was pressed.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Register,
    #[default]
    SignIn,
    Recover,
    Confirm,
    Deny,
}
