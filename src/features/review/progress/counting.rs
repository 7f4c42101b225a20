//! Adds up the review of a game of the player's own, and finishes its analysis if the review is left too soon.

use bevy::prelude::*;
use chrono::{DateTime, NaiveDate};
use halma_coach::{Habit, Phase, Summary, why_better};
use halma_engine::{Appraisal, last_turns};
use halma_match::{Event, HeadStart, Match};
use halma_rules::{Game, Move, Outcome, Position, Record, Seat};

use super::{
    super::{
        analysis::{Analysis, TURNS_AT_A_TIME, analyse},
        stepping::Review,
    },
    file::{KeptMistake, ReviewedGame},
    reviews::{Reviews, due_after},
};
use crate::{
    game::{FindSaved, FoundSaved, MatchEvent, OpenMatch},
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
        storage::Storage,
        today::Today,
    },
    ui::Screen,
};

const MISTAKES_KEPT: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let systems = (ask_for_saved_game, count.after(analyse)).distributive_run_if(resource_exists::<Reviews>);
    app.add_systems(Update, systems.in_set(Step::React));
}

/// The seat whose moves were all the player's own. As with the ratings, a game that several people played at this
/// device is nobody's.
fn own_seat(game: &Match) -> Option<Seat> {
    let start = game.game().start();
    let is_set_up = HeadStart::of(start).is_none() && *start != Position::solo(game.ruleset());
    // The player may have taken the computer's colour and left it their own.
    let has_changed_hands = game.handed_over().next().is_some() && !game.seats().any_elsewhere();
    game.you().filter(|&you| !is_set_up && !has_changed_hands && game.helpers().all(|seat| seat != you))
}

/// The same on every device and in every version, which the standard library's hash is not.
fn fingerprint(game: &Match, seat: Seat) -> String {
    let (seed, game) = (game.record().seed.unwrap_or_default(), game.game());
    let head = format!("{} {} {seed} {seat} {}", game.ruleset(), game.start(), game.result_text());
    let text = game.turns().iter().fold(head, |text, turn| text + " " + &game.board().ends(turn.mv));
    let fnv = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, fnv))
}

/// A game whose turns are being added up.
struct Count {
    saved: FoundSaved,
    seat: Seat,
    /// How many turns have been judged, and the latest of them.
    judged: usize,
    latest: Game,
    summary: Summary,
    /// Each mistake's loss, position, move and better move.
    mistakes: Vec<(u32, Position, Move, Move)>,
    job: Option<Job<Option<Vec<Appraisal>>>>,
}

impl Count {
    fn new(saved: FoundSaved, seat: Seat) -> Self {
        let latest = Game::new(saved.game.game().start().clone());
        Self { saved, seat, judged: 0, latest, summary: default(), mistakes: Vec::new(), job: None }
    }

    fn moves_left(&self) -> impl Iterator<Item = Move> {
        self.saved.game.game().turns()[self.judged..].iter().map(|turn| turn.mv)
    }

    /// Takes in the appraisal of the next turn.
    fn add(&mut self, appraisal: &Appraisal) {
        let Some(played) = self.moves_left().next() else { return };
        let (before, loss) = (self.latest.position(), appraisal.loss);
        if let Some(better) = appraisal.correction().filter(|_| before.turn() == self.seat) {
            self.summary.add(before, played, loss, why_better(before, played, better).as_ref());
            self.mistakes.push((loss, before.clone(), played, better));
        }
        self.latest.play(played).expect("it was legal the first time");
        self.judged += 1;
    }

    fn go_on_alone(&mut self, jobs: &Jobs) {
        finished(&mut self.job).flatten().iter().flatten().for_each(|appraisal| self.add(appraisal));
        if self.job.is_none() && self.moves_left().next().is_some() {
            self.latest = last_turns(&self.latest);
            let (mut game, seats) = (self.latest.clone(), vec![self.seat]);
            let first = game.turns().len() + 1;
            self.moves_left().take(TURNS_AT_A_TIME).for_each(|mv| _ = game.play(mv));
            let record = self.saved.game.record().with_game(game);
            self.job = Some(jobs.run_with_stop(|stop| platform::appraise(record, first, seats, stop)));
        }
    }

