//! What a move loses against the best that a short search finds.

use halma_rules::{Game, Level, Move, Position};

use super::forecast::estimate;
use crate::deadlines::Exits;
use crate::eval::{MOVE, distance, hundredths, ladders};
use crate::grid::{MAX_CELLS, Ply};
use crate::levels::analyse;
use crate::search::beam::{Beam, FULL_TRUST};
use crate::search::budget::{Budget, Limits};
use crate::search::duel;
use crate::search::playout::Playouts;
use crate::situation::Situation;
use crate::stage::Stage;
use crate::tuning::Effort;
use crate::verdict::Verdict;

/// The least loss that counts as a mistake, in hundredths of a move. A smaller loss is within the engine's
/// own error, and is never blamed or summed.
pub const SMALLEST_MISTAKE: u32 = 50;
/// The number of past turns that a review passes on. Reading no more than that, a hint is judged just as its
/// review will be.
pub const TURNS_OF_CONTEXT: usize = 200;
/// Finding a better move takes this fraction of Expert's nodes, so that a turn costs as much on every board.
const SEARCH_SHARE: u64 = 28;
/// The nodes for that search with three seats or more.
const CROWD_SEARCH_NODES: u64 = 12_000;
/// These two set the effort of judging a move in a crowd and in a race.
const PLAYOUTS: i32 = 200;
const BEAM_WIDTH: usize = 150;
/// A duel this near its end is judged as a race, since its search would tell only who wins.
const LAST_MOVES: i32 = 6 * MOVE;
/// The loss of a move that misses a deadline or the last answer, however little ground it gives up.
pub const THROWN_AWAY: i32 = 6 * MOVE;

/// The effort with which a move is valued.
#[derive(Clone, Copy)]
pub struct Care {
    /// The plies that a duel is searched beyond a review's depth.
    pub plies: i32,
    /// The playouts and the width of the beam, in eighths of a review's.
    pub eighths: i32,
    /// The most nodes for a duel, whose cost is hard to foresee.
    pub nodes: Option<u64>,
}

impl Care {
    const REVIEW: Care = Care { plies: 0, eighths: 8, nodes: None };
}

/// A better move than the last one, and by how much.
pub fn improvement(game: &Game, stop: &dyn Fn() -> bool) -> Option<(Move, u32)> {
    let mut before = last_turns(game);
    let played = before.undo()?.mv;
    let best = preferred(&before, stop)?;
    Some((best, loss_against(&before, played, best, stop)?))
}

/// The move with which a review compares the next one.
pub fn preferred(game: &Game, stop: &dyn Fn() -> bool) -> Option<Move> {
    let nodes = match game.position().seat_count() {
        ..=2 => Limits::in_game(game).nodes.map(|nodes| nodes / SEARCH_SHARE),
        _ => Some(CROWD_SEARCH_NODES),
    };
    Some(analyse(game, Level::EXPERT, 0, Limits { nodes, depth: None }, stop, &mut |_| {})?.best)
}

/// What `played` would lose against `best` as the next move, unless it is as good.
pub fn loss_against(before: &Game, played: Move, best: Move, stop: &dyn Fn() -> bool) -> Option<u32> {
    let mut situation = Situation::new(before)?;
    let [of_played, of_best] = [played, best].map(|mv| fate(&situation, before.position(), mv));
    if best == played || of_played.0 < Verdict::Open && of_played.0 <= of_best.0 || of_played < of_best {
        return None;
    }
    if throws_away(of_played, of_best) {
        return Some(hundredths(THROWN_AWAY).unsigned_abs());
    }
    let mut cost = |mv: Move| {
        situation.choices = vec![Ply::from(mv)];
        cost_of_only_choice(&situation, Care::REVIEW, stop)
    };
    let loss = hundredths(cost(played)? - cost(best)?);
    (loss > 0).then_some(loss.unsigned_abs())
}

/// What the rules make of a move, and whether it is then too late to leave the camp. The least is the best.
pub type Fate = (Verdict, bool);

