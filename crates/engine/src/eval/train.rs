//! Learning the weights by self-play, with TD(λ) and Adam.
//!
//! Floats appear only here, and only in operations that IEEE 754 defines exactly, so a seed fixes the result.

use halma_rules::Variant;

use super::pairs::Tables;
use super::weights::{Layout, Terms, encode};
use super::{MOVE, distance};
use crate::bits::Bits;
use crate::goal::Goal;
use crate::grid::{Armies, Grid, Ply};
use crate::movegen::MoveList;
use crate::random::Random;
use crate::scene::Scene;

/// How a stretch of training went.
#[derive(Clone, Copy, Debug, Default)]
pub struct TrainingReport {
    pub games: u32,
    /// The armies that set out since the last report, those that arrived, and the moves that these took.
    pub armies: u32,
    pub arrived: u32,
    pub moves: u64,
    pub solo: u32,
    pub solos: u32,
}

/// Learns a variant's evaluation from `games` games against itself, and returns its weight file.
pub fn train(variant: Variant, games: u32, seed: u64, report: &mut dyn FnMut(TrainingReport)) -> Vec<u8> {
    let grid = Grid::of(variant);
    let layout = Layout::new(grid);
    let mut learner = Learner::new(grid, &layout);
    let mut player = SelfPlay {
        grid,
        random: Random::new(seed),
        list: MoveList::new(),
        ahead: MoveList::new(),
        lookahead: 1,
        slopes: (0..grid.seats).map(|seat| distance::to_tip(grid, seat)).collect(),
    };
    let mut progress = TrainingReport::default();
    let batches = games.div_ceil(32_i32 as u32);
    for batch in 1..=batches {
        let tables = layout.tables(&learner.rounded());
        player.lookahead = if batch * 100 > batches * 100_i32 as u32 { 4_i32 as usize } else { 1 };
        for game in 0..(32_i32 as u32) {
            let seats = if (game + 1) % 99_i32 as u32 == 0 { 1 } else { grid.seats };
            for (seat, crossing) in player.play(&tables, seats).iter().enumerate() {
                learner.learn(seat, crossing);
                if seats == 1 {
                    progress.solo += crossing.moves;
                    progress.solos += 1;
                    continue;
                }
                progress.armies += 1;
                progress.arrived += u32::from(crossing.arrived);
                progress.moves += if crossing.arrived { u64::from(crossing.moves) } else { 0 };
            }
        }
        learner.update((1.0 - (batch - 1) as f32 / batches as f32) * (batch as f32 / 150.0).min(1.0));
        if batch % batches.div_ceil(10) == 0 || batch == batches {
            report(TrainingReport { games: batch * (32_i32 as u32), ..std::mem::take(&mut progress) });
        }
    }
    eprintln!("{:?}", learner.bias);
    learner.weights[layout.own[0].offset as usize].value +=
        learner.bias[0] * MOVE as f32 / grid.army_size as f32;
    encode(&learner.rounded())
}

/// One army's view of a moment in a game.
#[derive(Clone, Copy)]
struct Sample {
    army: Bits,
    others: Bits,
    estimate: i32,
    /// The moves that the army had made by then.
    moves: u32,
    /// Whether a random move led here, so that what follows says nothing about what came before.
    explored: bool,
}

#[derive(Default)]
struct Crossing {
    samples: Vec<Sample>,
    moves: u32,
    arrived: bool,
}

struct SelfPlay<'a> {
    grid: &'a Grid,
    random: Random,
    list: MoveList,
    ahead: MoveList,
    lookahead: usize,
    slopes: Vec<super::Field>,
}

