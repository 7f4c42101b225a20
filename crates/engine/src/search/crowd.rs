//! Monte Carlo search for three seats or more: the likeliest moves are played out, the promising ones most.

use std::cmp::Reverse;

use halma_rules::random::Random;

use super::budget::{Budget, BudgetError};
use super::playout::Playouts;
use crate::eval::{Field, slope};
use crate::grid::Ply;
use crate::movegen::PricedPly;
use crate::situation::Situation;

const CANDIDATES: usize = 20;
const MAX_PASSES: u32 = 4096;
/// The playouts of a pass.
const BATCH: u32 = 32;
/// How readily the search tries a first move that it knows little about.
const ROOT_CURIOSITY: i32 = 90;

/// The move with the lowest cost, on average over what the others might do. `noise` sways the choice.
pub fn search(situation: &Situation, noise: &Field, random: &mut Random, budget: &mut Budget) -> Option<Ply> {
    let mut playouts = Playouts::new(situation);
    let mut candidates = candidates(situation, &playouts, noise);
    for pass in budget.depths(MAX_PASSES) {
        let cost = play_batch(&candidates, &mut playouts, random, budget);
        // The most tried move has looked best for longest, which is surer than its latest results.
        candidates.sort_by_key(|first| (Reverse(playouts.tries(first.ply())), *first));
        let tries = |rank: usize| candidates.get(rank).map_or(0, |first| playouts.tries(first.ply()));
        let nodes_to_overtake = u64::from(tries(0) - tries(1)) * budget.nodes() / u64::from(pass * BATCH);
        let is_settled = nodes_to_overtake > budget.left();
        let Ok(cost) = cost else { break };
        if is_settled || pass.is_power_of_two() {
            budget.report(pass, -cost, situation.grid.to_move(candidates.first()?.ply()));
        }
        if is_settled {
            break;
        }
    }
    candidates.first().map(|first| first.ply())
}

fn candidates(situation: &Situation, playouts: &Playouts, noise: &Field) -> Vec<PricedPly> {
    let price = playouts.prices();
    let priced = |&ply: &Ply| PricedPly::new(price(ply) + slope(noise, ply), ply);
    let mut candidates: Vec<_> = situation.choices.iter().map(priced).collect();
    candidates.sort_unstable();
    candidates.truncate(CANDIDATES);
    candidates
}

/// The mean cost of a pass's playouts, had each begun with the best move.
fn play_batch(
    candidates: &[PricedPly],
    playouts: &mut Playouts,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<i32, BudgetError> {
    let mut total = 0;
    for _ in 0..BATCH {
        let first = playouts.pick(candidates, ROOT_CURIOSITY).ok_or(BudgetError)?;
        total += playouts.cost(first.ply, random.word(), budget)? - first.regret;
    }
    Ok(total / BATCH as i32)
}
