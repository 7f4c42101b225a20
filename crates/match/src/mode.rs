//! The kinds of match, and what each allows.

use crate::{model::Match, stake::Stake};

/// The kind of a match, which decides what its players may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One person plays the computer for points.
    Ranked,
    /// Everybody plays at this device, and the result counts for nothing.
    Friendly,
    /// One army crosses the board alone. If it `counts`, it can set the player's best.
    Solo { counts: bool },
    /// Somebody plays at another device, and the moves travel in links.
    ///
    /// It is ranked only as a rematch in which the computer's one opponent is elsewhere.
    ByLink { is_ranked: bool },
    /// A server holds the match and decides everything, even if the other seats are all computers.
    Online,
}

impl Mode {
    /// The mode of a match that this device holds. That is never [`Mode::Online`].
    pub fn of(game: &Match) -> Self {
        if game.seats().any_elsewhere() {
            Self::ByLink { is_ranked: game.is_ranked() }
        } else if game.position().is_solo() {
            Self::Solo { counts: game.stake() == Some(Stake::Crossing) }
        } else if game.is_ranked() {
            Self::Ranked
        } else {
            Self::Friendly
        }
    }

    pub fn is_solo(self) -> bool {
        matches!(self, Self::Solo { .. })
    }

    /// Whether there are undo, redo and hints. A match that counts may have to waive its [`Stake`] first.
    pub fn allows_help(self) -> bool {
        matches!(self, Self::Ranked | Self::Friendly | Self::Solo { .. })
    }

    /// Whether players can change who plays: hand a seat over, resign it, or start again with other opponents.
    pub fn allows_changing_players(self) -> bool {
        matches!(self, Self::Ranked | Self::Friendly | Self::ByLink { .. })
    }

    /// Whether handing a seat over makes the match stop counting, so that the player must be asked first.
    pub fn hand_over_unranks(self) -> bool {
        matches!(self, Self::Ranked | Self::ByLink { is_ranked: true })
    }

    /// Whether this device carries out the players' commands, starts rematches, moves for the computer and
    /// saves the match.
    pub fn is_run_here(self) -> bool {
        self != Self::Online
    }
}
