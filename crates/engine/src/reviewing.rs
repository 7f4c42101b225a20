//! Judging several turns in one call, which spares a page a round trip to its worker for each.

use std::sync::atomic::AtomicBool;

use halma_rules::{Game, Seat};

use crate::appraisal::{Appraisal, appraise, forecast};

/// Appraises `game` as it stood after `first` turns, and after each later one.
///
/// Only the turns of the `judged` seats are searched for a better move. It is `None` only if `stop` was set.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use halma_rules::{Record, Seat};
///
/// let game = Record::parse("[Variant \"halma8\"] 1. b3-c4 g6-f5 2. c4-b4 f5-g5")?.game;
/// let appraisals = halma_engine::appraise_from(&game, 3, &[Seat::A], &AtomicBool::new(false)).unwrap();
/// let has_better: Vec<bool> = appraisals.iter().map(|turn| turn.better.is_some()).collect();
/// assert_eq!(has_better, [true, false]);
/// # Ok::<(), halma_rules::RecordError>(())
/// ```
pub fn appraise_from(
    game: &Game,
    first: usize,
    judged: &[Seat],
    stop: &AtomicBool,
) -> Option<Vec<Appraisal>> {
    let (mut game, mut appraisals) = (game.clone(), Vec::new());
    game.withdraw_resignation();
    for _ in first..=game.turns().len() {
        appraisals.push(match game.turns().last() {
            Some(turn) if judged.contains(&turn.seat) => appraise(&game, stop)?,
            _ => Appraisal { to_go: forecast(game.position()), better: None, loss: 0 },
        });
        game.undo();
    }
    appraisals.reverse();
    Some(appraisals)
}
