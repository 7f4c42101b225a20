//! Fitting the weights to the moves that armies turned out to need: TD(λ), with Adam.

use std::collections::BTreeMap;

use super::board::TrainingBoard;
use super::practice::{Crossing, PULL, Sample};
use crate::eval::weights::{Layout, Terms};
use crate::eval::{Field, MOVE, distance};
use crate::grid::Grid;

/// How much of what follows a position counts toward its target, against the next estimate alone.
const LAMBDA: f32 = 0.85;
/// `LAMBDA` for the largest armies. With more, their long games settle into a standoff and never recover.
const LAMBDA_FOR_LARGE_ARMIES: f32 = 0.7;
/// A duel is won by the lead, so this much of the rival's error is taken off a seat's own.
const RIVALRY: f32 = 0.9;
/// The largest error that is learned from, in moves. Larger ones are mostly luck.
const LARGEST_ERROR: f32 = 3.0;
/// Pulls the weight of a particular pair toward the one that it shares with all pairs like it.
const DECAY: f32 = 0.0002;
/// A crossing is cut into this many parts by distance.
const STAGES: usize = 16;

/// A weight and Adam's running means for it.
#[derive(Clone, Copy, Default)]
struct Weight {
    value: f32,
    rate: f32,
    decay: f32,
    gradient: f32,
    momentum: f32,
    variance: f32,
}

/// A position, and by how many moves its estimate was too low.
struct Example {
    seat: usize,
    sample: Sample,
    stage: usize,
    error: f32,
}

/// The weights in training, and the examples that the next update will learn from.
pub struct Learner<'a> {
    grid: &'a Grid,
    layout: &'a Layout,
    weights: Vec<Weight>,
    /// What is added to every estimate, in moves.
    bias: f32,
    examples: Vec<Example>,
    /// The batch's errors, summed for each pair of cells as in the layout.
    own_errors: Vec<f32>,
    other_errors: Vec<f32>,
    distances: Vec<Field>,
}

