//! The evening's wins by name, counted from the saved games, so that none is counted twice.

use halma_match::Match;
use halma_rules::Seat;
use halma_text::{Phrase, say};

use super::saved::Library;
use crate::{
    board::diagram::piece,
    game::{
        OpenMatch, is_trial,
        player_names::{FULL, ROOMY},
        words,
    },
    services::format::now,
    ui::{
        Element, View,
        element::{column, label, row},
        theme::{ACCENT, CAPTION, MUTED, SMALL},
    },
};

/// An evening goes back from game to game until a pause this long, in milliseconds.
const LONGEST_PAUSE: u64 = 6 * 60 * 60 * 1000;
/// The room for one score on the narrowest sheet.
const SCORE_WIDTH: f32 = 225.0;

/// Whether the seat is a person's, or was until they handed it to the computer.
fn has_had_person(game: &Match, seat: Seat) -> bool {
    game.seats().is_person(seat) || game.handed_over().any(|other| other == seat)
}

fn is_among_friends(game: &Match) -> bool {
    game.seats().all().filter(|&seat| has_had_person(game, seat)).count() > 1 && !game.is_played_by_others()
}

/// Who has had the seat. A person who has handed it over keeps their score, beside the computer's.
fn players(game: &Match, seat: Seat, width: f32) -> impl Iterator<Item = Phrase> + use<> {
    let person = has_had_person(game, seat).then(|| words::person(game.record(), seat, width));
    person.into_iter().chain(game.seats().level(seat).map(|_| words::marked_name(game, seat)))
}

pub(super) fn describe(view: &View) -> Option<Element> {
    let game = view.find::<OpenMatch>().filter(|game| is_among_friends(game))?;
    let mut later = now();
    // A trial would give the game that it comes from a second winner.
    let evening = view
        .get::<Library>()
        .games()
        .filter(|saved| is_among_friends(&saved.game) && !is_trial(&saved.name) && !saved.filing.is_study);
    let evening: Vec<_> = evening
        .take_while(|saved| std::mem::replace(&mut later, saved.saved_at) < saved.saved_at + LONGEST_PAUSE)
        .collect();
    // The ending of an earlier evening's game has no tally.
    evening.iter().find(|saved| saved.name == game.name())?;
    let winners: Vec<Phrase> = evening
        .iter()
        .flat_map(|saved| {
            let winners = saved.game.seats().all().filter(|&seat| saved.game.has_won(seat));
            winners.map(|seat| words::marked_name(&saved.game, seat))
        })
        .collect();
    let scores_of = |seat| {
        let winners = &winners;
        players(game, seat, FULL).zip(players(game, seat, ROOMY)).map(move |(player, name)| {
            let wins = winners.iter().filter(|&winner| *winner == player).count();
            let words = label(say!(tally_of, name, wins), SMALL).bold().within(SCORE_WIDTH);
            row(5.0).children([
                piece(game.layout(), seat, 18.0),
                words.ink(if wins > 0 { ACCENT } else { MUTED }),
            ])
        })
    };
    let scores = row(14.0).wrapping().centred().style(|node| node.row_gap = bevy::ui::px(2));
    let caption = row(0.0).centred().child(label(say!(evening_tally), CAPTION).ink(MUTED));
    let tally = column(4.0).padding(0.0, 2.0);
    Some(tally.children([caption, scores.children(game.seats().all().flat_map(scores_of))]))
}
