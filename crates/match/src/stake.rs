//! What a match can count for.

use halma_rules::{Player, Position, Record};

/// What the result of a match counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// It earns points: one person plays computers of one level, from the normal start, with no undo and no hint.
    Ranked,
    /// It can set a best: one person makes a solo crossing, from the normal start, with no hint.
    Crossing,
}

impl Stake {
    /// What a game with this record's rules, players and start could count for.
    pub(crate) fn possible_for(record: &Record) -> Option<Stake> {
        if record.players == [Player::Person] && *record.game.start() == Position::solo(record.game.variant())
        {
            Some(Stake::Crossing)
        } else {
            halma_ranking::pairing(record).ok().map(|_| Stake::Ranked)
        }
    }
}
