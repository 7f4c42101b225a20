//! The lessons. `assets/lessons.ron` has their positions, and the ids of their words.

use std::sync::LazyLock;

use halma_art::{Mark, Still};
use halma_rules::{Move, Position, Variant};
use halma_text::Phrase;
use serde::{Deserialize, Deserializer, de::Error};

use crate::{board::diagram::cut_out, game::exercise::StartExercise, ui::Screen};

pub(super) static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/lessons.ron")).expect("the tests read this file")
});

/// A position, the tasks that are set in it, and what they teach.
#[derive(Deserialize)]
pub(super) struct Lesson {
    /// The id is stored once the lesson is done, so it must never change.
    pub(super) id: String,
    #[serde(deserialize_with = "phrase")]
    pub(super) title: Phrase,
    #[serde(deserialize_with = "phrase")]
    pub(super) summary: Phrase,
    variant: String,
    position: String,
    pub(super) tasks: Vec<Task>,
    #[serde(deserialize_with = "phrase")]
    pub(super) moral: Phrase,
}

/// One step of a lesson: what the player is asked, and the moves that answer it.
#[derive(Deserialize)]
pub(super) struct Task {
    #[serde(deserialize_with = "phrase")]
    pub(super) say: Phrase,
    /// Any of these moves will do. One that the rules refuse is only to be tried.
    moves: Vec<String>,
}

fn phrase<'de, D: Deserializer<'de>>(source: D) -> Result<Phrase, D::Error> {
    let id = String::deserialize(source)?;
    Phrase::named(&id).ok_or_else(|| D::Error::custom(format!("there is no message {id}")))
}

impl Lesson {
    /// The message that opens the lesson.
    pub(super) fn opener(&self) -> StartExercise {
        StartExercise(Screen::Lesson, self.id.clone())
    }

    pub(super) fn start(&self) -> Position {
        // With a rival on the board, the player moves for both.
        let read = |variant: Variant| {
            Position::parse_solo(variant, &self.position).or(Position::parse(variant, &self.position))
        };
        self.variant.parse().ok().and_then(|variant| read(variant).ok()).expect("the tests play every lesson")
    }

    /// A close-up of the first task, with the piece lit that it is about.
    pub(super) fn cover(&self) -> Still {
        let start = self.start();
        let first = self.tasks.first().and_then(|task| task.answers(&start).first().copied());
        let cells = first.map_or(Vec::new(), |mv| start.route(mv).unwrap_or(vec![mv.from, mv.to]));
        let route = (cells.len() > 1).then(|| Mark::Route(cells.clone()));
        let lit = first.map(|mv| Mark::Lit(mv.from));
        let marks = cells.iter().skip(1).copied().map(Mark::Destination).chain(lit).chain(route).collect();
        Still { marks, is_card: true, ..cut_out(Still::of(&start), cells) }
    }
}

impl Task {
    pub(super) fn answers(&self, position: &Position) -> Vec<Move> {
        let moves = self.moves.iter().filter_map(|text| position.board().parse_ends(text));
        moves.filter(|mv| position.at(mv.from).is_some()).collect()
    }
}
