//! The evening's wins by name, counted from the saved games, so that none is counted twice.

use halma_match::Match;
use halma_text::{Phrase, say};

use super::saved::Library;
use crate::{
    board::diagram::piece,
    game::{OpenMatch, words},
    services::format::now,
    ui::{
        Element, View,
        element::{column, label, row},
        theme::{GOLD, MUTED, RADIUS, WELL},
    },
};

/// An evening goes back from game to game until a pause this long, in milliseconds.
const LONGEST_PAUSE: u64 = 6 * 60 * 60 * 1000;

fn is_among_friends(game: &Match) -> bool {
    game.seats().people().count() > 1 && !game.is_played_by_others()
}

pub(super) fn describe(view: &View) -> Option<Element> {
    let game = view.find::<OpenMatch>().filter(|game| is_among_friends(game))?;
    let mut later = now();
    let evening = view.get::<Library>().games().filter(|saved| is_among_friends(&saved.game));
    let evening = evening
        .take_while(|saved| std::mem::replace(&mut later, saved.saved_at) < saved.saved_at + LONGEST_PAUSE);
    let winners: Vec<Phrase> = evening
        .flat_map(|saved| {
            let winners = saved.game.seats().all().filter(|&seat| saved.game.has_won(seat));
            winners.map(|seat| words::full_name(&saved.game, seat))
        })
        .collect();
    let score = |seat| {
        let wins = winners.iter().filter(|&winner| *winner == words::full_name(game, seat)).count();
        let words = label(say!(tally_of, name = words::short_name(game, seat), wins), 14.0).bold();
        row(5.0).children([piece(game.layout(), seat, 18.0), words.ink(if wins > 0 { GOLD } else { MUTED })])
    };
    let scores = row(14.0).wrapping().centred().style(|node| node.row_gap = bevy::ui::px(2));
    let caption = row(0.0).centred().child(label(say!(evening_tally), 12.0).ink(MUTED));
    let tally = column(4.0).padding(8.0, 8.0).fill(WELL, RADIUS);
    Some(tally.children([caption, scores.children(game.seats().all().map(score))]))
}
