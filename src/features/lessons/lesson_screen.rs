//! The panel of a lesson: what to do, and the way on or out.

use halma_text::{Phrase, say};

use super::{
    course::LESSONS,
    teaching::{LessonCommand, OpenLesson},
};
use crate::{
    board::panel::{self, Panel, TASK_HEIGHT},
    game::{StartLesson, menu},
    ui::{
        Dialog, Element, Icon, Navigate, Screen, View,
        touchable::Stroke,
        widgets::{enabled_if, golden, tool},
    },
};

pub(super) const MENU: Dialog = Dialog("lesson menu");

pub(super) fn describe(view: &View) -> Element {
    let open = view.get::<OpenLesson>();
    let (number, count, done) = (open.index + 1, LESSONS.len(), open.is_done());
    // With the lesson in its id, a double tap does not skip the next one too.
    let onward = |words: Phrase| {
        let id = format!("{}/{number}", words.id());
        tool(Icon::Next, words, StartLesson(&LESSONS[number].id)).id(id)
    };
    let onward = match (number < count, done) {
        (true, true) => onward(say!(next_lesson)),
        (true, false) => onward(say!(skip)),
        (false, _) => tool(Icon::Play, say!(play_a_game), Navigate::To(Screen::Title)),
    };
    let place = say!(lesson_number, number, count);
    let panel = Panel {
        title: say!(lessons),
        badge: None,
        choosers: Vec::new(),
        about: None,
        headline: open.lesson().title.clone(),
        detail: if done { say!(two_facts, first = place, second = say!(done)) } else { place },
        body: panel::task(view, open.words(), done),
        footnote: None,
        body_height: TASK_HEIGHT,
        controls: Vec::new(),
        standing_note: None,
        tools: vec![
            tool(Icon::Close, say!(leave), Navigate::To(Screen::Practice)),
            enabled_if(!done, tool(Icon::Hint, say!(show_me), LessonCommand::ShowMe)),
            onward.when(done, golden),
        ],
        takes_moves: true,
    };
    panel::around_board(view, panel, MENU).on_key(Stroke::Letter('b'), LessonCommand::ReadBoard)
}

pub(super) fn menu(view: &View) -> Option<Element> {
    Some(menu::describe(view, view.find::<OpenLesson>()?.game.variant(), None, Vec::new()))
}
