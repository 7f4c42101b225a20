//! The panel of a lesson: what to do, and the way on or out.

use bevy::prelude::*;

use super::{Panel, Room};
use crate::{
    Screen,
    learning::{LESSONS, Tutor},
    ui::{
        Action,
        element::paragraph,
        icon::Icon,
        theme::{CARD, GOLD},
        widgets::{card, enabled_if, golden, tool},
    },
};

pub(super) fn panel(index: usize, tutor: &Tutor, room: Room) -> Panel {
    let (lesson, count) = (&LESSONS[index], LESSONS.len());
    let done = tutor.is_done(lesson);
    let words = |size| {
        card(0.0).outlined(if done { GOLD } else { CARD }, 1.0).child(paragraph(tutor.words(lesson), size))
    };
    let body = match room {
        Room::Beside(size) if size.y > 250.0 => words(17.0),
        Room::Beside(_) => words(14.0).padding(12.0, 8.0),
        Room::Below { .. } => words(14.5).padding(14.0, 0.0).centred().height(px(104)),
    };
    let onward = match (index + 1 < count, done) {
        (true, _) => {
            tool(Icon::Next, if done { "Next lesson" } else { "Skip" }, Action::StartLesson(index + 1))
        }
        (false, _) => tool(Icon::Play, "Play a game", Action::GoTo(Screen::Title)),
    };
    Panel {
        title: "Lessons".to_owned(),
        badge: None,
        choosers: Vec::new(),
        headline: lesson.title.clone(),
        detail: format!("Lesson {} of {count}{}", index + 1, if done { " · done" } else { "" }),
        body,
        tools: vec![
            tool(Icon::Close, "Leave", Action::GoTo(Screen::Lessons)),
            enabled_if(!done, tool(Icon::Hint, "Show me", Action::ShowMe)),
            onward.when(done, golden),
        ],
    }
}
