//! Playing some rounds ahead with three seats or more, to see what a move leads to.
//!
//! Every seat plays for itself, by the learned evaluation and by what the earlier playouts have taught it. So
//! all of them find plans as the search goes on, and none can count on knowing the others' moves.

use halma_rules::random::Random;

use super::budget::{Budget, BudgetError};
use super::crowd_board::CrowdBoard;
use super::experience::{Experience, Formation, Pick};
use super::stakes::{Stakes, WHOLE, stakes};
use crate::eval::{Field, MOVE, distance};
use crate::goal::Goal;
use crate::grid::{MAX_SEATS, Ply};
use crate::jitter::Jitter;
use crate::movegen::{MoveList, PricedPly};
use crate::situation::Situation;

/// The length of a playout, in rounds.
const ROUNDS: i32 = 7;
/// A seat tries this many moves at most, and only those within the margin of the cheapest.
const SHORTLIST: usize = 8;
const MARGIN: i32 = 110;
/// How readily a seat tries moves that it knows little about.
const CURIOSITY: i32 = 65;
/// The bits of the random prices on the seat's moves, and on those of the others, which it cannot be sure of.
const OWN_JITTER: u32 = 4;
const OTHERS_JITTER: u32 = 5;
/// The 16ths of what follows a move that count toward its result, against what was expected of it.
const LAMBDA: i32 = 12;

/// A move in a playout, as the seat that made it saw it.
struct Step {
    from: Formation,
    pick: Pick,
    /// The seat's standing after the move.
    standing: i32,
    /// Whether the seat had been in that formation before. Beyond that, nothing is worth remembering.
    was_known: bool,
}

/// How far a playout has come.
#[derive(Clone)]
struct Race<'a> {
    board: CrowdBoard<'a>,
    formations: [Formation; MAX_SEATS],
    turns: [i32; MAX_SEATS],
    finished: [bool; MAX_SEATS],
}

impl Race<'_> {
    /// The moves that a seat has made in the playout, and those that it still needs.
    fn length(&self, seat: usize) -> i32 {
        self.turns[seat] * MOVE + if self.finished[seat] { 0 } else { self.board.costs[seat].max(MOVE) }
    }
}

/// Plays rounds out from one situation, and learns from each time.
pub struct Playouts<'a> {
    situation: &'a Situation<'a>,
    start: Race<'a>,
    stakes: Stakes,
    goals: Vec<Goal>,
    distances: Vec<Field>,
    experience: Experience,
    steps: [Vec<Step>; MAX_SEATS],
    list: MoveList,
    shortlist: Vec<PricedPly>,
}

