//! The slow work that the game has done in the background: the computer's moves, advice, reviews and puzzles.
//!
//! The native game calls [`answer`] on a thread. The web game sends each [`Question`] as JSON to a Web Worker, which
//! runs this crate as a small wasm module of its own.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use halma_worker::{Answer, answer};
//!
//! let json = r#"{ "Move": { "record": "[Variant \"halma8\"] c2-d3", "level": "easy" } }"#;
//! let question = serde_json::from_str(json)?;
//! assert!(matches!(answer(question, &AtomicBool::new(false)), Some(Answer::Move(_))));
//! # Ok::<(), serde_json::Error>(())
//! ```

use std::sync::atomic::AtomicBool;

use chrono::NaiveDate;
use halma_engine::{
    Appraisal, BestMoves, Guidance, appraise_from, best_moves, choose_move, continuation, guide, hint,
};
use halma_puzzles::{Hint, Puzzle};
use halma_rules::{Level, Move, Record, Seat};
use serde::{Deserialize, Serialize};

/// What the game can ask for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    /// Asks for the move that `level` plays next. The answer is an [`Answer::Move`].
    Move { record: Record, level: Level },
    /// Asks for the move to advise. The answer is an [`Answer::Move`].
    Hint { record: Record },
    /// Asks what a helper shows. The answer is an [`Answer::Guidance`].
    Guidance { record: Record },
    /// Asks for `first` and the next few moves of every seat. The answer is an [`Answer::Continuation`].
    Continuation { record: Record, first: Move },
    /// Asks how the game stands after `first` turns and after each later one. Only the turns of the `judged` seats
    /// are compared with better ones. The answer is an [`Answer::Appraisals`].
    Appraisals { record: Record, first: usize, judged: Vec<Seat> },
    /// Asks for one more pass over the best next moves. The answer is an [`Answer::BestMoves`].
    BestMoves { record: Record, earlier: BestMoves },
    /// Asks for the puzzle of a day. The answer is an [`Answer::Puzzle`].
    DailyPuzzle { day: NaiveDate },
    /// Asks for the puzzles of a Rush. The answer is an [`Answer::Rush`].
    Rush { seed: u64 },
    /// Asks for the way on in a puzzle after these moves. The answer is an [`Answer::PuzzleHint`].
    PuzzleHint { puzzle: Box<Puzzle>, moves: Vec<Move> },
}

/// The answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Move(Move),
    Guidance(Guidance),
    Continuation(Vec<Move>),
    Appraisals(Vec<Appraisal>),
    BestMoves(BestMoves),
    Puzzle(Box<Puzzle>),
    Rush(Vec<Puzzle>),
    PuzzleHint(Hint),
}

/// Works out the answer. There is none if a move is asked for and the game is over, or if `stop` cuts a search short.
pub fn answer(question: Question, stop: &AtomicBool) -> Option<Answer> {
    match question {
        Question::Move { record, level } => {
            choose_move(&record.game, level, record.seed.unwrap_or_default(), stop).map(Answer::Move)
        }
        Question::Hint { record } => {
            hint(&record.game, record.seed.unwrap_or_default(), stop).map(Answer::Move)
        }
        Question::Guidance { record } => {
            guide(&record.game, record.seed.unwrap_or_default(), stop).map(Answer::Guidance)
        }
        Question::Continuation { record, first } => {
            let moves = continuation(&record.game, first, stop);
            (!moves.is_empty()).then_some(Answer::Continuation(moves))
        }
        Question::Appraisals { record, first, judged } => {
            appraise_from(&record.game, first, &judged, stop).map(Answer::Appraisals)
        }
        Question::BestMoves { record, earlier } => {
            best_moves(&record.game, &earlier, stop).map(Answer::BestMoves)
        }
        Question::DailyPuzzle { day } => Some(Answer::Puzzle(Box::new(halma_puzzles::daily(day)))),
        Question::Rush { seed } => Some(Answer::Rush(halma_puzzles::rush(seed))),
        Question::PuzzleHint { puzzle, moves } => {
            halma_puzzles::hint(&puzzle, &moves).map(Answer::PuzzleHint)
        }
    }
}

/// Does what [`answer`] does, in JSON, for `web/src/worker/engine.ts`.
#[cfg(feature = "export")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = answerJson)]
pub fn answer_json(question: &str) -> Result<String, wasm_bindgen::JsError> {
    // The page cancels a search by ending the whole worker.
    let never = AtomicBool::new(false);
    Ok(serde_json::to_string(&answer(serde_json::from_str(question)?, &never))?)
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;

    use super::*;

    fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
    }

    #[test]
    fn each_question_has_the_same_answer_through_json() {
        let record = || Record::parse(&format!(r#"[Variant "halma8"] [Seed "{}"] c2-d3"#, u64::MAX)).unwrap();
        let first = record().game.position().parse_move("f7-e6").unwrap();
        let never = AtomicBool::new(false);
        for question in [
            Question::Move { record: record(), level: Level::EASY },
            Question::Hint { record: record() },
            Question::Guidance { record: record() },
            Question::Continuation { record: record(), first },
            Question::Appraisals { record: record(), first: 0, judged: vec![Seat::A] },
            Question::BestMoves { record: record(), earlier: BestMoves::default() },
            Question::DailyPuzzle { day: NaiveDate::from_ymd_opt(2026, 12, 28).unwrap() },
            Question::Rush { seed: 1 },
            Question::PuzzleHint {
                puzzle: halma_puzzles::course()[0].puzzle().clone().into(),
                moves: vec![first],
            },
        ] {
            let from_worker = through_json(&answer(through_json(&question), &never)).unwrap();
            assert_eq!(Some(from_worker), answer(question, &never));
        }
    }
}
