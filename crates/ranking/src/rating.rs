//! A player's rating in one family of games: TrueSkill, with the levels as fixed anchors.

use halma_rules::{Family, Level, Variant};
use skillratings::Outcomes;
use skillratings::trueskill::{TrueSkillConfig, TrueSkillRating, trueskill};

/// The levels' ratings on Elo's scale, estimated from matches between them and evened out between the named levels.
const HALMA_ANCHORS: [u16; 10] = [400, 660, 910, 1150, 1400, 1690, 1980, 2270, 2560, 2850];
const CHINESE_CHECKERS_ANCHORS: [u16; 10] = [400, 720, 1060, 1400, 1740, 2100, 2460, 2820, 3180, 3540];

/// With this spread of one game's performance, a lead of 400 wins ten games in eleven, as in Elo's system.
const SPREAD: f64 = 209.0;
/// The spread with three seats or more, where luck counts for more.
const CROWD_SPREAD: f64 = 2.5 * SPREAD;
/// How far a player's strength may drift between two games, so that the rating follows one who improves.
const DRIFT: f64 = 25.0;
/// The rating of a newcomer, who may be anywhere on the ladder, and is most likely on its lower half.
const NEWCOMER: TrueSkillRating = TrueSkillRating { rating: 1000.0, uncertainty: 1000.0 };
const LOWEST: f64 = 100.0;
/// While the uncertainty is greater than this, the rating may be out by more than a level.
const SETTLED: f64 = 200.0;

/// A player's strength in one family of games, and how sure that is.
///
/// ```
/// use halma_ranking::Rating;
/// use halma_rules::{Level, Variant};
///
/// let rating = Rating::default().after(Variant::Star2, Level::EASY, true);
/// assert!(rating.even_match(Variant::Star2) > Level::EASY);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(TrueSkillRating);

impl Default for Rating {
    fn default() -> Self {
        Self(NEWCOMER)
    }
}

fn spread(variant: Variant) -> f64 {
    if variant.seat_count() > 2 { CROWD_SPREAD } else { SPREAD }
}

/// The rating that wins half its games against a table of this level. It must beat every one of them.
fn table_rating(variant: Variant, level: Level) -> f64 {
    let rivals = (variant.seat_count() - 1) as f64;
    f64::from(Rating::of_level(variant, level)) + 400.0 * rivals.log10() * spread(variant) / SPREAD
}

impl Rating {
    /// A level's own rating, in the family that `variant` belongs to.
    pub fn of_level(variant: Variant, level: Level) -> u32 {
        let anchors = match variant.family() {
            Family::Halma => &HALMA_ANCHORS,
            Family::ChineseCheckers => &CHINESE_CHECKERS_ANCHORS,
        };
        anchors[level.index()].into()
    }

    /// The rating as players see it, on Elo's scale.
    pub fn value(self) -> u32 {
        self.0.rating.round() as u32
    }

    /// Whether the rating may still be out by more than a level.
    pub fn is_provisional(self) -> bool {
        self.0.uncertainty > SETTLED
    }

    /// The rating after one more ranked game.
    #[must_use]
    pub fn after(self, variant: Variant, level: Level, won: bool) -> Self {
        let table = TrueSkillRating { rating: table_rating(variant, level), uncertainty: 0.0 };
        let config = TrueSkillConfig { draw_probability: 0.0, beta: spread(variant), dynamics_factor: DRIFT };
        let (own, _) =
            trueskill(&self.0, &table, if won { &Outcomes::WIN } else { &Outcomes::LOSS }, &config);
        Self(TrueSkillRating { rating: own.rating.max(LOWEST), ..own })
    }

    /// The level against which the player would win about half their games on this board.
    pub fn even_match(self, variant: Variant) -> Level {
        let gap = |&level: &Level| (table_rating(variant, level) - self.0.rating).abs() as u32;
        Level::ALL.into_iter().min_by_key(gap).unwrap_or(Level::EASY)
    }
}