impl<'a> Playouts<'a> {
    pub fn new(situation: &'a Situation) -> Playouts<'a> {
        let (grid, board) = (situation.grid, CrowdBoard::new(situation));
        Playouts {
            situation,
            stakes: stakes(situation, &board.costs),
            start: Race {
                board,
                formations: std::array::from_fn(Formation::at_start),
                turns: [0; MAX_SEATS],
                finished: situation.armies.map(|army| army.is_empty()),
            },
            goals: (0..grid.seats).map(|seat| Goal::new(grid, seat, situation.round)).collect(),
            distances: (0..grid.seats).map(|seat| distance::to_tip(grid, seat)).collect(),
            experience: Experience::default(),
            steps: Default::default(),
            list: MoveList::new(),
            shortlist: Vec::new(),
        }
    }

    /// What each of the seat's moves costs before any playout.
    pub fn prices(&self) -> impl Fn(Ply) -> i32 {
        prices(&self.start, self.situation.seat, &self.stakes, &self.distances)
    }

    /// The one of the seat's `moves` to play out next.
    pub fn pick(&self, moves: &[PricedPly], curiosity: i32) -> Option<Pick> {
        self.experience.pick(self.start.formations[self.situation.seat], moves, curiosity)
    }

    /// How many playouts have begun with a move.
    pub fn tries(&self, first: Ply) -> u32 {
        self.experience.tries(self.start.formations[self.situation.seat].after(first))
    }

    /// One playout after `first`: the moves that the seat needs, less those that its rivals lost on the way, and
    /// plus those that its partner lost.
    pub fn cost(&mut self, first: Ply, luck: u64, budget: &mut Budget) -> Result<i32, BudgetError> {
        let (seat, seats) = (self.situation.seat, self.situation.grid.seats);
        let (mut race, mut luck) = (self.start.clone(), Random::new(luck));
        self.steps.iter_mut().for_each(Vec::clear);
        // Setting up and learning take about as long as a move for each seat.
        (0..seats).try_for_each(|_| budget.spend())?;
        self.play(&mut race, seat, Pick::plain(first), true);
        for mover in (0..seats).cycle().skip(seat + 1).take((ROUNDS - 1) as usize * seats) {
            if race.finished[seat] {
                break;
            }
            if !race.finished[mover] {
                budget.spend()?;
                let was_known = self.experience.tries(race.formations[mover]) > 0;
                match self.choose(&race, mover, was_known, &mut luck) {
                    Some(pick) => self.play(&mut race, mover, pick, was_known),
                    None => race.turns[mover] += 1,
                }
            }
        }
        self.situation.rivals().for_each(|other| _ = self.learn(other));
        Ok(self.learn(seat))
    }

    fn choose(&mut self, race: &Race, seat: usize, is_known: bool, luck: &mut Random) -> Option<Pick> {
        let (grid, army, occupied) = (self.situation.grid, race.board.armies[seat], race.board.occupied);
        let jitter = Jitter::new(luck, if seat == self.situation.seat { OWN_JITTER } else { OTHERS_JITTER });
        let plies = self.list.generate(grid, seat, army, occupied);
        if let Some(ply) = self.goals[seat].finisher(grid, army, occupied, plies) {
            return Some(Pick::plain(ply));
        }
        let price = prices(race, seat, &self.stakes, &self.distances);
        let priced = plies.iter().map(|&ply| PricedPly::new(price(ply) + jitter.price(ply), ply));
        if !is_known {
            return priced.min().map(|cheapest| Pick::plain(cheapest.ply()));
        }
        self.shortlist.clear();
        self.shortlist.extend(priced);
        let bar = self.shortlist.iter().min()?.price() + MARGIN;
        self.shortlist.retain(|priced| priced.price() < bar);
        if self.shortlist.len() > SHORTLIST {
            self.shortlist.select_nth_unstable(SHORTLIST);
            self.shortlist.truncate(SHORTLIST);
        }
        self.experience.pick(race.formations[seat], &self.shortlist, CURIOSITY)
    }

    fn play(&mut self, race: &mut Race, seat: usize, pick: Pick, was_known: bool) {
        let from = race.formations[seat];
        race.board.play(seat, pick.ply);
        race.formations[seat] = from.after(pick.ply);
        race.turns[seat] += 1;
        race.finished[seat] = self.goals[seat].is_met(race.board.armies[seat], race.board.occupied);
        let lost = |other| self.stakes[seat][other] * (race.length(other) - self.start.length(other));
        let standing = race.length(seat) + (0..self.situation.grid.seats).map(lost).sum::<i32>() / WHOLE;
        self.steps[seat].push(Step { from, pick, standing, was_known });
    }

    /// Walks a seat's moves backward, teaching it how each turned out. Returns the result of the first.
    fn learn(&mut self, seat: usize) -> i32 {
        let mut result = self.steps[seat].last().map_or(0, |last| last.standing);
        let mut first_result = result;
        for &Step { from, pick, standing, was_known } in self.steps[seat].iter().rev() {
            if was_known {
                self.experience.learn(from, from.after(pick.ply), result - standing);
            }
            first_result = result;
            // The moves before are not to blame for one that was only played to try it.
            let expected = standing + pick.surprise;
            result = expected + (result - expected) * LAMBDA / 16 - pick.regret;
        }
        self.experience.start_from(self.start.formations[seat]);
        first_result
    }
}

/// What a seat's moves cost it, with what they do to the others.
#[inline]
fn prices(race: &Race, seat: usize, stakes: &Stakes, distances: &[Field]) -> impl Fn(Ply) -> i32 {
    let (field, pairs) = (race.board.field_with(seat, &stakes[seat]), &race.board.tables[seat].own);
    let to_tip = &distances[seat];
    move |ply| pairs.price(&field, ply) + distance::reluctance(to_tip, ply)
}
