//! The course: a card for each series, with a tile for each of its puzzles.

use std::ops::Range;

use halma_puzzles::course;
use halma_text::{names, say};

use super::{
    id::{PuzzleId, aim_name, series},
    progress::PuzzleProgress,
    stars,
};
use crate::ui::{
    Element, View,
    element::{column, grid, paragraph},
    theme::{BODY, CHOSEN, MUTED, SMALL, WASH},
    widgets::{aside, card, heading},
};

pub(super) fn describe(view: &View) -> Element {
    let columns = if view.viewport().size.x < 680.0 { 1 } else { 2 };
    let mut all: Vec<_> = series().collect();
    // Each kind of puzzle on both boards, before the next kind.
    let kinds = all.len() / 2;
    all.sort_by_key(|run| run.start / run.len() % kinds);
    let cards = grid(columns, 8.0).children(all.into_iter().map(|run| series_card(view, run)));
    column(8.0).children([heading(say!(puzzle_course)), aside(say!(puzzle_course_blurb)), cards])
}

fn series_card(view: &View, run: Range<usize>) -> Element {
    let stars_of = |index| view.get::<PuzzleProgress>().of(PuzzleId::Course(index)).stars();
    let first = course()[run.start].puzzle();
    let (aim, game) = (aim_name(first.aim()), names::family(first.position().variant().family()));
    let progress = say!(
        puzzles_solved,
        solved = run.clone().filter(|&index| stars_of(index) > 0).count(),
        count = run.len()
    );
    let words = [
        paragraph(aim.clone(), BODY).bold(),
        paragraph(say!(two_facts, first = game.clone(), second = progress), SMALL).ink(MUTED),
    ];
    let tile = |index: usize| {
        let (number, stars) = (index - run.start + 1, stars_of(index));
        let face = stars::tile(number, stars, if stars > 0 { CHOSEN } else { WASH });
        let name = stars::tile_name(say!(puzzle_name, aim = aim.clone(), game = game.clone(), number), stars);
        face.on_tap(name, PuzzleId::Course(index).opener()).id(format!("puzzle/{}", course()[index].id()))
    };
    let tiles = grid(if view.viewport().is_tiny() { 4 } else { 6 }, 4.0).children(run.clone().map(tile));
    card(8.0).children([column(1.0).children(words), tiles])
}
