//! The game under review and the turn that is shown, which a reload returns to.

use bevy::prelude::*;
use halma_art::Layout;
use halma_match::Match;
use halma_rules::{Game, Move, Player, Position, Record, Seat};
use halma_text::say;

use crate::{
    board::{Cue, Route},
    game::{Demonstrate, Demonstration, Open, StartReview, fresh_seed, words},
    platform,
    services::{
        frames::Step,
        speech::{Announcement, Note},
    },
    ui::{Dialog, Navigate, Screen},
};

pub(super) const SUMMARY: Dialog = Dialog("summary");

/// The engine is given this many earlier turns. That is more than it remembers of six seats' moves, and a long
/// game costs no more a turn than a short one.
const TURNS_OF_CONTEXT: usize = 200;

const RECORD_KEY: &str = "review";
const TURN_KEY: &str = "review-turn";
const SEAT_KEY: &str = "review-reader";
const OTHERS_KEY: &str = "review-of-others";

pub(super) fn plugin(app: &mut App) {
    if let Some(record) = platform::recall(RECORD_KEY).and_then(|text| Record::parse(&text).ok()) {
        let turns = platform::recall(TURN_KEY).and_then(|text| text.parse().ok());
        let (game, is_others) =
            (Match::restore(record, [], None), platform::recall(OTHERS_KEY).as_deref() == Some("true"));
        let review = Review::new(if is_others { game.played_by_others() } else { game }, turns.unwrap_or(0));
        let reviewed_seat =
            review.reviewable_seats().find(|seat| Some(seat.to_string()) == platform::recall(SEAT_KEY));
        app.insert_resource(Review {
            reviewed_seat: reviewed_seat.unwrap_or(review.reviewed_seat),
            ..review
        });
    }
    app.add_message::<ReviewCommand>().add_systems(OnEnter(Screen::Review), introduce);
    app.add_systems(
        Update,
        (obey.in_set(Step::Act).run_if(in_state(Screen::Review)), start.in_set(Step::Apply)),
    );
}

/// The game under review, and how much of it is shown.
#[derive(Resource)]
pub(crate) struct Review {
    pub(super) whole: Match,
    pub(super) layout: Layout,
    /// The position after no turns, after one, and so on.
    pub(super) positions: Vec<Position>,
    /// How many turns have been played in the position shown.
    pub(super) shown: usize,
    /// The seat whose race and mistakes are shown.
    pub(super) reviewed_seat: Seat,
}

/// What a button, a key or the slider asks for during a review.
#[derive(Message, Clone, Copy)]
pub(super) enum ReviewCommand {
    Seek(usize),
    Step(isize),
    ReviewSeat(Seat),
    /// Plays out two lines from the position shown: first after the move played, then after this one.
    Compare(Move),
    TryFromHere,
    ReadBoard,
}

impl Review {
    fn new(whole: Match, turns: usize) -> Self {
        let game = whole.game();
        let (positions, shown) = (game.positions().collect(), turns.min(game.turns().len()));
        let reviewed_seat = whole.seats().here().next().unwrap_or(Seat::A);
        Self { layout: Layout::of_record(whole.record()), whole, positions, shown, reviewed_seat }
    }

    /// The seats that can be reviewed: your own if you played alone, and otherwise any.
    pub(super) fn reviewable_seats(&self) -> impl Iterator<Item = Seat> {
        let only = self.whole.you().filter(|_| self.whole.seats().people().count() == 1);
        self.whole.seats().all().filter(move |&seat| only.is_none_or(|you| you == seat))
    }

    pub(super) fn length(&self) -> usize {
        self.positions.len() - 1
    }

    pub(super) fn position(&self) -> &Position {
        &self.positions[self.shown]
    }

    pub(super) fn shows_the_end(&self) -> bool {
        self.shown == self.length() && self.whole.outcome().is_some()
    }

    /// The round after this number of turns, or the last round if the game ended there.
    pub(super) fn round(&self, turns: usize) -> u32 {
        let ended = turns > 0 && self.positions[turns].outcome().is_some();
        self.positions[turns - usize::from(ended)].round()
    }

    /// The seat and route of the move after this number of turns.
    pub(super) fn turn(&self, turns: usize) -> Option<(Seat, Route)> {
        let turn = self.whole.game().turns().get(turns)?;
        Some((turn.seat, self.positions[turns].route(turn.mv)?))
    }

