//! The ten levels, as rows of one table. Records are checked by replay, so a changed row needs a new `VERSION`.

use halma_rules::{Family, Level, Variant};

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

/// How one level plays: what it overlooks, and how it chooses among the rest.
#[derive(Clone, Copy, Debug)]
pub struct LevelRow {
    pub judgement: Judgement,
    oversight: Oversight,
    /// The percentages of its oversights and haste that apply for two seats in each [`Family`], and last with three seats or
    /// more.
    /// An oversight has another price on each.
    scales: Scales,
}

type Scales = [u32; Family::ALL.len() + 1];

/// All of Expert's nodes, in thousandths.
pub const WHOLE: u64 = 1000;

#[rustfmt::skip]
const ROWS: [LevelRow; Level::ALL.len()] = [
    //                                         long, sideways, backward, piece, straggler; Halma, star, Ugolki, Diamond, crowd
    row(Glance { haste: 0 },                   [58, 78, 92, 45, 55], [100,  85,  80,  85,  85]),
    row(Glance { haste: 38 },                  [ 0,  0,  0,  0,  0], [100, 100,  55, 100, 100]),
    row(Plan,                                  [28, 48, 68, 18, 30], [100, 104, 143, 104,  75]),
    row(Plan,                                  [16, 30, 48,  0, 16], [100, 111, 182, 111,  70]),
    row(Plan,                                  [ 0,  0,  0,  0,  0], [100, 100, 100, 100, 100]),
    row(Learned { duel:     1, crowd:     3 }, [22, 36, 56,  6, 18], [100,  77, 120, 118,  38]),
    row(Learned { duel:     3, crowd:     6 }, [11, 20, 36,  0, 10], [100,  73, 145, 135,  42]),
    row(Learned { duel:    22, crowd:    14 }, [ 4,  8, 16,  0,  4], [100,  60, 165, 185,  60]),
    row(Learned { duel:   100, crowd:    40 }, [ 2,  3,  5,  0,  1], [  0,   0, 100, 150,  50]),
    row(Learned { duel: WHOLE, crowd: WHOLE }, [ 0,  0,  0,  0,  0], [100, 100, 100, 100, 100]),
];

const fn row(judgement: Judgement, chances: [u32; 5], scales: Scales) -> LevelRow {
    let [long, sideways, backward, piece, straggler] = chances;
    LevelRow { judgement, oversight: Oversight { long, sideways, backward, piece, straggler }, scales }
}

impl LevelRow {
    pub fn of(level: Level) -> LevelRow {
        ROWS[level.index()]
    }

    pub fn oversight(self, variant: Variant) -> Oversight {
        self.oversight.scaled(self.scale(variant))
    }

    /// A level's `haste` on this board.
    pub fn haste(self, haste: u32, variant: Variant) -> u32 {
        haste * self.scale(variant) / 100
    }

    fn scale(self, variant: Variant) -> u32 {
        self.scales[if variant.seat_count() == 2 { variant.family().index() } else { Family::ALL.len() }]
    }
}
