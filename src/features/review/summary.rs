//! The sheet that a review opens with: where one seat lost its moves, and what to do about it.

use bevy::prelude::*;
use halma_coach::{Habit, Phase, Summary};
use halma_text::{Phrase, say};

use super::{
    analysis::{Analysis, Findings},
    bookmark,
    stepping::{Review, ReviewCommand},
};
use crate::{
    board::diagram::piece,
    game::{exercise::StartExercise, words},
    ui::{
        Element, Icon, Navigate, Screen, View,
        dialog::{closing, sheet_aside},
        element::{column, icon, label, paragraph, row, spacer},
        theme::{GOLD, INK, MUTED, RADIUS, RAISED, TAP, WELL},
        widgets::{aside, button, enabled_if, field, main_button, quiet_icon_button, steady_meter},
    },
};

pub(super) fn describe(view: &View) -> Option<Element> {
    let (review, analysis) = (view.find::<Review>()?, view.get::<Analysis>());
    let (findings, share) = (analysis.findings(review), analysis.share_done(review));
    let progress =
        (share < 1.0).then(|| label(say!(analysing_share, percent = (100.0 * share) as u32), 13.0).ink(GOLD));
    let close = quiet_icon_button(Icon::Close, say!(close), Navigate::Close);
    let title = row(8.0)
        .children([label(say!(summary), 22.0).bold(), spacer()])
        .children(progress)
        .child(close)
        .within(if view.viewport().is_tiny() { 212.0 } else { 240.0 });
    let (you, colour) = words::who(&review.whole, review.reviewed_seat);
    let retry = StartExercise(Screen::Retry, bookmark::key(review));
    let retry = main_button(Icon::Rematch, say!(retry_mistakes, you), retry);
    let has_mistakes = !findings.mistakes.is_empty();
    let ways_on = [
        enabled_if(has_mistakes && share >= 1.0, retry),
        button(Some(Icon::Chart), say!(step_through), Navigate::Close)
            .preferred(!has_mistakes || share < 1.0),
    ];
    let verdict = match findings.summary.costliest_habit() {
        Some((habit, lost)) => advice(habit, lost),
        None if share < 1.0 => aside(say!(analysing)),
        None if has_mistakes => aside(say!(habit_none)),
        None => aside(say!(no_mistakes)),
    };
    // With room kept for them, results do not move the buttons as they come.
    let room = px(if view.viewport().is_low() { 0.0 } else { 146.0 });
    let highlights = column(6.0)
        .style(|node| node.min_height = room)
        .children(longest_chain(review, findings))
        .child(verdict);
    let parts = [title].into_iter().chain(seat_choice(review)).chain([
        field(say!(moves_lost, you, colour), phases(&findings.summary)),
        highlights,
        column(8.0).children(ways_on),
    ]);
    Some(sheet_aside(view, parts))
}

/// A choice of the seat to review, if there are several.
fn seat_choice(review: &Review) -> Option<Element> {
    let option = |seat| {
        let (name, chosen) = (words::short_name(&review.whole, seat), seat == review.reviewed_seat);
        let face = row(6.0).centred().height(px(TAP)).padding(8.0, 0.0).fill(RAISED, RADIUS).stretch();
        face.children([piece(review.layout, seat, 20.0), label(name.clone(), 14.0).bold()])
            .outlined(if chosen { INK } else { RAISED }, 2.0)
            .on_tap(name, ReviewCommand::ReviewSeat(seat))
            .id(format!("read_for/{seat}"))
            .chosen(chosen)
    };
    (review.reviewable_seats().count() > 1)
        .then(|| row(5.0).wrapping().children(review.reviewable_seats().map(option)))
}

fn phases(summary: &Summary) -> Element {
    let names = [say!(phase_opening), say!(phase_middle), say!(phase_finish)];
    let losses = Phase::ALL.map(|phase| summary.lost(phase) as f32 / 100.0);
    let most = losses.into_iter().fold(0.0, f32::max);
    let tile = |(name, loss): (Phrase, f32)| {
        let ink = if loss > 0.0 && loss == most { GOLD } else { MUTED };
        let parts = [
            label(name, 12.5).ink(MUTED).within(72.0),
            label(say!(moves_lost_figure, loss), 22.0).bold().ink(ink),
            steady_meter(loss / most.max(1.0), ink, 4.0).fill(RAISED, 4.0),
        ];
        column(3.0).grow().padding(10.0, 8.0).fill(WELL, RADIUS).children(parts)
    };
    row(6.0).children(names.into_iter().zip(losses).map(tile))
}

fn longest_chain(review: &Review, findings: &Findings) -> Option<Element> {
    let (index, hops) = findings.summary.longest_chain()?;
    let turns = findings.turns[index];
    let words = say!(longest_chain, hops = say!(hops, hops), round = review.round(turns));
    let action = closing(ReviewCommand::Seek(turns + 1));
    Some(
        line(column(0.0).child(paragraph(words.clone(), 14.0)))
            .on_tap(words, action)
            .id("longest_chain".into()),
    )
}

fn line(words: Element) -> Element {
    let line = row(8.0).padding(12.0, 7.0).style(|node| node.min_height = px(TAP)).fill(RAISED, RADIUS);
    line.children([words.grow(), icon(Icon::Next, 18.0).ink(MUTED)])
}

fn advice(habit: Habit, lost: u32) -> Element {
    let loss = lost as f32 / 100.0;
    let (finding, advice, lesson, title) = match habit {
        Habit::Ladders => {
            (say!(habit_ladders, loss), say!(habit_ladders_advice), "ladder", say!(lesson_ladder_title))
        }
        Habit::Gifts => (say!(habit_gifts, loss), say!(habit_gifts_advice), "gift", say!(lesson_gift_title)),
        Habit::Stragglers => (
            say!(habit_stragglers, loss),
            say!(habit_stragglers_advice),
            "straggler",
            say!(lesson_straggler_title),
        ),
        Habit::TargetOrder => {
            (say!(habit_target, loss), say!(habit_target_advice), "target", say!(lesson_target_title))
        }
        Habit::Chains => {
            (say!(habit_chains, loss), say!(habit_chains_advice), "chain", say!(lesson_chain_title))
        }
    };
    let offer = say!(lesson_for_habit, title);
    let words = [
        paragraph(finding, 15.0).bold(),
        paragraph(advice, 13.0).ink(MUTED),
        paragraph(offer.clone(), 13.0).bold().ink(GOLD),
    ];
    line(column(3.0).children(words)).on_tap(offer, StartExercise(Screen::Lesson, lesson.to_owned()))
}