impl<'a> Learner<'a> {
    /// Starts from plain distance, with every pair at zero.
    pub fn new(grid: &'a Grid, layout: &'a Layout) -> Learner<'a> {
        // Larger armies have more pairs, whose steps add up.
        let rate = if grid.cells.len() > 121 { 0.2 } else { 0.3 };
        let mut weights = vec![Weight { rate, decay: DECAY, ..Weight::default() }; layout.len];
        for terms in &layout.other {
            weights[terms.exact as usize].rate = rate / 2.0;
        }
        for terms in layout.own.iter().chain(&layout.other) {
            weights[terms.offset as usize] = Weight { rate, ..Weight::default() };
        }
        let distances: Vec<Field> = (0..grid.seats).map(|seat| distance::to_tip(grid, seat)).collect();
        for (cell, distance) in beyond_target(grid).enumerate() {
            let value = 0.7 * distance;
            weights[layout.own[cell * layout.cells + cell].exact as usize] =
                Weight { value, rate: 4.0 * rate, ..Weight::default() };
        }
        // The weight that every piece has is the bias by another name.
        weights[layout.own[0].offset as usize].rate = 0.0;
        let errors = vec![0.0; layout.cells * layout.cells];
        let (own_errors, other_errors) = (errors.clone(), errors);
        Learner {
            grid,
            layout,
            weights,
            bias: 0.0,
            examples: Vec::new(),
            own_errors,
            other_errors,
            distances,
        }
    }

    pub fn rounded(&self) -> Vec<i16> {
        self.weights.iter().map(|weight| (weight.value + 0.5_f32.copysign(weight.value)) as i16).collect()
    }

    /// The final weights: with the bias, and with the pull that practice added, but still counting in moves.
    pub fn finish(mut self) -> Vec<i16> {
        let (grid, layout) = (self.grid, self.layout);
        self.weights[layout.own[0].offset as usize].value += self.bias * MOVE as f32 / grid.army_size as f32;
        let learned = self.cost_of_start();
        // Mirror images share a weight, which must get its pull only once.
        let singles = (0..layout.cells).map(|cell| layout.own[cell * layout.cells + cell].exact as usize);
        for (single, distance) in singles.zip(beyond_target(grid)).collect::<BTreeMap<_, _>>() {
            self.weights[single].value += distance * PULL as f32 / 16.0;
        }
        let scale = (learned / self.cost_of_start().max(1.0)).clamp(0.5, 1.0);
        self.weights.iter_mut().for_each(|weight| weight.value *= scale);
        self.rounded()
    }

    fn cost_of_start(&self) -> f32 {
        TrainingBoard::new(self.grid, &self.layout.tables(&self.rounded()).race, self.grid.homes).cost(0)
            as f32
    }

    /// Turns the crossings of one game into examples.
    pub fn study(&mut self, crossings: &[Crossing]) {
        let errors: Vec<Vec<f32>> = crossings.iter().map(|crossing| self.errors(crossing)).collect();
        for (index, &Crossing { seat, ref samples, duelled, .. }) in crossings.iter().enumerate() {
            let distance = |army| distance::total(self.grid, &self.distances[seat], army) as usize;
            let start = distance(self.grid.homes[seat]);
            for (moment, &sample) in samples.iter().enumerate() {
                let shared = if moment < duelled { RIVALRY * errors[1 - index][moment] } else { 0.0 };
                let error = (errors[index][moment] - shared).clamp(-LARGEST_ERROR, LARGEST_ERROR);
                let stage = (distance(sample.army) * STAGES / start).min(STAGES);
                self.examples.push(Example { seat, sample, stage, error });
            }
        }
    }

    /// Walks a crossing backward, comparing each estimate with the λ-return that followed it.
    fn errors(&self, crossing: &Crossing) -> Vec<f32> {
        let lambda = if self.grid.army_size > 15 { LAMBDA_FOR_LARGE_ARMIES } else { LAMBDA };
        let mut errors = vec![0.0; crossing.samples.len()];
        // The length of the whole crossing, as what follows a sample suggests it.
        let mut outlook = crossing.arrived.then_some(crossing.moves as f32);
        for (back, (sample, error)) in crossing.samples.iter().zip(&mut errors).rev().enumerate() {
            let expected = sample.moves as f32 + sample.estimate as f32 / MOVE as f32 + self.bias;
            *error = outlook.map_or(0.0, |length| length - expected);
            let kept = if back == 0 { 1.0 } else { lambda };
            outlook = (!sample.explored).then_some(expected + kept * *error);
        }
        errors
    }

    /// One step of Adam over the examples since the last, at `pace` times the full rate.
    pub fn update(&mut self, pace: f32) {
        self.share_out_errors();
        let own = self.layout.own.iter().zip(&mut self.own_errors);
        let other = self.layout.other.iter().zip(&mut self.other_errors);
        for (Terms { exact, offset }, error) in own.chain(other) {
            self.weights[*exact as usize].gradient += *error;
            self.weights[*offset as usize].gradient += std::mem::take(error);
        }
        for weight in &mut self.weights {
            // The tiny term keeps idle means from decaying into slow subnormal numbers.
            let gradient = std::mem::take(&mut weight.gradient) + 1e-9;
            weight.momentum += 0.3 * (gradient - weight.momentum);
            weight.variance += 0.01 * (gradient * gradient - weight.variance);
            let step = weight.rate * weight.momentum / (weight.variance.sqrt() + 4.0);
            weight.value += pace * (step - weight.decay * weight.value);
        }
    }

    /// An error that all examples share goes to the bias, and one that a stage shares mostly to single pieces.
    /// Pairs are so many that they would all overshoot together.
    fn share_out_errors(&mut self) {
        let examples = std::mem::take(&mut self.examples);
        let mean = examples.iter().map(|example| example.error).sum::<f32>() / examples.len().max(1) as f32;
        self.bias += mean / 2.0;
        let (mut sums, mut counts) = ([0.0; STAGES + 1], [0.0_f32; STAGES + 1]);
        for example in &examples {
            sums[example.stage] += example.error - mean;
            counts[example.stage] += 1.0;
        }
        for example in &examples {
            let shared = 0.9 * sums[example.stage] / counts[example.stage];
            self.blame(example, example.error - mean, example.error - mean - shared);
        }
    }

    fn blame(&mut self, &Example { seat, sample, .. }: &Example, on_pieces: f32, on_pairs: f32) {
        let (view, cells) = (&self.layout.views[seat], self.layout.cells);
        let seen = |cell: u8| usize::from(view[usize::from(cell)]);
        let mut army = Vec::with_capacity(self.grid.army_size as usize);
        self.grid.cells_in(sample.army).map(seen).for_each(|cell| {
            let row = &mut self.own_errors[cell * cells..][..cells];
            row[cell] += on_pieces;
            army.iter().for_each(|&second: &usize| row[second] += on_pairs);
            army.push(cell);
        });
        self.grid.cells_in(sample.others).map(seen).for_each(|cell| {
            let row = &mut self.other_errors[cell * cells..][..cells];
            army.iter().for_each(|&second| row[second] += on_pairs);
        });
    }
}

/// For each cell, how much farther it is from the tip of A's target than the target's cells are on average.
fn beyond_target(grid: &Grid) -> impl Iterator<Item = f32> {
    let field = distance::to_tip(grid, 0);
    let arrived = distance::total(grid, &field, grid.targets[0]) as f32 / grid.army_size as f32;
    field.into_iter().take(grid.cells.len()).map(move |cost| f32::from(cost) - arrived)
}
