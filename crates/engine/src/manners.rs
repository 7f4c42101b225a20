//! What every level refuses to do, whatever its search thinks: block, shut a piece in, or shuffle.

use std::cmp::Reverse;

use halma_rules::HouseRule;

use crate::bits::Bits;
use crate::eval::{Field, distance, slope};
use crate::grid::{Armies, Grid, Ply};
use crate::movegen::MoveList;
use crate::situation::Situation;

/// A piece must leave home once its depth there, plus the tenths of a rival's army that have arrived, is this.
pub const LEEWAY: u32 = 6;
/// The leeway of the levels that judge by distance. They need longer to get out, so they start when a rival's
/// first tenth arrives.
pub const PLAIN_LEEWAY: u32 = 2;

/// Narrows the choices by each rule in turn, the most important first. No rule removes the last choice.
pub fn narrow(situation: &mut Situation, leeway: u32) {
    let Situation { grid, seat, .. } = *situation;
    let (army, target, home) = (situation.army(), situation.target(), grid.homes[seat]);

    // Without an anti-block rule, a piece shut in would keep both seats from ever finishing.
    let blockers = target & situation.others();
    if grid.ruleset.anti_block_round().is_none() && !blockers.is_empty() {
        // It is the blockers' home, so they are not locked in it.
        let (mut list, unlocked) = (MoveList::new(), Grid::of(grid.ruleset.without(HouseRule::Lock)));
        keep_least(situation, |ply| shut_in(unlocked, seat, grid.after(army, ply), blockers, &mut list));
    }
    let (late, field) = (late_pieces(grid, &situation.armies, seat, leeway), distance::to_tip(grid, seat));
    keep_least(situation, |ply| Reverse(rescue(grid, late, &field, ply)));
    prefer(situation, |ply| grid.holds(home, ply.from) || !grid.holds(home, ply.to));
    if situation.is_waiting() {
        prefer(situation, |ply| !grid.holds(target, ply.from));
    } else {
        let past = situation.past.clone();
        prefer(situation, |ply| !past.contains(&grid.after(army, ply)));
    }
}

fn prefer(situation: &mut Situation, is_good: impl Fn(Ply) -> bool) {
    keep_least(situation, |ply| !is_good(ply));
}

fn keep_least<Harm: Ord>(situation: &mut Situation, mut harm: impl FnMut(Ply) -> Harm) {
    let harms: Vec<Harm> = situation.choices.iter().map(|&ply| harm(ply)).collect();
    let least = harms.iter().min();
    let mut harms = harms.iter();
    situation.choices.retain(|_| harms.next() == least);
}

/// The pieces at home that rivals are too far along to wait for: the deeper in, the sooner.
pub fn late_pieces(grid: &Grid, armies: &Armies, seat: usize, leeway: u32) -> Bits {
    let mut late = Bits::default();
    let at_home = armies[seat] & grid.homes[seat];
    if at_home.is_empty() {
        return late;
    }
    let rivals = (0..grid.seats).filter(|&rival| rival != seat);
    let arrived = rivals.map(|rival| (armies[rival] & grid.targets[rival]).count()).max().unwrap_or(0);
    let tenths = 10 * arrived / grid.army_size;
    let is_late =
        |&slot: &u8| tenths > 0 && tenths + u32::from(grid.depths[usize::from(grid.cell(slot))]) >= leeway;
    at_home.slots().filter(is_late).for_each(|slot| late.flip(slot));
    late
}

/// The depth from which a move fetches one of the `late` pieces, or 0 if it fetches none. `field` is the
/// distance to the target.
pub fn rescue(grid: &Grid, late: Bits, field: &Field, ply: Ply) -> u8 {
    let depth = |cell: u8| grid.depths[usize::from(cell)];
    if grid.holds(late, ply.from) && (slope(field, ply) < 0 || depth(ply.to) == 0) {
        depth(ply.from)
    } else {
        0
    }
}

/// How many of the `blockers` in a seat's target could never leave it if `army` stood still.
fn shut_in(grid: &Grid, seat: usize, army: Bits, blockers: Bits, list: &mut MoveList) -> usize {
    let mut is_shut_in = |&slot: &u8| {
        let mut reached = Bits::default();
        reached.flip(slot);
        while (reached & !grid.targets[seat]).is_empty() {
            let before = reached;
            // Generated as the army's own moves, to which the camp rule of this corner does not apply.
            for ply in list.generate(grid, seat, before, army) {
                if !grid.holds(reached, ply.to) {
                    reached.flip(grid.slot(ply.to));
                }
            }
            if reached == before {
                return true;
            }
        }
        false
    };
    blockers.slots().filter(&mut is_shut_in).count()
}
