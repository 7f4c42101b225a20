//! The judgements of levels 1 to 5, by distance alone.

use halma_rules::random::Random;

use crate::eval::{Field, distance, roughen, slope};
use crate::grid::{Ply, union};
use crate::movegen::{MoveList, PricedPly};
use crate::search::beam::{Beam, FULL_TRUST};
use crate::search::budget::Budget;
use crate::situation::Situation;

/// The most that the seed adds to a cell's cost.
const NOISE: u32 = 3;
const CANDIDATES: usize = 12;
/// How much each move of a plan counts, in 16ths of the one before.
const TRUST: i32 = 12;

fn field(situation: &Situation, random: &mut Random) -> Field {
    let mut field =
        distance::to_finish(situation.grid, situation.seat, situation.army(), situation.occupied());
    roughen(&mut field, NOISE, random);
    field
}

/// Whether a move gains more than the seed's noise could explain.
pub fn is_progress(field: &Field, ply: Ply) -> bool {
    slope(field, ply) < -(NOISE as i32)
}

/// The move that gains most at once.
pub fn greedy(situation: &Situation, random: &mut Random) -> Option<Ply> {
    let field = field(situation, random);
    situation.choices.iter().copied().min_by_key(|&ply| slope(&field, ply))
}

/// Chooses like a beginner, who never plans, and `haste` times in 100 takes the first forward move that it
/// notices.
pub fn glance(situation: &Situation, haste: u32, random: &mut Random) -> Option<Ply> {
    let field = field(situation, random);
    let forward: Vec<Ply> =
        situation.choices.iter().copied().filter(|&ply| is_progress(&field, ply)).collect();
    let careless = random.chance(haste);
    random.pick(&forward).filter(|_| careless).or_else(|| greedy(situation, random))
}

/// Tries the likeliest moves against greedy replies, and plans two more moves after those.
pub fn plan(situation: &Situation, random: &mut Random) -> Option<Ply> {
    let Situation { grid, seat, .. } = *situation;
    let field = field(situation, random);
    let mut firsts: Vec<_> =
        situation.choices.iter().map(|&ply| PricedPly::new(slope(&field, ply), ply)).collect();
    firsts.sort_unstable();
    let rivals: Vec<usize> = (seat + 1..grid.seats).chain(0..seat).collect();
    let distances: Vec<Field> = rivals.iter().map(|&rival| distance::to_tip(grid, rival)).collect();
    let mut list = MoveList::new();
    let outlook = |first: &PricedPly| {
        let (mut armies, mut conceded) = (situation.armies, 0);
        armies[seat] = grid.after(armies[seat], first.ply());
        for (&rival, distances) in rivals.iter().zip(&distances) {
            let replies = list.generate(grid, rival, armies[rival], union(&armies));
            if let Some(reply) = PricedPly::cheapest(replies, |ply| slope(distances, ply)) {
                armies[rival] = grid.after(armies[rival], reply);
                conceded -= slope(distances, reply);
            }
        }
        let choices = list.generate(grid, seat, armies[seat], union(&armies)).to_vec();
        let next = Situation { armies, choices, past: Vec::new(), ..*situation };
        let plan =
            Beam { situation: &next, backdrop: field, pairs: None, trust: TRUST }.search_without_budget(4, 2);
        let finish = plan.as_ref().filter(|line| line.finishes).map_or(usize::MAX, |line| line.plies.len());
        let later = plan.map_or(0, |line| line.price) + conceded / rivals.len() as i32;
        (finish, first.price() + later * TRUST / FULL_TRUST)
    };
    let mut judged: Vec<_> = firsts.iter().take(CANDIDATES).map(outlook).zip(&firsts).collect();
    judged.sort_unstable();
    judged.truncate(if situation.is_opening() { 3 } else { 1 });
    random.pick(&judged).map(|(_, first)| first.ply())
}

/// A longer plan, for the learned judgement in positions that its training does not cover.
pub fn long_plan(situation: &Situation, random: &mut Random, budget: &mut Budget) -> Option<Ply> {
    let beam = Beam { situation, backdrop: field(situation, random), pairs: None, trust: TRUST };
    beam.search(128, 6, budget).ok().map(|line| line.plies[0])
}