    /// A record of these turns alone.
    fn excerpt(&self, turns: std::ops::Range<usize>) -> Record {
        let mut game = Game::new(self.positions[turns.start].clone());
        for turn in &self.whole.game().turns()[turns] {
            game.play(turn.mv).expect("it was legal the first time");
        }
        self.whole.record().with_game(game)
    }

    /// A record of these turns, and of as many before them as the engine can have use for.
    pub(super) fn leading_to(&self, turns: std::ops::Range<usize>) -> Record {
        self.excerpt(turns.start.saturating_sub(TURNS_OF_CONTEXT)..turns.end)
    }

    fn comparison(&self, better: Move) -> Option<Demonstrate> {
        let played = self.whole.game().turns().get(self.shown)?.mv;
        let lines = vec![(say!(line_played), played), (say!(line_better), better)];
        let game = Match::restore(self.leading_to(self.shown..self.shown), [], None);
        let game = self.whole.seats().elsewhere().fold(game, Match::with_seat_elsewhere);
        let game = if self.whole.is_played_by_others() { game.played_by_others() } else { game };
        Some(Demonstrate::Lines(Box::new(game), lines))
    }

    /// The game as far as it is shown.
    pub(crate) fn so_far(&self) -> Record {
        if self.shown == self.length() { self.whole.record().clone() } else { self.excerpt(0..self.shown) }
    }

    /// An unranked game that goes on from here, with a person in it.
    fn branch(&self) -> Match {
        let mut record = self.whole.record().with_game(self.so_far().game);
        if self.whole.next_person_here().is_none() {
            record.players[self.position().turn().index()] = Player::Person;
        }
        Match::from_record(record, fresh_seed())
    }
}

fn start(
    mut commands: Commands,
    mut starts: MessageReader<StartReview>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Some(StartReview(game)) = starts.read().last().cloned() else { return };
    platform::remember(RECORD_KEY, &game.record().to_string());
    platform::remember(OTHERS_KEY, &game.is_played_by_others().to_string());
    platform::remember(TURN_KEY, "0");
    commands.remove_resource::<Review>();
    navigate.write(Navigate::To(Screen::Review));
    navigate.write_batch((!game.game().turns().is_empty()).then_some(Navigate::Show(SUMMARY)));
    let review = Review::new(game, 0);
    platform::remember(SEAT_KEY, &review.reviewed_seat.to_string());
    commands.insert_resource(review);
}

fn introduce(review: Res<Review>, mut note: ResMut<Note>, mut announcements: MessageWriter<Announcement>) {
    note.0 = words::unshown_name(&review.whole);
    announcements.write(Announcement(say!(review_introduction)));
}

fn obey(
    mut commands: MessageReader<ReviewCommand>,
    (mut review, demonstration): (ResMut<Review>, Res<Demonstration>),
    mut note: ResMut<Note>,
    mut cues: MessageWriter<Cue>,
    (mut open, mut demonstrate): (MessageWriter<Open>, MessageWriter<Demonstrate>),
    mut announcements: MessageWriter<Announcement>,
) {
    for &command in commands.read() {
        if !matches!(command, ReviewCommand::ReadBoard) {
            demonstrate.write(Demonstrate::Stop);
        }
        let turns = match command {
            ReviewCommand::ReviewSeat(seat) => {
                review.reviewed_seat = seat;
                platform::remember(SEAT_KEY, &seat.to_string());
                continue;
            }
            ReviewCommand::Compare(better) => {
                demonstrate.write_batch(review.comparison(better));
                continue;
            }
            ReviewCommand::Seek(turns) => turns,
            ReviewCommand::Step(by) => review.shown.saturating_add_signed(by),
            ReviewCommand::TryFromHere => {
                open.write(Open::Trial(review.branch()));
                continue;
            }
            ReviewCommand::ReadBoard => {
                announcements.write(Announcement(words::whole_board(&review.whole, review.position())));
                continue;
            }
        };
        let Some(turns) = Some(turns.min(review.length())).filter(|&turns| turns != review.shown) else {
            continue;
        };
        // One turn forward is played out, and anything else is a jump.
        let played = review
            .turn(review.shown)
            .filter(|_| turns == review.shown + 1 && demonstration.caption().is_none());
        announcements.write(Announcement(match &played {
            Some((seat, route)) => words::moved(&review.whole, *seat, route),
            None => say!(sentence, words = say!(round, round = review.round(turns))),
        }));
        cues.write_batch(played.map(|(_, route)| Cue::Travel(route)));
        review.shown = turns;
        note.set_if_neq(Note(None));
        platform::remember(TURN_KEY, &turns.to_string());
    }
}
