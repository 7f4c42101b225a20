//! Practice: short lessons on the real board, and the solo crossing against par.

mod bookmark;
mod course;
mod crossing;
mod lesson_screen;
mod open_lesson;
mod practice_screen;
mod progress;

use bevy::prelude::*;

pub(crate) use self::open_lesson::OpenLesson;
use crate::{
    game::exercise,
    services::speech::Note,
    ui::{AddViews, Screen, Slot},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Screen::Practice, practice_screen::describe);
    exercise::add::<OpenLesson>(app, lesson_screen::describe);
    app.add_systems(OnEnter(Screen::Lesson), |mut note: ResMut<Note>| note.0 = None);
    app.fill_slot(Slot::LessonOffer, practice_screen::offer).fill_slot(Slot::BestCrossing, crossing::best);
    app.add_plugins((progress::plugin, crossing::plugin));
}
