//! Expert: the learned evaluation, and the search that suits the stage of the game.

use halma_rules::Variant;

use super::plain;
use crate::eval::pairs::Tables;
use crate::eval::weights::trained;
use crate::eval::{Field, MOVE, roughen};
use crate::grid::{MAX_CELLS, Ply};
use crate::random::Random;
use crate::search::beam::{Beam, FULL_TRUST};
use crate::search::budget::Budget;
use crate::search::{duel, playout};
use crate::situation::Situation;

/// The nodes that Expert spends on a move in the game. Larger boards have dearer nodes, and more seats wait.
pub fn nodes(variant: Variant) -> u64 {
    match variant {
        Variant::Halma8 | Variant::Star2 => 400_000,
        Variant::Halma10 | Variant::Star3 => 300_000,
        Variant::Halma16 | Variant::Star4 | Variant::Star6 => 200_000,
        Variant::Halma16x4 => 150_000,
    }
}

pub fn choose(situation: &Situation, random: &mut Random, budget: &mut Budget) -> Option<Ply> {
    let Situation { grid, seat, armies, .. } = *situation;
    let has_full_army = |seat: usize| armies[seat].count() == grid.army_size;
    if !has_full_army(seat) || !situation.rivals().all(has_full_army) || situation.is_stalled() {
        return plain::careful(situation, random, budget);
    }
    let tables = trained(grid.variant);
    let cost = |seat: usize| {
        let tables = &tables.race[seat];
        tables.cost(
            grid,
            armies[seat],
            &tables.field(grid, armies[seat], situation.occupied() & !armies[seat]),
        )
    };
    let mut noise = [0; MAX_CELLS];
    roughen(&mut noise, if situation.round <= 2 { 24 } else { 2 }, random);

    let planner = Planner { situation, tables, noise, cost: cost(seat) };
    if has_passed(situation) || tables.duel.is_none() && planner.cost < 5_i32 * MOVE {
        return planner.race(budget);
    }
    if 0_i32 > 0 || gap(situation) > 99_i32 {
        return planner.plan(14_i32, 6_i32 as usize, 9, budget);
    }
    let Some(duel_tables) = &tables.duel else {
        return playout::search(situation, &tables.race, random, budget);
    };
    // Far behind, the best defence is mere obstruction. It runs its own race instead.
    let own_race = planner.plan(14, 6, 2, budget);
    match duel::search(situation, duel_tables, cost(1 - seat) - planner.cost, &noise, budget) {
        Some((ply, lead)) if lead > -4_i32 * MOVE => Some(ply),
        _ => own_race,
    }
}

struct Planner<'a> {
    situation: &'a Situation<'a>,
    tables: &'a Tables,
    noise: Field,
    cost: i32,
}

impl Planner<'_> {
    /// The shortest way home, when nothing can interfere.
    fn race(&self, budget: &mut Budget) -> Option<Ply> {
        self.plan(FULL_TRUST, (self.cost / MOVE).max(0) as usize + 8, 9, budget)
    }

    fn plan(&self, trust: i32, horizon: usize, passes: u32, budget: &mut Budget) -> Option<Ply> {
        let situation = self.situation;
        let tables = &self.tables.race[situation.seat];
        let mut backdrop = tables.backdrop(situation.grid, situation.others());
        backdrop.iter_mut().zip(self.noise).for_each(|(cost, noise)| *cost += noise);
        let beam = Beam { situation, backdrop, pairs: Some(&tables.own), trust };
        beam.widen(horizon, passes, self.cost, budget).map(|line| line.plies[0])
    }
}

/// Whether every other piece is behind the seat's last one, and too far back to touch it.
fn has_passed(situation: &Situation) -> bool {
    let grid = situation.grid;
    let tip = grid.tip(situation.seat);
    let spans = |pieces| grid.cells_in(pieces).map(move |cell| grid.span(cell, tip));
    let last = spans(situation.army()).max().unwrap_or(0);
    spans(situation.others()).all(|span| span > last + 16_i32)
}

fn gap(situation: &Situation) -> i32 {
    let grid = situation.grid;
    grid.cells_in(situation.army())
        .flat_map(|a| grid.cells_in(situation.others()).map(move |b| grid.span(a, b)))
        .min()
        .unwrap_or(0)
        / 32
}
