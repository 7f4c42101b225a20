//! What the analysis says of the position that is shown, in words and on the board.

use bevy::prelude::*;
use halma_text::{Phrase, say};

use super::{
    analysis::{Analysis, Mistake, Standing, analyse},
    stepping::Review,
};
use crate::{
    board::{self, BoardModel},
    game::{Demonstration, presentation, race::par, words},
    services::{frames::Step, speech::Announcement},
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Review), board::clear);
    app.add_systems(Update, show.after(analyse).in_set(Step::React).run_if(in_state(Screen::Review)));
}

pub(super) fn comment(review: &Review, analysis: &Analysis) -> Phrase {
    let game = &review.whole;
    if let Some(reason) = words::reason(game).filter(|_| review.shows_the_end()) {
        return reason;
    }
    if let Some(mistake) = analysis.mistake_shown(review) {
        let first = say!(review_better, better = words::ends(game.variant(), mistake.advice.good));
        let advice =
            mistake.advice.why(game).map_or(first.clone(), |second| say!(two_sentences, first, second));
        return say!(two_sentences, first = what_was_lost(review, mistake), second = advice);
    }
    let Some(Standing { lead, leader }) = analysis.standing(review, review.shown) else {
        return say!(analysing);
    };
    let (margin, (you, colour)) = (lead.abs(), words::who(game, leader));
    match par(game.ruleset()) {
        None if game.position().is_solo() => say!(review_no_par),
        Some(par) if game.position().is_solo() => {
            say!(review_forecast, moves = (par as f32 - lead).round() as u32, par)
        }
        _ if margin < 0.25 => say!(review_level),
        _ if you => say!(review_you_lead, margin),
        _ if lead > 0.0 => say!(review_ahead, colour, margin),
        _ if game.you().is_some() => say!(review_ahead_of_you, colour, margin),
        _ => say!(review_ahead_of, colour, margin, behind = words::full_name(game, review.reviewed_seat)),
    }
}

/// What was played, and what it lost.
pub(super) fn what_was_lost(review: &Review, &Mistake { turns, loss, .. }: &Mistake) -> Phrase {
    let (game, turn) = (&review.whole, review.whole.game().turns()[turns]);
    let (you, colour) = words::who(game, turn.seat);
    say!(review_mistake, you, colour, played = words::ends(game.variant(), turn.mv), loss)
}

fn show(
    mut commands: Commands,
    (review, analysis, demonstration): (Res<Review>, Res<Analysis>, Res<Demonstration>),
    shown: Option<Res<BoardModel>>,
    mut drawn: Local<Option<usize>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let mistake = analysis.mistake_shown(&review);
    let turns = mistake.map(|mistake| mistake.turns);
    let is_stale =
        std::mem::replace(&mut *drawn, turns) != turns || review.is_changed() || demonstration.is_changed();
    if !is_stale && shown.is_some() {
        return;
    }
    if let Some(model) = demonstration.model() {
        return commands.insert_resource(model);
    }
    let earlier = (0..review.shown).rev().take(2 * review.whole.seats().count());
    let mut model = presentation::still(&review.whole, review.position());
    model.trails = presentation::trails(earlier.filter_map(|turns| review.turn(turns)));
    if let Some(mistake) = mistake {
        mistake.advice.draw_on(&mut model, &review.whole, review.position());
    }
    commands.insert_resource(model);
    announcements.write(Announcement(comment(&review, &analysis)));
}