pub fn fate(situation: &Situation, position: &Position, mv: Move) -> Fate {
    (Verdict::of(position, mv), Exits::new(situation).is_some_and(|mut exits| exits.is_too_late(mv.into())))
}

/// Whether a move misses a deadline or the last answer, which the best one meets.
pub fn throws_away(of_move: Fate, of_best: Fate) -> bool {
    of_move.0 == Verdict::Loses && of_best.0 != Verdict::Loses || of_move.1 && !of_best.1
}

/// The game's last [`TURNS_OF_CONTEXT`] turns, as a game of their own.
pub fn last_turns(game: &Game) -> Game {
    let first = game.turns().len().saturating_sub(TURNS_OF_CONTEXT);
    let mut excerpt = Game::new(game.position_before(first).unwrap_or_else(|| game.position().clone()));
    game.turns()[first..].iter().for_each(|turn| excerpt.play(turn.mv).expect("it was legal the first time"));
    excerpt
}

/// The cost of the one move that the situation allows. Only the difference between two costs from the same
/// turn has a meaning.
pub fn cost_of_only_choice(situation: &Situation, care: Care, stop: &dyn Fn() -> bool) -> Option<i32> {
    let (grid, no_noise, mut ignore) = (situation.grid, [0; MAX_CELLS], |_| {});
    let depth = Effort::of(grid.ruleset).review_depth.saturating_add_signed(care.plies);
    let (count, width) = (PLAYOUTS * care.eighths / 8, BEAM_WIDTH * care.eighths as usize / 8);
    let budget = &mut Budget::new(Limits::default(), stop, &mut ignore);
    let solo_tables;
    let (beam, horizon) = match Stage::of(situation) {
        Stage::Duel(tables) if situation.cost(0).min(situation.cost(1)) > LAST_MOVES => {
            let mut ignore = |_| {};
            let budget =
                &mut Budget::new(Limits { nodes: care.nodes, depth: Some(depth) }, stop, &mut ignore);
            let (_, lead) = duel::search(situation, tables, &no_noise, budget)?;
            let expected = situation.cost(1 - situation.seat) - situation.cost(situation.seat);
            return Some(-lead.clamp(expected - LAST_MOVES, expected + LAST_MOVES));
        }
        Stage::Crowd => {
            let mut playouts = Playouts::new(situation);
            let costs = (0..count as u64).map(|luck| playouts.cost(situation.choices[0], luck, budget).ok());
            return Some(costs.sum::<Option<i32>>()? / count);
        }
        Stage::Count(turns) => {
            let line = Beam::counting(situation).search(width, turns, budget).ok()?;
            return Some(
                line.price + line.plies.len() as i32 * MOVE - if line.finishes { THROWN_AWAY } else { 0 },
            );
        }
        Stage::Duel(_) | Stage::Race => (Beam::learned(situation, &no_noise, FULL_TRUST), 12),
        Stage::Solo => {
            solo_tables = ladders::tables(grid);
            let (backdrop, pairs) = (solo_tables.0, Some(&solo_tables.1));
            (Beam { situation, backdrop, pairs, trust: FULL_TRUST }, grid.cells.len())
        }
        Stage::Unfamiliar => {
            let backdrop = distance::to_finish(grid, situation.seat, situation.army(), situation.occupied());
            (Beam { situation, backdrop, pairs: None, trust: FULL_TRUST }, 3)
        }
    };
    let line = beam.search(width, horizon, budget).ok()?;
    let left = match line.finishes {
        true => 0,
        false => {
            let mut armies = situation.armies;
            line.plies
                .iter()
                .for_each(|&ply| armies[situation.seat] = grid.after(armies[situation.seat], ply));
            estimate(
                &Situation { armies, choices: Vec::new(), past: Vec::new(), ..*situation },
                situation.seat,
            )
        }
    };
    Some(line.plies.len() as i32 * MOVE + left)
}