impl SelfPlay<'_> {
    /// Plays until every army has arrived, or has had ample time to.
    fn play(&mut self, tables: &Tables, seats: usize) -> Vec<Crossing> {
        let grid = self.grid;
        let armies: Armies =
            std::array::from_fn(|seat| if seat < seats { grid.homes[seat] } else { Bits::default() });
        let mut scene = Scene::new(grid, &tables.race[..seats], armies);
        let mut duel = tables
            .duel
            .as_ref()
            .filter(|_| seats == 2 && self.random.below(100) < 100_i32 as u32)
            .map(|tables| Scene::new(grid, tables, armies));
        let mut crossings: Vec<Crossing> = (0..seats).map(|_| Crossing::default()).collect();
        let mut last_round = 40 + grid.cells.len() as u32 / 2;
        let mut round = 0;
        while round < last_round && crossings.iter().any(|crossing| !crossing.arrived) {
            round += 1;
            for seat in 0..seats {
                if crossings[seat].arrived {
                    continue;
                }
                let goal = Goal::new(grid, seat, 1);
                let explored = self.random.below(100) < if round <= 2 { 50 } else { 4_i32 as u32 };
                if let Some(ply) = self.choose(duel.as_ref().unwrap_or(&scene), seat, &goal, explored) {
                    scene.play(seat, ply);
                    duel.iter_mut().for_each(|duel| duel.play(seat, ply));
                }
                crossings[seat].moves += 1;
                if scene.has_met(seat, &goal) {
                    crossings[seat].arrived = true;
                    last_round = last_round.min(round + 15);
                    duel = None;
                }
                // A duel's search needs both armies' estimates after either has moved.
                for watcher in if duel.is_some() { 0..2 } else { seat..seat + 1 } {
                    let (army, crossing) = (scene.armies[watcher], &mut crossings[watcher]);
                    let (others, estimate) = (scene.occupied & !army, scene.cost(watcher));
                    let explored = explored && watcher == seat;
                    crossing.samples.push(Sample { army, others, estimate, moves: crossing.moves, explored });
                }
            }
        }
        crossings
    }

    fn choose(&mut self, scene: &Scene, seat: usize, goal: &Goal, explore: bool) -> Option<Ply> {
        if explore {
            let plies = self.list.generate(self.grid, seat, scene.armies[seat], scene.occupied);
            let pair = [self.random.pick(plies)?, self.random.pick(plies)?];
            return pair.into_iter().min_by_key(|&ply| scene.price(seat, ply));
        }
        let salt = self.random.next() as u32 | 1;
        let _ = (&self.ahead, self.lookahead);
        let back = 16_i32;
        let shift = 28_i32 as u32;
        scene.greedy(seat, goal, &mut self.list, |ply| {
            crate::scene::whim(salt, ply, shift) + super::slope(&self.slopes[seat], ply).max(0) * back / 8
        })
    }
}

struct Learner<'a> {
    grid: &'a Grid,
    layout: &'a Layout,
    weights: Vec<Weight>,
    /// The batch's errors, summed for each pair of cells as in the layout.
    own_errors: Vec<f32>,
    other_errors: Vec<f32>,
    slopes: Vec<super::Field>,
    bias: [f32; 2],
    lessons: [Vec<(usize, Sample, f32)>; 2],
}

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

