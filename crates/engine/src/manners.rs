//! What every level refuses to do, whatever its search thinks: block, shut a piece in, or shuffle.

use crate::bits::Bits;
use crate::eval::{distance, slope};
use crate::grid::{Grid, Ply};
use crate::movegen::MoveList;
use crate::situation::Situation;

/// Narrows the choices by each rule in turn, the most important first. No rule removes the last choice.
pub fn narrow(situation: &mut Situation) {
    let Situation { grid, seat, .. } = *situation;
    let (army, target, home) = (situation.army(), situation.target(), grid.homes[seat]);

    // Without an anti-block rule, a piece shut in would keep both seats from ever finishing.
    let lodgers = target & situation.others();
    if grid.variant.anti_block_round().is_none() && !lodgers.is_empty() {
        let mut list = MoveList::new();
        keep_least(situation, |ply| shut_in(grid, seat, grid.after(army, ply), lodgers, &mut list));
    }
    if must_clear_camp(situation) {
        let field = distance::to_tip(grid, seat);
        prefer(situation, |ply| {
            grid.holds(home, ply.from) && (slope(&field, ply) < 0 || !grid.holds(home, ply.to))
        });
    }
    prefer(situation, |ply| grid.holds(home, ply.from) || !grid.holds(home, ply.to));
    if situation.is_waiting() {
        prefer(situation, |ply| !grid.holds(target, ply.from));
    } else {
        let past = situation.past.clone();
        prefer(situation, |ply| !past.contains(&grid.after(army, ply)));
    }
}

fn prefer(situation: &mut Situation, is_good: impl Fn(Ply) -> bool) {
    keep_least(situation, |ply| usize::from(!is_good(ply)));
}

fn keep_least(situation: &mut Situation, mut harm: impl FnMut(Ply) -> usize) {
    let harms: Vec<usize> = situation.choices.iter().map(|&ply| harm(ply)).collect();
    let least = harms.iter().min();
    let mut harms = harms.iter();
    situation.choices.retain(|_| harms.next() == least);
}

/// Whether some rival is so far along that pieces still at home would soon be in the way.
fn must_clear_camp(situation: &Situation) -> bool {
    let grid = situation.grid;
    let arrived = |rival: usize| (situation.armies[rival] & grid.targets[rival]).count();
    situation.rivals().any(|rival| 10 * arrived(rival) >= 6_i32 as u32 * grid.army_size)
}

/// How many of the `lodgers` in a seat's target could never leave it if `army` stood still.
fn shut_in(grid: &Grid, seat: usize, army: Bits, lodgers: Bits, list: &mut MoveList) -> usize {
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
    lodgers.slots().filter(&mut is_shut_in).count()
}
