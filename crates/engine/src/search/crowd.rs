//! Monte Carlo search for three seats or more: the likeliest moves are played out, and the worst dropped in stages.

use halma_rules::random::Random;

use super::budget::{Budget, BudgetError};
use super::playout::Playouts;
use crate::eval::{Field, MOVE, slope};
use crate::grid::Ply;
use crate::movegen::PricedPly;
use crate::situation::Situation;

const CANDIDATES: usize = 16;
const MAX_PASSES: u32 = 4096;
/// The playouts that each candidate gets in a pass.
const BATCH: u32 = 4;
/// How far behind the best a candidate may be after one playout, and still be tried again.
const DOUBT: i64 = 250;

struct Candidate {
    first: PricedPly,
    /// The sum of the move's estimates: one by the evaluation alone, and one from each playout.
    total: i64,
}

/// The move with the lowest cost, on average over what the others might do. `noise` sways the choice.
pub fn search(situation: &Situation, noise: &Field, random: &mut Random, budget: &mut Budget) -> Option<Ply> {
    let mut playouts = Playouts::new(situation);
    let mut candidates = candidates(situation, |ply| playouts.price(ply) + 4 * slope(noise, ply));
    let mut estimates = 1i64;
    for pass in budget.depths(MAX_PASSES) {
        let batch = (0..BATCH).try_for_each(|_| {
            play_each(&mut candidates, &mut playouts, random.word(), budget).map(|()| estimates += 1)
        });
        candidates.sort_by_key(|candidate| candidate.total);
        let least = candidates.first()?.total;
        // A mean's error shrinks with the root of the playouts, and so does the benefit of the doubt.
        candidates.retain(|candidate| candidate.total <= least + DOUBT * estimates.isqrt());
        let is_over = batch.is_err() || candidates.len() == 1;
        if is_over || pass.is_power_of_two() {
            let best = situation.grid.to_move(candidates[0].first.ply());
            budget.report(pass, -(least / estimates) as i32, best);
        }
        if is_over {
            break;
        }
    }
    candidates.first().map(|candidate| candidate.first.ply())
}

fn candidates(situation: &Situation, price: impl Fn(Ply) -> i32) -> Vec<Candidate> {
    let mut priced: Vec<_> = situation.choices.iter().map(|&ply| PricedPly::new(price(ply), ply)).collect();
    priced.sort_unstable();
    let before = MOVE + situation.cost(situation.seat);
    let candidate = |first: PricedPly| Candidate { first, total: i64::from(before + first.price()) };
    priced.into_iter().take(CANDIDATES).map(candidate).collect()
}

/// Adds a playout to every candidate or to none. All meet the same luck, so their differences are their own.
fn play_each(
    candidates: &mut [Candidate],
    playouts: &mut Playouts,
    luck: u64,
    budget: &mut Budget,
) -> Result<(), BudgetError> {
    let mut costs = [0; CANDIDATES];
    for (cost, Candidate { first, .. }) in costs.iter_mut().zip(&*candidates) {
        // Playouts are noisy, so the move's own price keeps a say.
        *cost = playouts.cost(first.ply(), luck, budget)? + first.price() / 4;
    }
    candidates.iter_mut().zip(costs).for_each(|(candidate, cost)| candidate.total += i64::from(cost));
    Ok(())
}
