//! Monte Carlo search for three seats or more: short greedy playouts, with the worst moves dropped in stages.

use super::budget::{Budget, Spent};
use crate::eval::pairs::SeatTables;
use crate::eval::{Field, MOVE, distance, slope};
use crate::grid::Ply;
use crate::movegen::{MoveList, Ranked};
use crate::random::Random;
use crate::scene::{Scene, Whim};
use crate::situation::Situation;

const CANDIDATES: usize = 12;
const MAX_PASSES: u32 = 4096;
/// The playouts that each candidate gets in a pass.
const BATCH: u32 = 8;
/// The length of a playout.
const ROUNDS: i32 = 4;
/// How far behind the best a candidate may be after one playout, and still be tried again.
const DOUBT: i64 = 400;
/// A rival counts less the farther it trails the leading one, and from here on not at all.
const HARMLESS: i32 = 5 * MOVE;

struct Candidate {
    first: Ranked,
    /// The costs that its playouts ended with, summed.
    total: i64,
}

pub struct Playouts<'a> {
    situation: &'a Situation<'a>,
    scene: Scene<'a>,
    distances: Vec<Field>,
    /// The rivals worth hindering, and how much each counts.
    threats: Vec<(usize, i32)>,
    list: MoveList,
}

impl<'a> Playouts<'a> {
    pub fn new(situation: &'a Situation, tables: &'a [SeatTables]) -> Playouts<'a> {
        let grid = situation.grid;
        let leader = situation.rivals().map(|rival| situation.cost(rival)).min().unwrap_or(0);
        let threats = situation.rivals().map(|rival| (rival, leader + HARMLESS - situation.cost(rival)));
        Playouts {
            situation,
            scene: Scene::new(grid, tables, situation.armies),
            distances: (0..grid.seats).map(|seat| distance::to_tip(grid, seat)).collect(),
            threats: threats.filter(|&(_, threat)| threat > 0).collect(),
            list: MoveList::new(),
        }
    }

    /// The move with the lowest cost, on average over what the others might do. `noise` sways the choice.
    pub fn search(&mut self, noise: &Field, random: &mut Random, budget: &mut Budget) -> Option<Ply> {
        let mut candidates = self.candidates(noise);
        let mut costs = Vec::new();
        'passes: for pass in budget.depths(MAX_PASSES) {
            for _ in 0..BATCH {
                // Every candidate meets the same luck, so that differences between them are their own.
                let luck = random.next();
                costs.clear();
                for Candidate { first, .. } in &candidates {
                    let Ok(cost) = self.cost(first.ply(), luck, budget) else { break 'passes };
                    // Playouts are noisy, so the move's own price keeps a say.
                    costs.push(i64::from(cost + first.price() / 4));
                }
                candidates.iter_mut().zip(&costs).for_each(|(candidate, cost)| candidate.total += cost);
            }
            candidates.sort_by_key(|candidate| candidate.total);
            let (playouts, least) = (i64::from(pass * BATCH), candidates.first()?.total);
            // A mean's error shrinks with the root of the playouts, and so does the benefit of the doubt.
            candidates.retain(|candidate| candidate.total <= least + DOUBT * playouts.isqrt());
            if pass.is_power_of_two() || candidates.len() == 1 {
                let best = self.situation.grid.to_move(candidates[0].first.ply());
                budget.report(pass, -(least / playouts) as i32, best);
            }
            if candidates.len() == 1 {
                break;
            }
        }
        candidates.first().map(|candidate| candidate.first.ply())
    }

    fn candidates(&self, noise: &Field) -> Vec<Candidate> {
        let seat = self.situation.seat;
        let price = |ply| {
            self.scene.price(seat, ply)
                + distance::reluctance(&self.distances[seat], ply)
                + 4 * slope(noise, ply)
        };
        let mut ranked: Vec<_> =
            self.situation.choices.iter().map(|&ply| Ranked::new(price(ply), ply)).collect();
        ranked.sort_unstable();
        ranked.into_iter().take(CANDIDATES).map(|first| Candidate { first, total: 0 }).collect()
    }

    /// One playout after `first`: the moves that the seat needs, less three quarters of what its rivals do.
    pub fn cost(&mut self, first: Ply, luck: u64, budget: &mut Budget) -> Result<i32, Spent> {
        let seat = self.situation.seat;
        let (mut scene, mut luck) = (self.scene.clone(), Random::new(luck));
        scene.play(seat, first);
        // Later rounds see more but are noisier, so the estimates after all of them are averaged.
        let (mut estimates, mut rounds) = (0, 0);
        while rounds < ROUNDS {
            rounds += 1;
            self.play_round(&mut scene, &mut luck, budget)?;
            if scene.has_met(seat, &self.situation.goal) {
                estimates += (ROUNDS - rounds + 1) * (rounds + 1) * MOVE;
                break;
            }
            estimates += (rounds + 1) * MOVE + scene.cost(seat).max(MOVE);
        }
        let weighed = |&(rival, threat): &(usize, i32)| threat * (rounds * MOVE + scene.cost(rival));
        let all_threats: i32 = self.threats.iter().map(|&(_, threat)| threat).sum();
        let rivals = self.threats.iter().map(weighed).sum::<i32>() / all_threats.max(1);
        Ok(estimates / ROUNDS - rivals * 3 / 4)
    }

    /// Rivals play by distance, which foretells strangers better than the learned evaluation does.
    fn play_round(&mut self, scene: &mut Scene, luck: &mut Random, budget: &mut Budget) -> Result<(), Spent> {
        let Situation { grid, seat, .. } = *self.situation;
        for rival in (seat + 1..grid.seats).chain(0..seat) {
            budget.spend()?;
            let (field, whim) = (&self.distances[rival], Whim::new(luck, 5));
            if let Some(ply) =
                scene.cheapest(rival, &mut self.list, |ply| slope(field, ply) + whim.price(ply))
            {
                scene.play(rival, ply);
            }
        }
        budget.spend()?;
        let (field, whim) = (&self.distances[seat], Whim::new(luck, 4));
        let price = |ply| scene.price(seat, ply) + distance::reluctance(field, ply) + whim.price(ply);
        let plies = self.list.generate(grid, seat, scene.armies[seat], scene.occupied);
        let finisher = self.situation.goal.finisher(grid, scene.armies[seat], scene.occupied, plies);
        if let Some(ply) = finisher.or_else(|| Ranked::cheapest(plies, price)) {
            scene.play(seat, ply);
        }
        Ok(())
    }
}
