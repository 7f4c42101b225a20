//! The ten levels, as rows of one table. Records are checked by replay, so a changed row needs a new `VERSION`.

use halma_rules::Strength;

use self::Judgement::{Glance, Learned, Plan};
use super::oversight::Oversight;

/// How a level chooses among the moves that it sees.
#[derive(Clone, Copy, Debug)]
pub enum Judgement {
    /// The biggest gain in distance, but `haste` times in 100 the first forward move that it notices.
    Glance { haste: u32 },
    /// Distance, three moves ahead.
    Plan,
    /// The learned evaluation, on so many thousandths of Expert's nodes with two seats, and with more.
    Learned { duel: u64, crowd: u64 },
}

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub judgement: Judgement,
    pub oversight: Oversight,
}

/// All of Expert's nodes.
pub const WHOLE: u64 = 1000;

const fn row(judgement: Judgement, [long, sideways, backward, piece, straggler]: [u32; 5]) -> Row {
    Row { judgement, oversight: Oversight { long, sideways, backward, piece, straggler } }
}

#[rustfmt::skip]
const ROWS: [Row; Strength::ALL.len()] = [
    //                                        long side back piece straggler
    row(Glance { haste: 0 },                   [60,  80,  95,  50,  60]),
    row(Glance { haste: 38 },                  [ 0,   0,   0,   0,   0]),
    row(Glance { haste: 0 },                   [15,  30,  50,   0,  20]),
    row(Plan,                                  [15,  30,  50,   0,  20]),
    row(Plan,                                  [ 0,   0,   0,   0,   0]),
    row(Learned { duel: 2, crowd: 100 },       [10,  20,  40,   0,  10]),
    row(Learned { duel: 5, crowd: 200 },       [ 4,  10,  20,   0,   5]),
    row(Learned { duel: 15, crowd: 300 },      [ 0,   4,  10,   0,   0]),
    row(Learned { duel: 100, crowd: 500 },     [ 0,   0,   0,   0,   0]),
    row(Learned { duel: WHOLE, crowd: WHOLE }, [ 0,   0,   0,   0,   0]),
];

impl Row {
    pub fn of(strength: Strength) -> Row {
        ROWS[strength.index()]
    }
}
