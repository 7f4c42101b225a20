//! The panel of a puzzle: its task, the moves left, and the way on.

use halma_puzzles::{Verdict, course};
use halma_text::{Phrase, say};

use super::{
    calendar::Calendar,
    daily,
    id::{PuzzleId, aim_name, series},
    open_puzzle::OpenPuzzle,
    progress::PuzzleProgress,
    puzzle_game::PuzzleGame,
};
use crate::{
    board::panel::Panel,
    game::{
        exercise::{self, ExerciseCommand, MOST_HINTS},
        words::date,
    },
    ui::{
        Element, Icon, Navigate, Screen, View,
        touchable::Stroke,
        widgets::{enabled_if, loud, tool},
    },
};

pub(super) fn describe(view: &View) -> Element {
    let open @ OpenPuzzle { id, solving, .. } = view.get::<OpenPuzzle>();
    let verdict = solving.as_ref().map(PuzzleGame::verdict);
    let is_solved = verdict == Some(Verdict::Solved);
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
    let streak = open.streak(view.get::<PuzzleProgress>(), view.get::<Calendar>().today);
    let words =
        solving.as_ref().and_then(|solving| Phrase::sentences([solving.words()].into_iter().chain(streak)));
    let has_moved = solving.as_ref().is_some_and(|solving| solving.moves_made() > 0);
    let restart = enabled_if(has_moved, tool(Icon::Rematch, say!(again), ExerciseCommand::Restart));
    let mut tools = vec![tool(Icon::Close, say!(leave), Navigate::To(Screen::Puzzles))];
    if is_solved {
        tools.extend([restart].into_iter().chain(onward(view, *id).map(loud)));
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
    let panel = exercise::panel(view, say!(puzzles), words.unwrap_or(say!(puzzle_being_made)), is_solved);
    exercise::screen::<OpenPuzzle>(view, Panel { headline, detail, tools, takes_moves, ..panel })
        .on_key(Stroke::Undo, ExerciseCommand::Undo)
        .on_key(Stroke::Letter('h'), ExerciseCommand::Hint)
}

fn onward(view: &View, id: PuzzleId) -> Option<Element> {
    match id {
        PuzzleId::Daily(day) => daily::sharing(view, day).map(|line| tool(Icon::Share, say!(share), line)),
        PuzzleId::Course(index) => (index + 1 < course().len())
            .then(|| tool(Icon::Next, say!(next_puzzle), PuzzleId::Course(index + 1).opener())),
    }
}
