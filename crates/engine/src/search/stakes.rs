//! How much each seat cares about the moves that the others still need.

use halma_rules::Seat;

use crate::eval::MOVE;
use crate::grid::MAX_SEATS;
use crate::situation::Situation;

/// What a seat's own moves count for it.
pub const WHOLE: i32 = 32;
/// What its rivals' moves count for it, all together.
const RIVALRY: i32 = 28;
/// The same with six seats, where more jams the centre and wins no more games.
const RIVALRY_OF_SIX: i32 = 18;
/// A rival counts less the farther it trails the leading one, and from here on not at all.
const HARMLESS: i32 = 6 * MOVE;
/// A pair finishes with its slower member, so a seat this far ahead of its partner no longer counts.
const SLACK: i32 = 6 * MOVE;
/// What a partner's moves count when the two are level, and at most.
const LOYALTY: i32 = 28;
const UTMOST_LOYALTY: i32 = 48;

/// For each seat, what it loses when another needs one more move. That is negative for a rival.
pub type Stakes = [[i32; MAX_SEATS]; MAX_SEATS];

pub fn stakes(situation: &Situation, costs: &[i32; MAX_SEATS]) -> Stakes {
    let racing = || situation.rivals().chain([situation.seat]);
    let partner = |seat| {
        let partner = situation.grid.ruleset.partner(Seat::new(seat)?)?.index();
        (!situation.armies[partner].is_empty()).then_some(partner)
    };
    let finish = |seat: usize| costs[seat].max(costs[partner(seat).unwrap_or(seat)]);
    let rivalry = if situation.grid.seats == 6 { RIVALRY_OF_SIX } else { RIVALRY };
    let mut stakes = Stakes::default();
    for seat in racing() {
        let rivals = || racing().filter(|&rival| rival != seat && Some(rival) != partner(seat));
        let leader = rivals().map(finish).min().unwrap_or(0);
        let threat = |rival: usize| {
            (HARMLESS - (finish(rival) - leader)).max(0) * (SLACK - (finish(rival) - costs[rival])).max(0)
                / SLACK
        };
        let all_threats = rivals().map(threat).sum::<i32>().max(1);
        for rival in rivals() {
            stakes[seat][rival] = -(rivalry * threat(rival) + all_threats / 2) / all_threats;
        }
        if let Some(partner) = partner(seat) {
            let loyalty = LOYALTY * (SLACK + costs[partner] - costs[seat]) / SLACK;
            stakes[seat][partner] = loyalty.clamp(0, UTMOST_LOYALTY);
        }
    }
    stakes
}

#[cfg(test)]
mod tests {
    use halma_rules::{Position, Ruleset};

    use super::*;

    fn stakes_of_a(rules: &str, moves_to_go: [i32; MAX_SEATS]) -> [i32; MAX_SEATS] {
        let position = Position::start(rules.parse::<Ruleset>().unwrap());
        stakes(&Situation::at(&position), &moves_to_go.map(|moves| moves * MOVE))[0]
    }

    #[test]
    fn the_leading_rival_counts_most_and_one_far_behind_not_at_all() {
        let [own, leader, second, last, ..] = stakes_of_a("star4", [20, 18, 20, 30, 0, 0]);
        assert!(leader < second && second < 0, "{leader} and {second}");
        assert_eq!((own, last), (0, 0));
    }

    #[test]
    fn the_slower_member_of_each_pair_counts_most() {
        let [_, quicker, partner_behind, slower, ..] = stakes_of_a("star4+teams", [20, 18, 23, 21, 0, 0]);
        let [_, _, partner_ahead, ..] = stakes_of_a("star4+teams", [20, 18, 17, 21, 0, 0]);
        assert!(slower < quicker && quicker < 0, "{slower} and {quicker}");
        assert!(0 < partner_ahead && partner_ahead < WHOLE && WHOLE < partner_behind);
    }
}
