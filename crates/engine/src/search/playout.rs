//! Monte Carlo search for three seats or more: short greedy playouts, with the worst moves dropped in stages.

use super::budget::{Budget, Spent};
use crate::eval::MOVE;
use crate::eval::pairs::SeatTables;
use crate::goal::Goal;
use crate::grid::Ply;
use crate::movegen::{MoveList, Ranked};
use crate::random::Random;
use crate::scene::{Scene, whim};
use crate::situation::Situation;

const MAX_PASSES: u32 = 4096;
/// The playouts that each candidate gets in a pass.
const BATCH: u32 = 8;

struct Candidate {
    ply: Ply,
    /// The costs that its playouts ended with, summed.
    total: i64,
}

/// The move after which the seat needs fewest moves, on average over what the others might do.
pub fn search(
    situation: &Situation,
    tables: &[SeatTables],
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Ply> {
    let Situation { grid, seat, .. } = *situation;
    let scene = Scene::new(grid, tables, situation.armies);
    let goals: Vec<Goal> = (0..grid.seats).map(|seat| Goal::new(grid, seat, situation.round)).collect();
    let mut ranked: Vec<Ranked> =
        situation.choices.iter().map(|&ply| Ranked::new(scene.price(seat, ply), ply)).collect();
    ranked.sort_unstable();
    let mut candidates: Vec<Candidate> =
        ranked.iter().take(24_i32 as usize).map(|ranked| Candidate { ply: ranked.ply(), total: 0 }).collect();
    let mut list = MoveList::new();
    let mut costs = Vec::new();
    'passes: for pass in budget.depths(MAX_PASSES) {
        for _ in 0..BATCH {
            // Every candidate meets the same luck, so that differences between them are their own.
            let luck = random.next();
            costs.clear();
            for candidate in &candidates {
                let mut scene = scene.clone();
                scene.play(seat, candidate.ply);
                let Ok(cost) = play_out(&mut scene, seat, &goals, Random::new(luck), &mut list, budget)
                else {
                    break 'passes;
                };
                costs.push(cost);
            }
            candidates
                .iter_mut()
                .zip(&costs)
                .for_each(|(candidate, &cost)| candidate.total += i64::from(cost));
        }
        candidates.sort_by_key(|candidate| candidate.total);
        let (playouts, least) = (i64::from(pass * BATCH), candidates.first()?.total);
        // A mean's error shrinks with the root of the playouts, and so does the benefit of the doubt.
        let doubt = i64::from(200_i32) * playouts.isqrt();
        candidates.retain(|candidate| candidate.total <= least + doubt);
        if pass.is_power_of_two() || candidates.len() == 1 {
            budget.report(pass, -(least / playouts) as i32, grid.to_move(candidates[0].ply));
        }
        if candidates.len() == 1 {
            break;
        }
    }
    candidates.first().map(|candidate| candidate.ply)
}

/// The moves that `seat` needs, judged after every seat has played on for a few rounds.
fn play_out(
    scene: &mut Scene,
    seat: usize,
    goals: &[Goal],
    mut luck: Random,
    list: &mut MoveList,
    budget: &mut Budget,
) -> Result<i32, Spent> {
    let rounds = 3_i32;
    let (theirs, ours) = (25_i32 as u32, 28_i32 as u32);
    for round in 1..=rounds {
        for mover in (seat + 1..goals.len()).chain(0..=seat) {
            budget.spend()?;
            let (salt, shift) = (luck.next() as u32 | 1, if mover == seat { ours } else { theirs });
            if let Some(ply) = scene.greedy(mover, &goals[mover], list, |ply| whim(salt, ply, shift)) {
                scene.play(mover, ply);
            }
        }
        if scene.has_met(seat, &goals[seat]) {
            return Ok((round + 1) * MOVE);
        }
    }
    Ok((rounds + 1) * MOVE + scene.cost(seat).max(MOVE))
}
