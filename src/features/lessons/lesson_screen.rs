//! The panel of a lesson: what to do, and the way on or out.

use halma_text::say;

use super::{course::LESSONS, open_lesson::OpenLesson};
use crate::{
    board::panel::Panel,
    game::exercise,
    ui::{
        Behind, Element, Icon, Navigate, Screen, View,
        widgets::{loud, tool},
    },
};

pub(super) fn describe(view: &View) -> Element {
    let open = view.get::<OpenLesson>();
    let (number, count, done) = (open.index + 1, LESSONS.len(), open.is_done());
    let is_from_review = view.get::<Behind>().0 == Screen::Review;
    let onward = |words| exercise::next_tool(words, number, LESSONS[number].opener());
    let onward = match (number < count, done) {
        (true, true) => onward(say!(next_lesson)),
        (true, false) => onward(say!(skip)),
        (false, _) if is_from_review => tool(Icon::Chart, say!(review), Navigate::Back),
        (false, _) => tool(Icon::Play, say!(play_a_game), Navigate::To(Screen::Title)),
    };
    let place = say!(lesson_number, number, count);
    let detail = if done { say!(two_facts, first = place, second = say!(done)) } else { place };
    let way_out = if is_from_review { Navigate::Back } else { Navigate::To(Screen::Practice) };
    let leave = tool(Icon::Close, say!(leave), way_out);
    let tools = vec![leave, exercise::hint_tool(say!(show_me), !done), onward.when(done, loud)];
    let panel = exercise::panel(view, say!(lessons), open.words(), done);
    let headline = open.lesson().title.clone();
    exercise::screen::<OpenLesson>(view, Panel { headline, detail, tools, ..panel })
}
