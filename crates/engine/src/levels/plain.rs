//! Easy and Normal, which judge by distance alone.

use crate::eval::{Field, distance, roughen, slope};
use crate::grid::Ply;
use crate::random::Random;
use crate::search::beam::Beam;
use crate::search::budget::Budget;
use crate::situation::Situation;

/// The percentage of Easy's moves that are just any forward move.
const CARELESSNESS: u32 = 42;
/// The most that the seed adds to a cell's cost.
const NOISE: u32 = 3;

fn field(situation: &Situation, random: &mut Random) -> Field {
    let mut field =
        distance::to_finish(situation.grid, situation.seat, situation.army(), situation.occupied());
    roughen(&mut field, NOISE, random);
    field
}

/// The move that gains most at once.
pub fn greedy(situation: &Situation, random: &mut Random) -> Option<Ply> {
    let field = field(situation, random);
    situation.choices.iter().copied().min_by_key(|&ply| slope(&field, ply))
}

/// Like a beginner, it never plans, and often takes the first forward move that it notices.
pub fn easy(situation: &Situation, random: &mut Random) -> Option<Ply> {
    let field = field(situation, random);
    let forward: Vec<Ply> =
        situation.choices.iter().copied().filter(|&ply| slope(&field, ply) < -(NOISE as i32)).collect();
    let careless = random.chance(CARELESSNESS);
    random.pick(&forward).filter(|_| careless).or_else(|| greedy(situation, random))
}

/// Plans three of its own moves over whatever pieces stand there, and ignores the replies.
pub fn normal(situation: &Situation, random: &mut Random, budget: &mut Budget) -> Option<Ply> {
    plan(situation, 6, 3, random, budget)
}

/// A longer plan, for Expert in positions that its training does not cover.
pub fn careful(situation: &Situation, random: &mut Random, budget: &mut Budget) -> Option<Ply> {
    plan(situation, 128, 6, random, budget)
}

fn plan(
    situation: &Situation,
    width: usize,
    moves: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Ply> {
    let beam = Beam { situation, backdrop: field(situation, random), pairs: None, trust: 12 };
    beam.search(width, moves, budget).map_or_else(|_| greedy(situation, random), |line| Some(line.plies[0]))
}
