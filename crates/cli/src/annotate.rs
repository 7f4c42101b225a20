//! `annotate`: adding the coach's word on each mistake to a record.

use std::cmp::Reverse;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use halma_coach::why_better;
use halma_engine::{appraise, continuation, last_turns};
use halma_rules::{Game, Move, MoveMark, Node, Record, Study, Turn};
use halma_text::{Language, Phrase, names, say};

use crate::check;
use crate::error::CliError;

/// The least loss that is marked `??`, in hundredths of a move.
const SMALLEST_BLUNDER: u32 = 200;

#[derive(clap::Args)]
pub struct Options {
    /// A .halma file, or - for standard input
    file: PathBuf,
}

struct Mistake {
    /// The places before the move and after it.
    before: Node,
    after: Node,
    loss: u32,
    /// What was lost, and then the better move and why it is.
    verdict: String,
    advice: String,
    /// The better move, and how the game might go on.
    line: Vec<Move>,
}

pub fn run(Options { file }: &Options, out: &mut impl Write) -> Result<(), CliError> {
    let mut record = check::read(file)?;
    // Written out in full, a record that was near its limits may be past them.
    record.set_study(&record.study()).map_err(|error| format!("cannot write the record again: {error}"))?;
    let mut mistakes = mistakes(&record);
    mistakes.sort_by_key(|mistake| Reverse(mistake.loss));
    for add in [add_marks, add_comments, add_lines] {
        record = with_all_that_fit(record, &mistakes, add);
    }
    Ok(write!(out, "{record}")?)
}

fn mistakes(record: &Record) -> Vec<Mistake> {
    let (study, never) = (record.study(), AtomicBool::new(false));
    let (variant, palette) = (record.game.variant(), record.palette());
    let (colour, english) = (|seat| names::colour(palette.of(seat)), |words| Language::ENGLISH.text(&words));
    let mut latest = Game::new(record.game.start().clone());
    let mistake = |(index, turn): (usize, &Turn)| {
        latest = last_turns(&latest);
        latest.play(turn.mv).expect("it was legal the first time");
        let mut game = latest.clone();
        let appraisal = appraise(&game, &never)?;
        let (better, loss, played) = (appraisal.correction()?, appraisal.loss, names::ends(variant, turn.mv));
        game.undo();
        let why =
            why_better(game.position(), turn.mv, better).map(|why| why.sentence(variant, false, colour));
        let advice = [say!(review_better, better = names::ends(variant, better))].into_iter().chain(why);
        let verdict =
            say!(review_mistake, you = false, colour = colour(turn.seat), played, loss = loss as f32 / 100.0);
        Some(Mistake {
            before: study.played(index)?,
            after: study.played(index + 1)?,
            loss,
            verdict: english(verdict),
            advice: english(Phrase::sentences(advice)?),
            line: continuation(&game, better, &never),
        })
    };
    record.game.turns().iter().enumerate().filter_map(mistake).collect()
}

/// The record with something added for as many of the first mistakes as its limits allow.
fn with_all_that_fit(record: Record, mistakes: &[Mistake], add: fn(&mut Study, &[Mistake])) -> Record {
    let with = |count: usize| {
        let (mut record, mut study) = (record.clone(), record.study());
        add(&mut study, &mistakes[..count]);
        record.set_study(&study).ok().map(|()| record)
    };
    let most = || Vec::from_iter(1..mistakes.len()).partition_point(|&count| with(count).is_some());
    with(mistakes.len()).or_else(|| with(most())).unwrap_or(record)
}

fn add_marks(study: &mut Study, mistakes: &[Mistake]) {
    for &Mistake { after, loss, .. } in mistakes {
        let mark = if loss < SMALLEST_BLUNDER { MoveMark::Mistake } else { MoveMark::Blunder };
        study.set_mark(after, study.mark(after).or(Some(mark)));
    }
}

fn add_comments(study: &mut Study, mistakes: &[Mistake]) {
    for Mistake { after, verdict, advice, .. } in mistakes {
        // An editor may have joined an earlier run's comment to the reader's own.
        if !study.comment(*after).contains(verdict) {
            study.add_comment(*after, &format!("{verdict} {advice}"));
        }
    }
}

/// A variation that already starts with the better move is left as it is.
fn add_lines(study: &mut Study, mistakes: &[Mistake]) {
    let is_new = |Mistake { before, line, .. }: &&Mistake| {
        line.first().and_then(|&mv| study.child(*before, mv)).is_none()
    };
    let lines = mistakes.iter().filter(is_new).map(|mistake| (mistake.before.index(), &mistake.line[..]));
    study.play_lines(&lines.collect());
}
