//! The panel of a puzzle: its task, the moves left, and the way on.

use halma_puzzles::{Verdict, course};
use halma_text::{Phrase, say};

use super::{
    calendar::Calendar,
    choice::{Choice, aim_name, series},
    daily,
    record::PuzzleRecord,
    sitting::Sitting,
    solving::{OpenPuzzle, PuzzleCommand, StartPuzzle},
};
use crate::{
    board::panel::{self, Panel, TASK_HEIGHT},
    game::{menu, words::date},
    ui::{
        Dialog, Element, Icon, Navigate, Screen, View,
        touchable::Stroke,
        widgets::{enabled_if, golden, tool},
    },
};

pub(super) const MENU: Dialog = Dialog("puzzle menu");

pub(super) fn describe(view: &View) -> Element {
    let OpenPuzzle { choice, sitting, .. } = view.get::<OpenPuzzle>();
    let verdict = sitting.as_ref().map(Sitting::verdict);
    let is_solved = verdict == Some(Verdict::Solved);
    let (name, place) = match *choice {
        Choice::Day(day) => (say!(daily_puzzle), date(day)),
        Choice::Exercise(index) => {
            let (run, exercise) =
                (series().find(|run| run.contains(&index)).unwrap_or_default(), &course()[index]);
            let place = say!(
                puzzle_place,
                number = index - run.start + 1,
                count = run.len(),
                grade = exercise.grade()
            );
            (aim_name(exercise.puzzle().aim()), place)
        }
    };
    let moves_left = sitting
        .as_ref()
        .filter(|sitting| verdict == Some(Verdict::Open) && sitting.puzzle.par() > 1)
        .map(|sitting| say!(moves_left, moves = sitting.puzzle.par() - sitting.moves.len()));
    let streak = view.get::<PuzzleRecord>().streak(view.get::<Calendar>().today);
    let streak =
        (is_solved && matches!(choice, Choice::Day(_)) && streak > 0).then(|| say!(streak_is, days = streak));
    let words =
        sitting.as_ref().and_then(|sitting| Phrase::sentences([sitting.words()].into_iter().chain(streak)));
    let has_moved = sitting.as_ref().is_some_and(|sitting| !sitting.moves.is_empty());
    let restart = enabled_if(has_moved, tool(Icon::Rematch, say!(again), PuzzleCommand::Restart));
    let mut tools = vec![tool(Icon::Close, say!(leave), Navigate::To(Screen::Puzzles))];
    if is_solved {
        tools.extend([restart].into_iter().chain(onward(view, *choice).map(golden)));
    } else {
        let can_help = sitting.as_ref().is_some_and(|sitting| sitting.hints < 2);
        tools.extend([
            enabled_if(has_moved, tool(Icon::Undo, say!(undo), PuzzleCommand::Undo)),
            restart.when(verdict == Some(Verdict::Missed), golden),
            enabled_if(can_help, tool(Icon::Hint, say!(hint), PuzzleCommand::Hint)),
        ]);
    }
    let panel = Panel {
        title: say!(puzzles),
        badge: None,
        choosers: Vec::new(),
        about: None,
        headline: if is_solved { say!(solved) } else { name },
        detail: moves_left.map_or(place.clone(), |second| say!(two_facts, first = place, second)),
        body: panel::task(view, words.unwrap_or(say!(puzzle_being_made)), is_solved),
        footnote: None,
        body_height: TASK_HEIGHT,
        controls: Vec::new(),
        standing_note: None,
        tools,
        takes_moves: sitting.is_some(),
    };
    panel::around_board(view, panel, MENU)
        .on_key(Stroke::Undo, PuzzleCommand::Undo)
        .on_key(Stroke::Letter('h'), PuzzleCommand::Hint)
        .on_key(Stroke::Letter('b'), PuzzleCommand::ReadBoard)
}

fn onward(view: &View, choice: Choice) -> Option<Element> {
    match choice {
        Choice::Day(day) => daily::sharing(view, day).map(|line| tool(Icon::Share, say!(share), line)),
        Choice::Exercise(index) => (index + 1 < course().len())
            .then(|| tool(Icon::Next, say!(next_puzzle), StartPuzzle(Choice::Exercise(index + 1)))),
    }
}

pub(super) fn menu(view: &View) -> Option<Element> {
    Some(menu::describe(view, view.find::<OpenPuzzle>()?.game()?.variant(), None, Vec::new()))
}
