//! The sheet on which a move is marked, commented on, promoted or deleted, and a game gets its title and star.

use std::sync::Arc;

use bevy::prelude::*;
use halma_rules::{MoveMark, Node, Record};
use halma_text::{Phrase, say};

use super::{continuations, editing::Edit, stepping::Review};
use crate::{
    game::words,
    ui::{
        Action, AskText, Dialog, Element, Icon, TextKind, View,
        dialog::{closing, titled},
        element::{column, icon, label, paragraph, row},
        theme::{BODY, CHOSEN, MUTED, RADIUS, TAP, WASH},
        widgets::{aside, entry, list, switch},
    },
};

pub(super) const NOTES: Dialog = Dialog("notes");

const LONGEST_COMMENT: usize = 2000;
const LONGEST_TITLE: usize = 60;

/// The marks that the keys `!` and `?` go through.
pub(super) const PRAISE: [MoveMark; 3] = [MoveMark::Good, MoveMark::Brilliant, MoveMark::Interesting];
pub(super) const BLAME: [MoveMark; 3] = [MoveMark::Mistake, MoveMark::Blunder, MoveMark::Doubtful];

pub(super) fn mark_name(mark: MoveMark) -> Phrase {
    match mark {
        MoveMark::Good => say!(mark_good),
        MoveMark::Mistake => say!(mark_mistake),
        MoveMark::Brilliant => say!(mark_brilliant),
        MoveMark::Blunder => say!(mark_blunder),
        MoveMark::Interesting => say!(mark_interesting),
        MoveMark::Doubtful => say!(mark_doubtful),
    }
}

/// Gives the move shown the next of these marks, or none after the last.
pub(super) fn next_mark(review: &Review, marks: [MoveMark; 3]) -> Edit {
    let place = marks.iter().position(|&mark| Some(mark) == review.study.mark(review.shown));
    Edit::Mark(marks.get(place.map_or(0, |place| place + 1)).copied())
}

/// Asks for a text of at most `most` characters. One that came longer from a file may stay as long.
fn asking(title: Phrase, text: String, kind: TextKind, most: usize, edit: fn(&str) -> Edit) -> AskText {
    let most = most.max(text.chars().count());
    let accept = move |typed: &str| match typed.trim().chars().count() {
        length if length > most => Err(say!(text_too_long, most, length)),
        _ => Ok(edit(typed.trim()).into()),
    };
    AskText { title, text, kind, accept: Arc::new(accept) }
}

pub(super) fn asking_comment(review: &Review) -> AskText {
    let (title, text) = (say!(comment_question, most = LONGEST_COMMENT), review.study.comment(review.shown));
    asking(title, text, TextKind::Prose, LONGEST_COMMENT, |text| Edit::Comment(text.to_owned()))
}

fn marks(review: &Review) -> Element {
    let present = review.study.mark(review.shown);
    let option = |mark: MoveMark| {
        let is_chosen = present == Some(mark);
        let face =
            row(0.0).centred().grow().height(px(TAP)).fill(if is_chosen { CHOSEN } else { WASH }, RADIUS);
        face.child(label(Phrase::verbatim(mark.symbol()), BODY).bold())
            .on_tap(mark_name(mark), Edit::Mark((!is_chosen).then_some(mark)))
            .chosen(is_chosen)
    };
    let options = row(0.0).style(|node| node.column_gap = percent(1.0));
    let options = options.children(PRAISE.into_iter().chain(BLAME).map(option));
    column(6.0).children([options, aside(present.map_or(say!(mark_none), mark_name))])
}

/// A row that does something, with any text of the player's under its name.
fn offer(symbol: Icon, name: Phrase, text: &str, action: impl Into<Action>) -> Element {
    let text = (!text.is_empty()).then(|| aside(words::free_text(text, LONGEST_COMMENT as f32)));
    let words = column(1.0).grow().child(paragraph(name.clone(), BODY)).children(text);
    entry().children([icon(symbol, 20.0).ink(MUTED), words]).on_tap(name, action)
}

pub(super) fn describe(view: &View) -> Option<Element> {
    let review = view.find::<Review>()?;
    let (study, node) = (&review.study, review.shown);
    let title = review.whole.notes().title().unwrap_or_default();
    let asking_title = asking(say!(game_title), title.to_owned(), TextKind::Short, LONGEST_TITLE, |title| {
        Edit::Title(Record::as_tag(title))
    });
    let rows = [
        Some(offer(Icon::Comment, say!(comment), &study.comment(node), asking_comment(review))),
        study
            .can_promote(node)
            .then(|| offer(Icon::Promote, say!(promote_variation), "", closing(Edit::Promote))),
        review
            .is_off_the_game()
            .then(|| offer(Icon::Trash, say!(delete_variation), "", closing(Edit::Delete))),
        Some(offer(Icon::Pencil, say!(game_title), title, asking_title)),
        Some(switch(say!(starred), review.is_starred, Edit::Star(!review.is_starred))),
    ];
    let body = column(8.0).children((node != Node::START).then(|| marks(review)));
    let body = body.child(list(rows.into_iter().flatten())).children(continuations::all(review));
    let subject = study.mv(node).map(|mv| words::ends(review.whole.variant(), mv));
    Some(titled(view, Phrase::facts([say!(notes)].into_iter().chain(subject))?, body))
}
