//! Why a link cannot be opened.

/// The error for a text that has no link which can be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("there is no link to a game or a table in that text")]
    Missing,
    #[error("the link was cut short or changed")]
    DamagedGame,
    #[error("the link was cut short or changed")]
    DamagedTable,
    #[error("the link comes from a newer version of the game")]
    Newer,
}
