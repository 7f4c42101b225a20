//! The panel of a lesson: what to do, and the way on or out.

use bevy::prelude::*;
use halma_text::{Phrase, say};

use super::{course::LESSONS, open_lesson::OpenLesson, progress::Progress};
use crate::{
    board::{PanelSpace, panel::Panel},
    game::exercise,
    ui::{
        Behind, Element, Icon, Navigate, Screen, View,
        element::{column, icon, label, paragraph, row},
        pages::page,
        theme::{ACCENT, BODY, MUTED, RADIUS, SMALL, WASH},
        widgets::{loud, tool},
    },
};

pub(super) fn describe(view: &View) -> Element {
    let open = view.get::<OpenLesson>();
    let (number, count, done) = (open.index + 1, LESSONS.len(), open.is_done());
    let behind = view.get::<Behind>().0;
    let onward = |words| exercise::next_tool(words, number, LESSONS[number].opener());
    let onward = match (number < count, done) {
        (true, true) => onward(say!(next_lesson)),
        (true, false) => onward(say!(skip)),
        (false, _) if behind == Screen::Review => tool(Icon::Chart, say!(review), Navigate::Back),
        (false, _) => tool(Icon::Play, say!(play_a_game), Navigate::To(Screen::Title)),
    };
    let place = say!(lesson_number, number, count);
    let detail = if done { say!(two_facts, first = place, second = say!(done)) } else { place };
    let way_out = match behind {
        Screen::Review | Screen::Scores => Navigate::Back,
        _ => Navigate::To(Screen::Practice),
    };
    let leave = tool(Icon::Close, say!(leave), way_out);
    let tools = vec![leave, exercise::hint_tool(say!(show_me), !done), onward.when(done, loud)];
    let panel = exercise::panel(view, say!(lessons), open.words(), done);
    let headline = open.lesson().title.clone();
    let list = PanelSpace::of(view).is_ample().then(|| course(view, open.index));
    exercise::screen::<OpenLesson>(view, Panel { list, headline, detail, tools, ..panel })
}

/// All the lessons, with the open one lit and a tick on each that is done.
fn course(view: &View, open: usize) -> Element {
    let done = &view.get::<Progress>().lessons_done;
    let steps = LESSONS.iter().enumerate().map(|(index, lesson)| {
        let sign = match done.contains(&lesson.id) {
            true => icon(Icon::Check, 16.0).ink(ACCENT),
            false => label(Phrase::verbatim(index + 1), SMALL).ink(MUTED),
        };
        let title = column(0.0).grow().child(paragraph(lesson.title.clone(), BODY));
        let step =
            row(10.0).at_least(38.0).padding(8.0, 4.0).child(row(0.0).width(px(20)).centred().child(sign));
        if index == open { step.child(title).fill(WASH, RADIUS) } else { step.child(title.ink(MUTED)) }
    });
    // The headline says which lesson this is.
    page(column(0.0).children(steps).style(|node| node.margin.bottom = auto())).boxed().unspoken()
}
