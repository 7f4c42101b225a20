//! How a race is likely to end, for a player of some strength. Strength is measured in levels.
//!
//! The margin has a logistic distribution. The constants are its best fit to games between the levels, such as
//! the example `races` plays.

use halma_rules::{Level, Variant};

pub const WEAKEST: f64 = 0.1;
pub const STRONGEST: f64 = 12.0;

/// A gap of this many levels brings only half the lead that as many single levels add up to.
const HALVING_GAP: f64 = 12.3;
/// With each level above Normal, leads shrink by this share, as there is less left to do better.
const LEAD_SHRINKS: f64 = 0.152;
const LUCK_SHRINKS: f64 = 0.116;

/// A variant's races at the strength of Normal.
struct Races {
    /// The lead, in moves, that being one level stronger brings.
    lead: f64,
    /// The scale of the margin's distribution, in moves.
    luck: f64,
    /// How many levels stronger than the rivals a player must be to beat them all half the time.
    handicap: f64,
}

fn races(variant: Variant) -> Races {
    let (lead, luck, handicap) = match variant {
        Variant::Halma8 => (1.38, 0.88, 0.0),
        Variant::Halma10 => (2.40, 1.19, 0.0),
        Variant::Halma16 => (5.47, 2.66, 0.0),
        Variant::Halma16x4 => (3.85, 2.16, 0.55),
        Variant::Star2 => (3.23, 1.61, 0.0),
        Variant::Star3 => (2.41, 1.59, 0.32),
        Variant::Star4 => (2.12, 1.73, 0.77),
        Variant::Star6 => (2.33, 2.33, 1.38),
        Variant::Ugolki9 => (2.88, 1.76, 0.0),
        Variant::Ugolki10 => (3.59, 2.05, 0.0),
        Variant::Ugolki12 => (2.49, 1.97, 0.0),
        Variant::Diamond2 => (1.92, 1.27, 0.0),
        Variant::Diamond3 => (1.27, 1.25, 0.67),
    };
    Races { lead, luck, handicap }
}

/// The strength that wins half its games against a table of this level.
pub fn even_strength(variant: Variant, level: Level) -> f64 {
    f64::from(level.number()) + races(variant).handicap
}

/// How a ranked game ended for the person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    pub variant: Variant,
    pub level: Level,
    /// A draw is no win. With its margin of 0, it shows that the two were even.
    pub won: bool,
    /// The [`margin`](crate::margin), if it is known.
    pub margin: Option<u32>,
}

impl Finish {
    /// The margin that a player of that strength can expect on this side of the result, and its scale.
    fn expected(self, strength: f64) -> (f64, f64) {
        let Races { lead, luck, .. } = races(self.variant);
        let gap = strength - even_strength(self.variant, self.level);
        let above_normal = strength.midpoint(self.level.number().into()) - f64::from(Level::NORMAL.number());
        let lead = lead * gap / (1.0 + gap.abs() / HALVING_GAP) * (-LEAD_SHRINKS * above_normal).exp();
        (if self.won { lead } else { -lead }, luck * (-LUCK_SHRINKS * above_normal).exp())
    }

    /// How likely this finish is, as a function of the player's strength.
    pub(crate) fn likelihood(self) -> impl Fn(f64) -> f64 {
        // A margin that no strength explains would be put down to luck, of which weak players have the most.
        let (most, luck) = self.expected(if self.won { STRONGEST } else { WEAKEST });
        let margin = self.margin.map(|moves| f64::from(moves).min(most + 2.0 * luck));
        move |strength| {
            let (expected, luck) = self.expected(strength);
            let odds_against = ((margin.unwrap_or(0.0) - expected) / luck).exp();
            let chance = 1.0 / (1.0 + odds_against);
            if margin.is_some() { odds_against * chance * chance / luck } else { chance }
        }
    }
}
