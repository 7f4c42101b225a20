//! Has the engine judge each turn, finds the turns that lost most, and shows its findings on the board.

use bevy::prelude::*;
use halma_engine::Appraisal;
use halma_rules::{Move, Seat};
use halma_text::{Phrase, say};

use super::stepping::Review;
use crate::{
    board::{self, BoardModel},
    game::{presentation, race::par, words},
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
        speech::Announcement,
    },
    ui::Screen,
};

/// In hundredths of a move. Less than this is within the engine's own error.
const SMALLEST_MISTAKE: u32 = 50;
const MISTAKES_MARKED: usize = 5;
/// More than the engine remembers of six seats' moves, so a long game costs no more a turn than a short one.
const TURNS_OF_CONTEXT: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().init_resource::<Appraising>();
    app.add_systems(OnExit(Screen::Review), (board::clear, |mut job: ResMut<Appraising>| job.0 = None));
    app.add_systems(Update, (analyse, show).chain().in_set(Step::React).run_if(in_state(Screen::Review)));
}

/// The race after some number of turns, for the only person or else the first seat.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// By how many moves it is ahead of its nearest rival, or in a solo crossing of par.
    pub(super) lead: f32,
    pub(super) leader: Seat,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Mistake {
    /// How many came before it.
    pub(super) turns: usize,
    /// In moves.
    pub(super) loss: f32,
    better: Move,
}

#[derive(Resource, Default)]
pub(super) struct Analysis {
    /// After no turns, after one, and so on.
    pub(super) standings: Vec<Standing>,
    pub(super) largest_lead: f32,
    /// In the order of the game. Only the people's, if any played.
    pub(super) mistakes: Vec<Mistake>,
    /// By seat, as far as the analysis has come.
    moves_made: [u32; 6],
}

#[derive(Resource, Default)]
struct Appraising(Option<Job<Option<Appraisal>>>);

impl Analysis {
    /// From 0 to 1.
    pub(super) fn share_done(&self, review: &Review) -> f32 {
        self.standings.len() as f32 / review.positions.len() as f32
    }

    pub(super) fn mistake_at(&self, turns: usize) -> Option<Mistake> {
        self.mistakes.iter().copied().find(|mistake| mistake.turns == turns)
    }

    pub(super) fn next_mistake(&self, turns: usize) -> Option<usize> {
        let next = self.mistakes.iter().find(|mistake| mistake.turns > turns);
        next.or(self.mistakes.first()).map(|mistake| mistake.turns)
    }

    /// On the position that is shown.
    pub(super) fn comment(&self, review: &Review) -> Phrase {
        let (game, variant) = (&review.whole, review.whole.variant());
        if let Some(reason) = words::reason(game).filter(|_| review.shows_the_end()) {
            return reason;
        }
        if let Some(Mistake { turns, loss, better }) = self.mistake_at(review.shown) {
            let turn = game.game().turns()[turns];
            let ((you, colour), [played, better]) =
                (words::who(game, turn.seat), [turn.mv, better].map(|mv| words::ends(variant, mv)));
            return say!(review_mistake, you, colour, played, loss, better);
        }
        let Some(&Standing { lead, leader }) = self.standings.get(review.shown) else {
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
            _ => say!(
                review_ahead_of,
                colour,
                margin,
                behind = words::full_name(game, game.seats().you().unwrap_or(Seat::A))
            ),
        }
    }

    fn add(&mut self, review: &Review, appraisal: &Appraisal) {
        if let Some(turns) = self.standings.len().checked_sub(1) {
            let (seat, seats) = (review.whole.game().turns()[turns].seat, review.whole.seats());
            self.moves_made[seat.index()] += 1;
            let of_interest = seats.is_person(seat) || seats.here().next().is_none();
            if let Some(better) =
                appraisal.better.filter(|_| of_interest && appraisal.loss >= SMALLEST_MISTAKE)
            {
                self.mistakes.push(Mistake { turns, loss: appraisal.loss as f32 / 100.0, better });
                self.mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
                self.mistakes.truncate(MISTAKES_MARKED);
                self.mistakes.sort_by_key(|mistake| mistake.turns);
            }
        }
        let standing = self.standing(review, appraisal);
        self.largest_lead = self.largest_lead.max(standing.lead.abs());
        self.standings.push(standing);
    }

    /// Compares the moves that each seat will have made in all, so that merely having had its turn is no lead.
    fn standing(&self, review: &Review, appraisal: &Appraisal) -> Standing {
        let length = |seat: Seat| {
            let to_go = appraisal.to_go.get(seat.index()).copied().unwrap_or_default();
            self.moves_made[seat.index()] as f32 + to_go as f32 / 100.0
        };
        let seats = review.whole.seats();
        let own = seats.you().unwrap_or(Seat::A);
        let rival = seats.all().filter(|&seat| seat != own).min_by(|&a, &b| length(a).total_cmp(&length(b)));
        let to_beat = rival.map(length).or(par(review.whole.ruleset()).map(|par| par as f32));
        let lead = to_beat.map_or(0.0, |to_beat| to_beat - length(own));
        Standing { lead, leader: rival.filter(|_| lead < 0.0).unwrap_or(own) }
    }
}

fn analyse(
    review: Res<Review>,
    mut analysis: ResMut<Analysis>,
    mut job: ResMut<Appraising>,
    jobs: Res<Jobs>,
) {
    if review.is_added() {
        (*analysis, job.0) = default();
    }
    if let Some(Some(appraisal)) = finished(&mut job.0) {
        analysis.add(&review, &appraisal);
    }
    let turns = analysis.standings.len();
    if job.0.is_none() && turns <= review.length() {
        let record = review.excerpt(turns.saturating_sub(TURNS_OF_CONTEXT)..turns);
        job.0 = Some(jobs.run_with_stop(|stop| platform::appraise(record, stop)));
    }
}

fn show(
    mut commands: Commands,
    (review, analysis): (Res<Review>, Res<Analysis>),
    shown: Option<Res<BoardModel>>,
    mut drawn: Local<Option<Mistake>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let mistake = analysis.mistake_at(review.shown);
    if std::mem::replace(&mut *drawn, mistake) == mistake && shown.is_some() && !review.is_changed() {
        return;
    }
    let earlier = (0..review.shown).rev().take(2 * review.whole.seats().count());
    let turns: Vec<usize> = if mistake.is_some() { vec![review.shown] } else { earlier.collect() };
    commands.insert_resource(BoardModel {
        trails: presentation::trails(turns.into_iter().filter_map(|turns| review.turn(turns))),
        suggestion: mistake.and_then(|mistake| review.position().route(mistake.better)),
        ..presentation::still(&review.whole, review.position())
    });
    announcements.write(Announcement(analysis.comment(&review)));
}
