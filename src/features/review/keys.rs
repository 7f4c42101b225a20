//! The keys of a review. While the board has the focus, the arrows, Home and End go to its cursor instead.

use bevy::prelude::*;
use halma_rules::Node;

use super::{
    editing::Edit,
    notes::{BLAME, PRAISE, asking_comment, next_mark},
    stepping::{Review, ReviewCommand},
};
use crate::ui::{Element, touchable::Stroke};

/// The move that stands this many places after the one shown, among those from the same position.
fn alternative(review: &Review, places: isize) -> Option<Node> {
    let all = review.study.children(review.study.parent(review.shown)?);
    let place = all.iter().position(|&node| node == review.shown).filter(|_| all.len() > 1)?;
    Some(all[(place as isize + places).rem_euclid(all.len() as isize) as usize])
}

/// The end of the variation that is shown, or of the game.
fn end(review: &Review) -> ReviewCommand {
    let line =
        std::iter::successors(Some(review.shown), |&node| review.study.children(node).first().copied());
    match review.is_off_the_game() {
        true => ReviewCommand::Show(line.last().unwrap_or_default()),
        false => ReviewCommand::Seek(review.length()),
    }
}

pub(super) fn add_to(mut screen: Element, review: &Review) -> Element {
    for down in [-1, 1] {
        if let Some(node) = alternative(review, down as isize) {
            screen = screen.on_key(Stroke::Arrow(ivec2(0, down)), ReviewCommand::Show(node));
        }
    }
    // At the start there is no move to mark, and `?` lists the keys as it does elsewhere.
    if review.shown != Node::START {
        screen = screen.on_key(Stroke::Letter('!'), next_mark(review, PRAISE));
        screen = screen.on_key(Stroke::Letter('?'), next_mark(review, BLAME));
    }
    screen
        .on_key(Stroke::Arrow(IVec2::NEG_X), ReviewCommand::Back)
        .on_key(Stroke::Arrow(IVec2::X), ReviewCommand::Next)
        .on_key(Stroke::Letter(','), ReviewCommand::Back)
        .on_key(Stroke::Letter('.'), ReviewCommand::Next)
        .on_key(Stroke::Home, ReviewCommand::Seek(0))
        .on_key(Stroke::End, end(review))
        .on_key(Stroke::Letter('g'), ReviewCommand::Seek(review.turns_shown()))
        .on_key(Stroke::Letter('b'), ReviewCommand::ReadBoard)
        .on_key(Stroke::Letter('c'), asking_comment(review))
        .on_key(Stroke::Letter('p'), Edit::Promote)
        .on_key(Stroke::Delete, Edit::Delete)
        .on_key(Stroke::Undo, Edit::Undo)
        .on_key(Stroke::Redo, Edit::Redo)
}
