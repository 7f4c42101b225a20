//! Has the engine judge each turn of the game under review, and finds the turns that lost most.

use bevy::prelude::*;
use halma_engine::Appraisal;
use halma_rules::{Game, Record, Seat, Turn};

use super::Advice;
use crate::{
    Screen, Step,
    announcer::Announcement,
    errands::{Errand, Errands, finished},
    game::{Seating, Session, par, words},
    platform,
};

/// In hundredths of a move. Less than this is within the engine's own error.
const SMALLEST_MISTAKE: u32 = 50;
const MISTAKES_MARKED: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Review>();
    app.add_systems(OnEnter(Screen::Board), begin_review.after(Seating));
    app.add_systems(OnExit(Screen::Board), |mut review: ResMut<Review>| review.errand = None);
    let reviewing = in_state(Screen::Board).and_then(|session: Res<Session>| session.is_review());
    app.add_systems(Update, (analyse, advise, read_out).chain().in_set(Step::React).run_if(reviewing));
}

/// The race after some number of turns, for one seat.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    /// By how many moves it is ahead of its nearest rival, or in a solo crossing of par.
    pub(crate) lead: f32,
    pub(crate) leader: Seat,
    pub(crate) round: u32,
}

#[derive(Resource, Default)]
pub(crate) struct Review {
    session: String,
    /// After no turns, after one, and so on.
    appraisals: Vec<Appraisal>,
    /// Likewise, for the only person or else the first seat.
    pub(crate) standings: Vec<Standing>,
    /// The number of turns before each, in order.
    pub(crate) mistakes: Vec<usize>,
    /// The game as far as it has been handed to the engine.
    replay: Option<Game>,
    errand: Option<Errand<Option<Appraisal>>>,
}

impl Review {
    /// From 0 to 1.
    pub(crate) fn share_analysed(&self, session: &Session) -> f32 {
        self.appraisals.len() as f32 / (session.whole_record().game.turns().len() + 1) as f32
    }

    /// How many moves were lost by the turn that follows so many, if it was a mistake.
    pub(crate) fn loss(&self, turns: usize) -> Option<f32> {
        self.mistakes.contains(&turns).then(|| self.appraisals[turns + 1].loss as f32 / 100.0)
    }

    /// On the position that the session shows.
    pub(crate) fn comment(&self, session: &Session) -> String {
        let turns = session.game().turns().len();
        if let Some(outcome) = session.outcome() {
            return words::reason(session, outcome);
        }
        if let Some((loss, better)) =
            self.loss(turns).and_then(|loss| Some((loss, self.appraisals[turns + 1].better?)))
        {
            let Turn { seat, mv } = session.whole_record().game.turns()[turns];
            let name = words::seat_name(session, seat);
            return format!(
                "{name} played {} here, and lost {loss:.1} moves. The better route is {}.",
                words::ends(session, mv),
                words::ends(session, better)
            );
        }
        let Some(&Standing { lead, leader, .. }) = self.standings.get(turns) else {
            return "Analysing…".to_owned();
        };
        let (margin, is_you) = (lead.abs(), session.you() == Some(leader));
        match par(session.variant()) {
            None if session.is_solo() => "This board has no par.".to_owned(),
            Some(par) if session.is_solo() => {
                format!("On course for {:.0} moves. Par is {par}.", par as f32 - lead)
            }
            _ if margin < 0.25 => "The race is level.".to_owned(),
            _ if is_you => format!("You lead by {margin:.1} moves."),
            _ => {
                let behind = session.you().map_or(session.colour(Seat::A).to_string(), |_| "you".to_owned());
                let of = if lead < 0.0 { format!(" of {behind}") } else { String::new() };
                format!("{} is {margin:.1} moves ahead{of}.", session.colour(leader))
            }
        }
    }

    pub(crate) fn next_mistake(&self, turns: usize) -> Option<usize> {
        self.mistakes.iter().find(|&&mistake| mistake > turns).or(self.mistakes.first()).copied()
    }
}

fn begin_review(session: Res<Session>, mut review: ResMut<Review>) {
    if review.session != session.name {
        *review = Review { session: session.name.clone(), ..default() };
    }
}

/// Compares the moves that each seat will have made in all, so that merely having had its turn is no lead.
fn standing(session: &Session, so_far: &Game, appraisal: &Appraisal) -> Standing {
    let played = so_far.turns();
    let length = |seat: Seat| {
        let to_go = appraisal.to_go.get(seat.index()).copied().unwrap_or_default();
        played.iter().filter(|turn| turn.seat == seat).count() as f32 + to_go as f32 / 100.0
    };
    let own = session.you().unwrap_or(Seat::A);
    let rival = session.seats().filter(|&seat| seat != own).min_by(|&a, &b| length(a).total_cmp(&length(b)));
    let to_beat = rival.map(length).or(par(session.variant()).map(|par| par as f32));
    let lead = to_beat.map_or(0.0, |to_beat| to_beat - length(own));
    Standing { lead, leader: rival.filter(|_| lead < 0.0).unwrap_or(own), round: so_far.position().round() }
}

/// Only the people's, if any played.
fn worst_turns(session: &Session, appraisals: &[Appraisal]) -> Vec<usize> {
    let of_interest = |seat| session.is_person(seat) || session.people().next().is_none();
    let judged = session.whole_record().game.turns().iter().zip(&appraisals[1..]).enumerate();
    let mistakes = judged.filter(|(_, (turn, verdict))| {
        of_interest(turn.seat) && verdict.better.is_some() && verdict.loss >= SMALLEST_MISTAKE
    });
    let mut worst: Vec<usize> = mistakes.map(|(index, _)| index).collect();
    worst.sort_by_key(|&index| std::cmp::Reverse(appraisals[index + 1].loss));
    worst.truncate(MISTAKES_MARKED);
    worst.sort_unstable();
    worst
}

fn analyse(mut review: ResMut<Review>, session: Res<Session>, errands: Res<Errands>) {
    let (review, whole) = (&mut *review, session.whole_record());
    if let Some(Some(appraisal)) = finished(&mut review.errand) {
        review.standings.extend(review.replay.as_ref().map(|so_far| standing(&session, so_far, &appraisal)));
        review.appraisals.push(appraisal);
        review.mistakes = worst_turns(&session, &review.appraisals);
    }
    let Some(turns) = whole.game.turns().get(..review.appraisals.len()).filter(|_| review.errand.is_none())
    else {
        return;
    };
    let replay = review.replay.get_or_insert_with(|| Game::new(whole.game.start().clone()));
    for turn in &turns[replay.turns().len()..] {
        replay.play(turn.mv).expect("it was legal the first time");
    }
    let record = Record { game: replay.clone(), seats: whole.seats.clone(), seed: None, engine: None };
    review.errand = Some(errands.run_with_stop(|stop| platform::appraise(record, stop)));
}

fn advise(review: Res<Review>, session: Res<Session>, mut advice: ResMut<Advice>) {
    let turns = session.game().turns().len();
    advice.set_if_neq(review.loss(turns).map_or(default(), |_| Advice {
        suggested: review.appraisals[turns + 1].better,
        played: Some(session.whole_record().game.turns()[turns].mv),
    }));
}

fn read_out(review: Res<Review>, session: Res<Session>, mut announcements: MessageWriter<Announcement>) {
    if session.is_changed() {
        announcements.write(Announcement(review.comment(&session)));
    }
}
