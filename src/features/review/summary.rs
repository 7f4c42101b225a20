//! The sheet that a review opens with: where one seat lost its moves, and what to do about it.

use bevy::prelude::*;
use halma_coach::{Phase, Summary};
use halma_rules::Seat;
use halma_text::{Phrase, say};

use super::{
    analysis::{Analysis, Findings, analyse},
    bookmark,
    losses::{HabitAdvice, leading_on, meters, phase_names, phase_tiles},
    mistakes::chips,
    stepping::{Review, ReviewCommand, SUMMARY},
};
use crate::{
    board::diagram::piece,
    game::{exercise::StartExercise, words},
    services::{frames::Step, speech::Announcement},
    ui::{
        Dialog, Element, Icon, Navigate, Screen, View,
        dialog::{Head, closing, sheet_aside, titled_sheet},
        element::{column, label, paragraph, row},
        theme::{BODY, CHOSEN, ROUND, SMALL, TAP, WASH},
        widgets::{aside, button, enabled_if, field, main_button},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_out.after(analyse).in_set(Step::React).run_if(in_state(Screen::Review)));
}

pub(super) fn describe(view: &View) -> Option<Element> {
    let (review, analysis) = (view.find::<Review>()?, view.get::<Analysis>());
    let (findings, share) = (analysis.findings(review), analysis.share_done(review));
    let title =
        if share < 1.0 { say!(analysing_share, percent = (100.0 * share) as u32) } else { say!(summary) };
    let (you, colour) = words::who(&review.whole, review.reviewed_seat);
    let retry = StartExercise(Screen::Retry, bookmark::key(review));
    let retry = main_button(Icon::Rematch, say!(retry_mistakes, you), retry);
    let has_mistakes = !findings.mistakes.is_empty();
    let ways_on = [
        enabled_if(has_mistakes && share >= 1.0, retry),
        button(Some(Icon::Chart), say!(step_through), Navigate::Close)
            .preferred(!has_mistakes || share < 1.0),
    ];
    let verdict = match habit_advice(&findings.summary) {
        Some(advice) => advice.describe(),
        None if share < 1.0 => aside(say!(analysing)),
        None => paragraph(no_habit(findings), BODY),
    };
    // With room kept for them, results do not move the buttons as they come.
    let room = px(if view.viewport().size.y < 700.0 { 0.0 } else { 116.0 });
    let verdict = column(0.0).child(verdict).style(|node| node.min_height = room);
    let chain = longest_chain(review, findings).unwrap_or_else(|| row(0.0).height(px(TAP + 4.0)));
    let rounds = (has_mistakes || share < 1.0)
        .then(|| field(say!(costliest_rounds), chips(review, analysis, view.viewport().size.x >= 360.0)));
    let losses = losses(&findings.summary);
    let phases = field(say!(moves_lost, you, colour), phase_tiles(losses, share >= 1.0, meters(losses)));
    let ways_on = row(8.0).wrapping().children(ways_on.map(Element::stretch));
    let mut parts: Vec<_> = [phases].into_iter().chain(rounds).chain([chain, ways_on]).collect();
    // Where the sheet scrolls, the advice would push the rounds and the ways on out of sight.
    let place = match view.viewport() {
        viewport if viewport.is_short() => parts.len(),
        viewport if viewport.size.y < 620.0 => parts.len() - 1,
        _ => 0,
    };
    parts.insert(place, verdict);
    let parts = seat_choice(review).into_iter().chain(parts);
    // Above this sheet, a phone would have room for only a stamp of the board.
    Some(if view.viewport().is_wide() {
        sheet_aside(view, Head::Title(title), parts)
    } else {
        titled_sheet(view, title, parts)
    })
}

/// A choice of the seat to review, if there are several.
fn seat_choice(review: &Review) -> Option<Element> {
    let option = |seat| {
        let (name, chosen) = (words::short_name(&review.whole, seat), seat == review.reviewed_seat);
        let face = row(6.0)
            .centred()
            .height(px(TAP))
            .padding(8.0, 0.0)
            .fill(if chosen { CHOSEN } else { WASH }, ROUND)
            .stretch();
        face.children([piece(review.layout, seat, 20.0), label(name.clone(), SMALL).bold()])
            .on_tap(name, ReviewCommand::ReviewSeat(seat))
            .id(format!("read_for/{seat}"))
            .chosen(chosen)
    };
    (review.reviewable_seats().count() > 1).then(|| {
        row(5.0).wrapping().radio_group(say!(players_caption)).children(review.reviewable_seats().map(option))
    })
}

fn losses(summary: &Summary) -> [f32; Phase::ALL.len()] {
    Phase::ALL.map(|phase| summary.lost(phase) as f32 / 100.0)
}

fn habit_advice(summary: &Summary) -> Option<HabitAdvice> {
    summary.costliest_habit().map(|(habit, lost)| HabitAdvice::of(habit, lost as f32 / 100.0))
}

fn longest_chain(review: &Review, findings: &Findings) -> Option<Element> {
    let (index, hops) = findings.summary.longest_chain()?;
    let turns = findings.turns[index];
    let words = say!(longest_chain, hops = say!(hops, hops), round = review.round(turns));
    let action = closing(ReviewCommand::Seek(turns + 1));
    Some(
        leading_on(column(0.0).child(paragraph(words.clone(), SMALL)))
            .on_tap(words, action)
            .id("longest_chain".into()),
    )
}

fn no_habit(findings: &Findings) -> Phrase {
    if findings.mistakes.is_empty() { say!(no_mistakes) } else { say!(habit_none) }
}

/// Reads the results out when they arrive in the open sheet, and when another seat is chosen there.
fn read_out(
    (review, analysis, dialog): (Res<Review>, Res<Analysis>, Res<State<Dialog>>),
    mut shown: Local<Option<(Seat, bool)>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let is_analysed = analysis.share_done(&review) >= 1.0;
    let now = (*dialog == SUMMARY).then_some((review.reviewed_seat, is_analysed));
    let before = std::mem::replace(&mut *shown, now);
    if !is_analysed || before.zip(now).is_none_or(|(before, now)| before == now) {
        return;
    }
    let (findings, (you, colour)) =
        (analysis.findings(&review), words::who(&review.whole, review.reviewed_seat));
    let figures = phase_names()
        .into_iter()
        .zip(losses(&findings.summary))
        .map(|(group, loss)| say!(option, group, option = say!(moves_lost_figure, loss)));
    let verdict = match habit_advice(&findings.summary) {
        Some(HabitAdvice { finding, advice, .. }) => vec![finding, advice],
        None => vec![no_habit(findings)],
    };
    let all = [say!(moves_lost, you, colour)].into_iter().chain(figures).chain(verdict);
    announcements.write_batch(Phrase::sentences(all.map(|words| say!(sentence, words))).map(Announcement));
}
