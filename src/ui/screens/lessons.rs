//! Practice: the list of lessons, and the solo crossings.

use bevy::prelude::*;
use halma_rules::{Position, Variant};

use crate::{
    game::{par, words},
    learning::{LESSONS, Lesson, Progress},
    ui::{
        Action,
        element::{Element, column, grid, icon, label, paragraph, row},
        icon::Icon,
        render::{Canvas, Layer},
        theme::{CARD, GOLD, MUTED, RADIUS, WELL},
        widgets::{aside, golden, heading, miniature, titled_page, top_bar},
    },
    viewport::Viewport,
};

pub(super) fn describe(mut canvas: ResMut<Canvas>, viewport: Res<Viewport>, progress: Res<Progress>) {
    let columns = if viewport.is_narrow() { 1 } else { 2 };
    let lessons = LESSONS
        .iter()
        .enumerate()
        .map(|(index, lesson)| lesson_line(index, lesson, progress.lessons_done.contains(&lesson.id)));
    let crossings =
        [Variant::Star2, Variant::Halma8].map(|variant| crossing(variant, progress.best_crossing(variant)));
    let content = column(22.0).children([
        column(8.0).children([heading("Lessons"), grid(columns, 8.0).children(lessons)]),
        column(8.0).children([
            heading("Solo crossing"),
            aside("Take one army across in as few moves as you can. Par is the shortest crossing known."),
            grid(columns, 8.0).children(crossings),
        ]),
    ]);
    canvas.show(Layer::Screen, "lessons", titled_page(&viewport, top_bar("Practise"), content));
}

fn tile(emblem: Element, title: &str, detail: String) -> Element {
    let words =
        column(1.0).grow().children([paragraph(title, 16.0).bold(), paragraph(detail, 13.0).ink(MUTED)]);
    row(12.0).padding(12.0, 9.0).fill(CARD, RADIUS).children([emblem, words])
}

fn lesson_line(index: usize, lesson: &Lesson, done: bool) -> Element {
    let disc = row(0.0).centred().width(px(34)).height(px(34));
    let emblem = if done {
        golden(disc.child(icon(Icon::Check, 18.0)))
    } else {
        disc.fill(WELL, RADIUS).child(label((index + 1).to_string(), 15.0).bold().ink(GOLD))
    };
    let detail = if done { format!("{} · done", lesson.summary) } else { lesson.summary.clone() };
    tile(emblem, &lesson.title, detail).on_tap(&lesson.title, Action::StartLesson(index))
}

fn crossing(variant: Variant, best: Option<u32>) -> Element {
    let best = best.map_or("not crossed yet".to_owned(), |moves| format!("your best {moves}"));
    let (name, detail) =
        (words::game_name(variant), format!("Par {} · {best}", par(variant).unwrap_or_default()));
    tile(miniature(&Position::solo(variant), 84.0), name, detail)
        .on_tap(format!("Solo crossing: {name}"), Action::StartCrossing(variant))
}