    fn finish(mut self, today: NaiveDate) -> ReviewedGame {
        let FoundSaved { name, game, saved_at } = self.saved;
        self.mistakes.sort_by_key(|&(loss, ..)| std::cmp::Reverse(loss));
        // The coach's moves would be help in a game that is under way.
        self.mistakes.truncate(if game.outcome().is_some() { MISTAKES_KEPT } else { 0 });
        let keep = |(loss, before, played, better): (u32, Position, Move, Move)| {
            let mut record = Record::new(Game::new(before), game.record().players.clone());
            record.game.play(played).expect("it was legal the first time");
            game.seats().all().for_each(|seat| record.notes.set_colour(seat, game.notes().colour(seat)));
            let (record, better) = (record.to_string(), game.board().ends(better));
            KeptMistake { record, better, loss: loss as f32 / 100.0, due: due_after(today) }
        };
        let saved_on = DateTime::from_timestamp_millis(saved_at as i64).map_or(today, platform::local_date);
        ReviewedGame {
            name,
            fingerprint: fingerprint(&game, self.seat),
            played_on: game.notes().date().unwrap_or(saved_on),
            saved_at,
            ruleset: game.ruleset(),
            solo: game.position().is_solo(),
            cut_short: match game.outcome() {
                Some(Outcome::Resigned { .. }) => Phase::of(game.position(), self.seat) != Phase::Finish,
                outcome => outcome.is_none(),
            },
            by_phase: Phase::ALL.map(|phase| self.summary.lost(phase)),
            by_habit: Habit::ALL.map(|habit| self.summary.lost_to(habit)),
            mistakes: self.mistakes.into_iter().map(keep).collect(),
        }
    }
}

/// Only the library knows when a game was played. One that was reviewed before its end is counted anew when it ends.
fn ask_for_saved_game(
    (review, open, reviews): (Option<Res<Review>>, Option<Res<OpenMatch>>, Res<Reviews>),
    mut events: MessageReader<MatchEvent>,
    mut requests: MessageWriter<FindSaved>,
) {
    let has_ended =
        events.read().filter(|event| matches!(event, MatchEvent::Applied(Event::Ended(_)))).count() > 0;
    let ended = open.filter(|open| has_ended && reviews.0.iter().any(|game| game.name == open.name()));
    requests.write_batch(ended.map(|open| FindSaved(open.name().to_owned())));
    let opened = review.filter(|review| review.is_added());
    requests.write_batch(opened.map(|review| FindSaved(review.name.clone())));
}

fn count(
    mut found: MessageReader<FoundSaved>,
    mut counts: Local<Vec<Count>>,
    (review, analysis, screen): (Option<Res<Review>>, Res<Analysis>, Res<State<Screen>>),
    mut reviews: ResMut<Reviews>,
    (jobs, storage, today): (Res<Jobs>, Res<Storage>, Res<Today>),
) {
    for saved in found.read() {
        let Some(seat) = own_seat(&saved.game) else { continue };
        let fingerprint = fingerprint(&saved.game, seat);
        counts.retain(|count| count.saved.name != saved.name);
        if reviews.0.iter().all(|game| game.fingerprint != fingerprint) {
            counts.push(Count::new(saved.clone(), seat));
        }
    }
    // One at a time, and the latest first, as that may be the open review.
    while let Some(count) = counts.last_mut() {
        let is_open = |review: &Res<Review>| review.whole.game() == count.saved.game.game();
        if *screen == Screen::Review && review.as_ref().is_some_and(is_open) {
            count.job = None;
            let fresh = analysis.appraisals().iter().skip(count.judged + 1);
            fresh.for_each(|appraisal| count.add(appraisal));
        } else {
            count.go_on_alone(&jobs);
        }
        let Some(done) = counts.pop_if(|count| count.moves_left().next().is_none()) else { break };
        reviews.add(done.finish(today.0()), &storage);
    }
}
