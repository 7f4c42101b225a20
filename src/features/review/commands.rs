//! Moves about in a review, and leads from it to a demonstration or a trial.

use bevy::prelude::*;
use halma_match::Match;
use halma_rules::{Node, Player};
use halma_text::{Phrase, say};

use super::stepping::{Review, ReviewCommand};
use crate::{
    board::Cue,
    game::{Demonstrate, Demonstration, Open, fresh_seed, words},
    services::{
        frames::Step,
        speech::{Announcement, Note},
    },
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ReviewCommand>();
    app.add_systems(Update, obey.in_set(Step::Act).run_if(in_state(Screen::Review)));
}

/// An unranked game that goes on from the position shown, with a person in it.
fn trial(review: &Review) -> Match {
    let mut record = review.whole.record().with_game(review.so_far().game);
    if review.whole.next_person_here().is_none() {
        record.players[review.position().turn().index()] = Player::Person;
    }
    Match::from_record(record, fresh_seed())
}

/// What a screen reader is told on going to the node.
fn arrival(review: &Review, node: Node) -> Option<Phrase> {
    let (study, from) = (&review.study, review.shown);
    let is_near = [Some(from), study.parent(from)].contains(&study.parent(node));
    let place = match review.turn_to(node).filter(|_| is_near) {
        Some((seat, route)) => words::moved(&review.whole, seat, &route),
        None => say!(sentence, words = say!(round, round = review.round(node.index()))),
    };
    let change = match (study.is_played(from), study.is_played(node)) {
        (true, false) => Some(say!(variation)),
        (false, true) => Some(say!(to_game_in_full)),
        _ => None,
    };
    Phrase::sentences(change.map(|words| say!(sentence, words)).into_iter().chain([place]))
}

pub(super) fn obey(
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
        let node = match command {
            ReviewCommand::Seek(turns) => review.study.played(turns.min(review.length())),
            // An edit in the same frame may have taken the node away.
            ReviewCommand::Show(node) => review.study.node(node.index()),
            ReviewCommand::Back => review.study.parent(review.shown),
            ReviewCommand::Next => review.study.children(review.shown).first().copied(),
            ReviewCommand::ReviewSeat(seat) => {
                review.reviewed_seat = seat;
                None
            }
            ReviewCommand::Compare { from, played, better } => {
                let lines = vec![(say!(line_played), played), (say!(line_better), better)];
                let game = review.study.node(from.index()).map(|from| Box::new(review.match_at(from)));
                demonstrate.write_batch(game.map(|game| Demonstrate::Lines(game, lines)));
                None
            }
            ReviewCommand::TryFromHere => {
                open.write(Open::Trial(trial(&review)));
                None
            }
            ReviewCommand::ReadBoard => {
                announcements.write(Announcement(words::whole_board(&review.whole, review.position())));
                None
            }
        };
        let Some(node) = node.filter(|&node| node != review.shown) else { continue };
        announcements.write_batch(arrival(&review, node).map(Announcement));
        // One turn forward is played out, and anything else is a jump.
        let is_step = review.study.parent(node) == Some(review.shown) && demonstration.caption().is_none();
        cues.write_batch(review.turn_to(node).filter(|_| is_step).map(|(_, route)| Cue::Travel(route)));
        review.show(node);
        note.set_if_neq(Note(None));
    }
}
