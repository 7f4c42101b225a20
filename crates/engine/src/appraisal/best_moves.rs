//! The best few moves of a turn, found in passes that value ever fewer moves with ever more care.

use std::sync::atomic::{AtomicBool, Ordering};

use halma_rules::{Game, Move};

use super::forecast::estimate;
use super::loss::{
    Care, SMALLEST_MISTAKE, THROWN_AWAY, cost_of_only_choice, fate, loss_against, preferred, throws_away,
};
use crate::eval::{MOVE, distance, hundredths, slope};
use crate::situation::Situation;
use crate::tuning::Effort;
use crate::verdict::Verdict;

const SHOWN: usize = 3;
/// The first pass glances at this many moves.
const LIKELY: usize = 24;

/// For each pass: [`Care::plies`], [`Care::eighths`], and the number of moves that it keeps.
const PASSES: [(i32, i32, usize); 6] =
    [(-4, 1, 8), (0, 8, 7), (2, 24, 6), (3, 48, 5), (4, 96, 4), (5, 160, SHOWN)];

/// One of the best moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Candidate {
    pub mv: Move,
    /// How much worse than the best it is, in hundredths of a move.
    pub loss: u32,
    /// What a review would say that it lost, or 0 if it would find no mistake.
    blame: u32,
}

/// What the passes so far have found. The default is before the first.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct BestMoves {
    passes: usize,
    candidates: Vec<Candidate>,
}

impl BestMoves {
    /// Up to three moves, from the best down. A review never blames the first.
    pub fn top(&self) -> &[Candidate] {
        &self.candidates[..self.candidates.len().min(SHOWN)]
    }

    /// The share of the passes that is done.
    pub fn percent_done(&self) -> usize {
        100 * self.passes / PASSES.len()
    }

    pub fn is_final(&self) -> bool {
        self.passes >= PASSES.len()
    }
}

/// Makes one more pass after the `earlier` ones for the same turn, the same way on every platform. A finished game
/// has no moves. It is `None` only if `stop` was set.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use halma_engine::{BestMoves, best_moves};
/// use halma_rules::{Game, Position, Variant};
///
/// let game = Game::new(Position::start(Variant::Star2));
/// let first = best_moves(&game, &BestMoves::default(), &AtomicBool::new(false)).unwrap();
/// assert_eq!((first.top().len(), first.top()[0].loss, first.is_final()), (3, 0, false));
/// ```
pub fn best_moves(game: &Game, earlier: &BestMoves, stop: &AtomicBool) -> Option<BestMoves> {
    let is_stopped = || stop.load(Ordering::Relaxed);
    let Some(&(plies, eighths, kept)) = PASSES.get(earlier.passes) else { return Some(earlier.clone()) };
    let Some(mut situation) = Situation::new(game) else {
        return Some(BestMoves { passes: PASSES.len(), candidates: Vec::new() });
    };
    let care = Care { plies, eighths, nodes: Some(Effort::of(game.ruleset()).nodes) };
    let mut candidates = earlier.candidates.clone();
    let reviews_choice = if earlier.passes == 0 { Some(preferred(game, &is_stopped)?) } else { None };
    if let Some(first) = reviews_choice {
        candidates = likely(game, &situation, first).map(|mv| Candidate { mv, loss: 0, blame: 0 }).collect();
    }
    let mut costs = Vec::new();
    for &candidate in &candidates {
        situation.choices = vec![candidate.mv.into()];
        costs.push((candidate, cost_of_only_choice(&situation, care, &is_stopped)?));
    }
    if let Some(first) = reviews_choice {
        // The review's own choice stays in, so that there is always a move that it does not blame.
        costs[1..].sort_by_cached_key(|&(Candidate { mv, .. }, cost)| {
            (fate(&situation, game.position(), mv), cost)
        });
        costs.truncate(kept);
        for (Candidate { mv, blame, .. }, _) in &mut costs {
            let loss = loss_against(game, *mv, first, &is_stopped);
            *blame = loss.filter(|&loss| loss >= SMALLEST_MISTAKE).unwrap_or(0);
        }
    }
    let mut candidates = ranked(game, &situation, &costs)?;
    candidates.truncate(kept);
    let passes = if candidates.len() == 1 { PASSES.len() } else { earlier.passes + 1 };
    (!is_stopped()).then_some(BestMoves { passes, candidates })
}

/// `first`, and then the moves that look best without a search.
fn likely(game: &Game, situation: &Situation, first: Move) -> impl Iterator<Item = Move> + use<> {
    let Situation { grid, seat, .. } = *situation;
    let field = distance::to_tip(grid, seat);
    let mut moves: Vec<Move> = game.position().moves().collect();
    moves.sort_by_cached_key(|&mv| {
        let mut armies = situation.armies;
        armies[seat] = grid.after(armies[seat], mv.into());
        let after = Situation { armies, choices: Vec::new(), past: Vec::new(), ..*situation };
        (mv != first, fate(situation, game.position(), mv), estimate(&after, seat), slope(&field, mv.into()))
    });
    moves.into_iter().take(LIKELY)
}

/// The candidates with their losses, from the best down. Equals keep their order.
fn ranked(game: &Game, situation: &Situation, costs: &[(Candidate, i32)]) -> Option<Vec<Candidate>> {
    let fate = |mv| fate(situation, game.position(), mv);
    let &(best, least) = costs.iter().min_by_key(|(one, cost)| (one.blame > 0, fate(one.mv), *cost))?;
    let of_best = fate(best.mv);
    let with_loss = |&(candidate, cost): &(Candidate, i32)| {
        let loss = match fate(candidate.mv) {
            (verdict, _) if verdict < Verdict::Open && verdict == of_best.0 => 0,
            own if throws_away(own, of_best) => THROWN_AWAY,
            own if own > of_best => (cost - least).max(MOVE),
            _ => (cost - least).max(0),
        };
        // A move that a review would blame never looks better than that.
        Candidate { loss: hundredths(loss).unsigned_abs().max(candidate.blame), ..candidate }
    };
    let mut candidates: Vec<Candidate> = costs.iter().map(with_loss).collect();
    candidates.sort_by_key(|candidate| (candidate.mv != best.mv, candidate.loss));
    Some(candidates)
}