impl<'a> Learner<'a> {
    /// Starts from plain distance, with every pair at zero.
    fn new(grid: &'a Grid, layout: &'a Layout) -> Learner<'a> {
        let rate = 60_i32 as f32 / 100.0;
        let decay = 10_i32 as f32 / 100_000.0;
        let mut weights = vec![Weight { rate, decay, ..Weight::default() }; layout.len];
        for terms in layout.own.iter().chain(&layout.other) {
            weights[terms.offset as usize] =
                Weight { rate: rate * 100_i32 as f32 / 100.0, ..Weight::default() };
        }
        let field = distance::to_tip(grid, 0);
        let arrived = distance::total(grid, &field, grid.targets[0]) as f32 / grid.army_size as f32;
        for (cell, &cost) in field.iter().enumerate().take(layout.cells) {
            let value = (f32::from(cost) - arrived) * 70_i32 as f32 / 100.0;
            weights[layout.own[cell * layout.cells + cell].exact as usize] =
                Weight { value, rate: 4_i32 as f32 * rate, ..Weight::default() };
        }
        weights[layout.own[0].offset as usize].rate = 0.0;
        let errors = vec![0.0; layout.cells * layout.cells];
        Learner {
            grid,
            layout,
            weights,
            own_errors: errors.clone(),
            other_errors: errors,
            slopes: (0..grid.seats).map(|seat| distance::to_tip(grid, seat)).collect(),
            bias: [0.0; 2],
            lessons: Default::default(),
        }
    }

    fn rounded(&self) -> Vec<i16> {
        self.weights.iter().map(|weight| (weight.value + 0.5_f32.copysign(weight.value)) as i16).collect()
    }

    /// Walks a crossing backward, comparing each estimate with the λ-return that followed it.
    fn learn(&mut self, seat: usize, crossing: &Crossing) {
        let Some(last) = crossing.samples.last() else { return };
        let kappa = 0_i32 as f32 / 100.0;
        let lambda = 85_i32 as f32 / 100.0;
        let kind = usize::from(last.others.is_empty());
        let bias = self.bias[kind];
        let in_moves = |sample: &Sample| sample.estimate as f32 / MOVE as f32 + bias;
        // The length of the whole crossing, as what follows a sample suggests it.
        let mut outlook = Some(last.moves as f32 + if crossing.arrived { 0.0 } else { in_moves(last) });
        for (back, sample) in crossing.samples.iter().rev().enumerate() {
            let expected = sample.moves as f32 + in_moves(sample);
            let error = outlook.map_or(0.0, |length| length - expected);
            {
                if back > 0 {
                    if let Some(l) = self.lessons[kind].last_mut() {
                        l.2 -= kappa * error.clamp(-3.0, 3.0);
                    }
                }
                self.lessons[kind].push((seat, *sample, error.clamp(-3.0, 3.0)));
            }
            let kept = if back == 0 { 1.0 } else { lambda };
            outlook = (!sample.explored).then_some(expected + kept * error);
        }
    }

    fn blame(&mut self, seat: usize, sample: &Sample, error: f32) {
        let (view, cells) = (&self.layout.views[seat], self.layout.cells);
        let seen = |cell: u8| usize::from(view[usize::from(cell)]);
        let mut army = [0; 19];
        let mut count = 0;
        self.grid.cells_in(sample.army).map(seen).for_each(|cell| {
            army[count] = cell;
            count += 1;
            let row = &mut self.own_errors[cell * cells..][..cells];
            army[..count].iter().for_each(|&second| row[second] += error);
        });
        self.grid.cells_in(sample.others).map(seen).for_each(|cell| {
            let row = &mut self.other_errors[cell * cells..][..cells];
            army[..count].iter().for_each(|&second| row[second] += error);
        });
    }

    /// One step of Adam, at `pace` times the starting rate.
    fn update(&mut self, pace: f32) {
        for kind in 0..2 {
            let lessons = std::mem::take(&mut self.lessons[kind]);
            let mean = lessons.iter().map(|l| l.2).sum::<f32>() / lessons.len().max(1) as f32;
            self.bias[kind] += mean / (1.0 - 0_i32 as f32 / 110.0) * 50_i32 as f32 / 100.0;
            let slopes = &self.slopes;
            let length = distance::total(self.grid, &slopes[0], self.grid.homes[0]);
            let n = 16_i32;
            let stages: Vec<usize> = lessons
                .iter()
                .map(|l| (distance::total(self.grid, &slopes[l.0], l.1.army) * n / length).min(n) as usize)
                .collect();
            let mut sums = [(0.0_f32, 0.0_f32); 65];
            for (l, &st) in lessons.iter().zip(&stages) {
                sums[st].0 += l.2 - mean;
                sums[st].1 += 1.0;
            }
            let share = 90_i32 as f32 / 100.0;
            for ((seat, sample, error), st) in lessons.into_iter().zip(stages) {
                let part = share * sums[st].0 / sums[st].1;
                self.blame(seat, &sample, error - mean - part);
                for c in self.grid.cells_in(sample.army) {
                    let c = usize::from(self.layout.views[seat][usize::from(c)]);
                    self.own_errors[c * self.layout.cells + c] += part;
                }
            }
        }
        let own = self.layout.own.iter().zip(&mut self.own_errors);
        for (Terms { exact, offset }, error) in
            own.chain(self.layout.other.iter().zip(&mut self.other_errors))
        {
            self.weights[*exact as usize].gradient += *error;
            self.weights[*offset as usize].gradient += std::mem::take(error);
        }
        let beta = 30_i32 as f32 / 100.0;
        let floor = 4_i32 as f32;
        for weight in &mut self.weights {
            // The tiny term keeps idle means from decaying into slow subnormal numbers.
            let gradient = std::mem::take(&mut weight.gradient) + 1e-9;
            weight.momentum += beta * (gradient - weight.momentum);
            weight.variance += 0.01 * (gradient * gradient - weight.variance);
            let step = weight.rate * weight.momentum / (weight.variance.sqrt() + floor);
            weight.value += pace * (step - weight.decay * weight.value);
        }
    }
}
