//! The arithmetic of getting better: what the games on one board lost lately, and before.

use halma_coach::{Habit, Phase};

use super::file::ReviewedGame;

/// With fewer games, a difference says nothing.
const FEWEST_TO_COMPARE: usize = 6;
const MOST_RECENT: usize = 10;
/// A difference is called a change from this many standard errors, and from half a move.
const STANDARD_ERRORS: f32 = 1.5;

/// How the recent games compare with those before, which lost this many moves each.
pub(super) enum Verdict {
    TooEarly { games_needed: usize },
    Better(f32),
    Level(f32),
    Worse(f32),
}

/// The whole games on one board, the oldest first. There is at least one.
pub(super) struct Trend<'a>(pub(super) Vec<&'a ReviewedGame>);

/// The moves that a game lost in one phase, or in all.
fn lost(game: &ReviewedGame, phase: Option<Phase>) -> f32 {
    let counted =
        Phase::ALL.into_iter().zip(game.by_phase).filter(|&(each, _)| phase.is_none_or(|one| one == each));
    counted.map(|(_, lost)| lost as f32 / 100.0).sum()
}

fn mean(games: &[&ReviewedGame], figure: impl Fn(&ReviewedGame) -> f32) -> f32 {
    games.iter().map(|game| figure(game)).sum::<f32>() / games.len() as f32
}

impl<'a> Trend<'a> {
    /// One for each board with its house rules, as their games differ in length. The last played is first.
    pub(super) fn of_each_board(games: &'a [ReviewedGame]) -> Vec<Self> {
        let mut trends: Vec<Self> = Vec::new();
        for game in games.iter().rev().filter(|game| !game.cut_short) {
            let is_alike =
                |trend: &&mut Self| (trend.0[0].ruleset, trend.0[0].solo) == (game.ruleset, game.solo);
            match trends.iter_mut().find(is_alike) {
                Some(trend) => trend.0.push(game),
                None => trends.push(Self(vec![game])),
            }
        }
        trends.iter_mut().for_each(|trend| trend.0.reverse());
        trends
    }

    pub(super) fn recent(&self) -> &[&'a ReviewedGame] {
        match self.0.len() {
            ..FEWEST_TO_COMPARE => &self.0,
            all => &self.0[all - (all / 2).min(MOST_RECENT)..],
        }
    }

    /// The moves that a recent game lost on average, in one phase or in all.
    pub(super) fn lately(&self, phase: Option<Phase>) -> f32 {
        mean(self.recent(), |game| lost(game, phase))
    }

    pub(super) fn verdict(&self) -> Verdict {
        if self.0.len() < FEWEST_TO_COMPARE {
            return Verdict::TooEarly { games_needed: FEWEST_TO_COMPARE - self.0.len() };
        }
        let (earlier, recent) = self.0.split_at(self.0.len() - self.recent().len());
        let [(before, one), (now, other)] = [earlier, recent].map(|games| {
            let average = mean(games, |game| lost(game, None));
            (average, mean(games, |game| (lost(game, None) - average).powi(2)) / (games.len() - 1) as f32)
        });
        match now - before {
            change if change.abs() < (STANDARD_ERRORS * (one + other).sqrt()).max(0.5) => {
                Verdict::Level(before)
            }
            ..0.0 => Verdict::Better(before),
            _ => Verdict::Worse(before),
        }
    }

    /// The habit that cost the recent games most, and the moves that it cost each on average.
    pub(super) fn costliest_habit(&self) -> Option<(Habit, f32)> {
        let cost = |habit: Habit| mean(self.recent(), |game| game.by_habit[habit as usize] as f32 / 100.0);
        let costs = Habit::ALL.into_iter().map(|habit| (habit, cost(habit)));
        costs.filter(|&(_, cost)| cost > 0.0).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The moves lost over time, in up to `most` figures. Each is the average of a run of games.
    pub(super) fn series(&self, phase: Option<Phase>, most: usize) -> Vec<f32> {
        let all = self.0.len();
        let runs = all / all.div_ceil(most);
        let run = |index: usize| &self.0[index * all / runs..(index + 1) * all / runs];
        (0..runs).map(|index| mean(run(index), |game| lost(game, phase))).collect()
    }
}
