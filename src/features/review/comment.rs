//! What the coach says of the position that is shown, in words and on the board.

use bevy::prelude::*;
use halma_match::Match;
use halma_text::{Phrase, say};

use super::{
    analysis::{Analysis, Mistake, Standing, analyse},
    best_moves::{Ranking, deepen},
    judging::{Verdict, Verdicts},
    notes::mark_name,
    silence::Silence,
    stepping::Review,
};
use crate::{
    board::{self, BoardModel},
    game::{Advice, Demonstration, Guarded, presentation, race::par, words},
    services::{frames::Step, speech::Announcement},
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Review), board::clear);
    let draw = (show.after(analyse), show_best_moves.after(deepen)).chain().in_set(Step::React);
    app.add_systems(Update, draw.run_if(in_state(Screen::Review)));
}

/// Names the better move, and says why it is.
pub(super) fn better_move(review: &Review, advice: &Advice) -> Phrase {
    let first = say!(review_better, better = words::ends(review.whole.variant(), advice.good));
    advice.why(&review.whole).map_or(first.clone(), |second| say!(two_sentences, first, second))
}

pub(super) fn comment(review: &Review, analysis: &Analysis, verdicts: &Verdicts) -> Phrase {
    let game = &review.whole;
    if let Some(reason) = review.ending().and_then(words::reason) {
        return reason;
    }
    match verdicts.shown(review) {
        Some(Verdict::Good) => return say!(variation_good),
        Some(Verdict::Loses(loss, advice)) => {
            return say!(
                two_sentences,
                first = say!(variation_loses, loss = *loss),
                second = better_move(review, advice)
            );
        }
        None if review.is_off_the_game() => return say!(analysing),
        None => {}
    }
    if let Some(mistake) = analysis.mistake_shown(review) {
        let (first, second) = (what_was_lost(game, mistake), better_move(review, &mistake.advice));
        return say!(two_sentences, first, second);
    }
    let Some(Standing { lead, leader }) = analysis.standing(review, review.turns_shown()) else {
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
pub(super) fn what_was_lost(game: &Match, &Mistake { turns, loss, .. }: &Mistake) -> Phrase {
    let turn = game.game().turns()[turns];
    let (you, colour) = words::who(game, turn.seat);
    say!(review_mistake, you, colour, played = words::ends(game.variant(), turn.mv), loss)
}

fn show(
    mut commands: Commands,
    (review, analysis, verdicts): (Res<Review>, Res<Analysis>, Res<Verdicts>),
    (demonstration, shown): (Res<Demonstration>, Option<Res<BoardModel>>),
    silence: Res<Silence>,
    mut drawn: Local<Option<usize>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let (mistake, position) = (analysis.mistake_shown(&review), review.position());
    let turns = mistake.map(|mistake| mistake.turns);
    let is_stale =
        std::mem::replace(&mut *drawn, turns) != turns || review.is_changed() || demonstration.is_changed();
    let coach = || {
        Announcement(
            silence.0.as_ref().map_or_else(|| comment(&review, &analysis, &verdicts), Guarded::words),
        )
    };
    if !is_stale && shown.is_some() {
        announcements.write_batch(verdicts.shown(&review).filter(|_| verdicts.is_changed()).map(|_| coach()));
        return;
    }
    if let Some(model) = demonstration.model() {
        return commands.insert_resource(model);
    }
    let earlier = review.study.way_back(review.shown).take(2 * review.whole.seats().count());
    let mut model = presentation::still(&review.whole, position);
    model.mover = position.outcome().is_none().then(|| presentation::mover(position, position.turn()));
    model.trails = presentation::trails(earlier.filter_map(|node| review.turn_to(node)));
    if let Some(mistake) = mistake {
        mistake.advice.draw_on(&mut model, position);
    }
    commands.insert_resource(model);
    let mark = review.study.mark(review.shown).map(mark_name);
    let own = Some(review.study.comment(review.shown)).filter(|text| !text.is_empty()).map(Phrase::verbatim);
    let remarks = mark.into_iter().chain(own).map(|words| Announcement(say!(sentence, words)));
    announcements.write_batch(remarks.chain([coach()]));
}

/// Apart from [`show`], so that a deeper answer does not have the rest read out again.
fn show_best_moves(
    (review, ranking, demonstration): (Res<Review>, Res<Ranking>, Res<Demonstration>),
    model: ResMut<BoardModel>,
) {
    if model.is_changed() || ranking.is_changed() {
        let routes = ranking.routes(&review).filter(|_| demonstration.caption().is_none());
        model.map_unchanged(|model| &mut model.ranked).set_if_neq(routes);
    }
}
