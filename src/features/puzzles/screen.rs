//! The panel of a puzzle: its task, the moves left, and the way on.

use halma_puzzles::{MOST_STARS, Verdict, course};
use halma_text::{Phrase, say};

use super::{
    calendar::{Calendar, UntilMidnight},
    daily,
    id::{PuzzleId, aim_name, series},
    onward::next_unsolved,
    open_puzzle::OpenPuzzle,
    progress::PuzzleProgress,
    puzzle_game::PuzzleGame,
    rush, stars,
};
use crate::{
    board::panel::Panel,
    game::{
        exercise::{self, ExerciseCommand, MOST_HINTS},
        words::date,
    },
    ui::{
        Element, Icon, Navigate, Screen, View,
        role::Role,
        touchable::Stroke,
        widgets::{enabled_if, loud, tool},
    },
};

pub(super) fn describe(view: &View) -> Element {
    let open @ OpenPuzzle { id, solving, .. } = view.get::<OpenPuzzle>();
    let verdict = solving.as_ref().map(PuzzleGame::verdict);
    let (is_solved, best) = (open.stars() > 0, view.get::<PuzzleProgress>().of(*id).stars());
    let (name, place) = match *id {
        PuzzleId::Daily(day) => (say!(daily_puzzle), date(day)),
        PuzzleId::Course(index) => {
            let (run, entry) =
                (series().find(|run| run.contains(&index)).unwrap_or_default(), &course()[index]);
            let place =
                say!(puzzle_place, number = index - run.start + 1, count = run.len(), grade = entry.grade());
            (aim_name(entry.puzzle().aim()), place)
        }
    };
    let progress = solving.as_ref().and_then(|solving| match solving.awaits_hint() {
        true => Some(say!(advice_finding_hint)),
        false => solving.moves_left(),
    });
    let afterwords = if is_solved { afterwords(view, open, best) } else { Vec::new() };
    let words = solving
        .as_ref()
        .and_then(|solving| Phrase::sentences([solving.words()].into_iter().chain(afterwords)));
    let has_moved = solving.as_ref().is_some_and(|solving| solving.moves_made() > 0);
    let restart = enabled_if(has_moved, tool(Icon::Rematch, say!(again), ExerciseCommand::Restart));
    let mut tools = vec![tool(Icon::Close, say!(leave), Navigate::To(Screen::Puzzles))];
    if is_solved {
        tools.push(restart.when(best < MOST_STARS, loud));
        if let PuzzleId::Daily(day) = *id {
            tools.extend(daily::sharing(view, day).map(|line| tool(Icon::Share, say!(share), line)));
        }
        tools.push(onward(view, *id).when(best == MOST_STARS, loud));
    } else {
        let can_help = solving.as_ref().is_some_and(|solving| solving.hints < MOST_HINTS);
        tools.extend([
            enabled_if(has_moved, tool(Icon::Undo, say!(undo), ExerciseCommand::Undo)),
            restart.when(verdict == Some(Verdict::Missed), loud),
            exercise::hint_tool(say!(hint), can_help),
        ]);
    }
    let (headline, takes_moves) = (if is_solved { say!(solved) } else { name }, solving.is_some());
    let detail = progress.map_or(place.clone(), |second| say!(two_facts, first = place, second));
    let panel = exercise::panel(view, say!(puzzles), words.unwrap_or(say!(puzzle_being_made)), false);
    let (stars, width) = if is_solved { (open.stars(), 108.0) } else { (best, 54.0) };
    let badge = stars::in_words(stars).map(|name| stars::in_a_row(stars, width).named(name).role(Role::Text));
    exercise::screen::<OpenPuzzle>(view, Panel { headline, detail, badge, tools, takes_moves, ..panel })
        .on_key(Stroke::Undo, ExerciseCommand::Undo)
        .on_key(Stroke::Letter('h'), ExerciseCommand::Hint)
}

/// What is said after a solution: an earlier one that was better, the streak, and when the next day's puzzle comes.
fn afterwords(view: &View, open: &OpenPuzzle, best: u8) -> Vec<Phrase> {
    let today = view.get::<Calendar>().today;
    let better = (best > open.stars()).then(|| say!(puzzle_best_stars, stars = best));
    let tomorrow = (open.id == PuzzleId::Daily(today)).then(|| view.get::<UntilMidnight>().words());
    [better, open.streak(view.get(), today), tomorrow].into_iter().flatten().collect()
}

fn onward(view: &View, id: PuzzleId) -> Element {
    match next_unsolved(id, view.get(), view.get::<Calendar>().today) {
        Some(next) => tool(Icon::Next, say!(next_puzzle), next.opener()),
        None => tool(Icon::Timer, say!(rush), rush::resumer()),
    }
}
