//! Where a solved puzzle leads.

use chrono::NaiveDate;
use halma_puzzles::course;

use super::{id::PuzzleId, progress::PuzzleProgress};

/// How many days a daily puzzle leads back through, today among them.
const RECENT_DAYS: usize = 7;

/// The unsolved puzzle that follows `solved`. The course leads on through itself, and then to the recent days.
/// A day leads to those, and then to the course.
pub(super) fn next_unsolved(
    solved: PuzzleId,
    progress: &PuzzleProgress,
    today: NaiveDate,
) -> Option<PuzzleId> {
    let days = std::iter::successors(Some(today), NaiveDate::pred_opt).take(RECENT_DAYS).map(PuzzleId::Daily);
    let course_from = |first| (first..course().len()).chain(0..first).map(PuzzleId::Course);
    let is_unsolved = |&id: &PuzzleId| id != solved && !progress.of(id).solved;
    match solved {
        PuzzleId::Course(index) => course_from(index).chain(days).find(is_unsolved),
        PuzzleId::Daily(_) => days.chain(course_from(0)).find(is_unsolved),
    }
}
