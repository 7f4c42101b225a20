//! `annotate`.

use std::sync::atomic::AtomicBool;

use halma_engine::{SMALLEST_MISTAKE, appraise_from, choose_move};
use halma_rules::{Game, HouseRule, Level, MoveMark, Player, Position, Record, Ruleset, Variant};

use crate::{assert_refused, output};

static NEVER: AtomicBool = AtomicBool::new(false);

/// A's second move takes its first one back.
const RETREAT: &str = "[Variant \"star2\"]\n\n1. o1:m5 c1:e5 2. m5:o1";

/// The annotated text, which must hold the same game and be annotated no further.
fn annotated(text: &str) -> String {
    let once = output(&["annotate", "-"], text);
    assert_eq!(output(&["annotate", "-"], &once), once);
    assert_eq!(output(&["check", "-"], &once), output(&["check", "-"], text));
    once
}

#[test]
fn a_mistake_gets_a_mark_a_reason_and_a_better_line() {
    let text = annotated(RETREAT);
    assert!(text.contains("{Pink played m5 to o1 here, and lost "), "{text}");
    let record = Record::parse(&text).unwrap();
    let study = record.study();
    let (before, after) = (study.played(2).unwrap(), study.played(3).unwrap());
    assert!(matches!(study.mark(after), Some(MoveMark::Mistake | MoveMark::Blunder)));
    let (line, position) = (study.children(before)[1], record.game.position_before(2).unwrap());
    let (played, better) = (study.mv(after).unwrap(), study.mv(line).unwrap());
    assert_eq!(appraise_from(&record.game, 3, &[position.turn()], &NEVER).unwrap()[0].better, Some(better));
    let reason = halma_coach::why_better(&position, played, better).unwrap();
    let why = halma_text::Language::ENGLISH.text(&reason.sentence(Variant::Star2, false, |_| unreachable!()));
    assert!(study.comment(after).ends_with(&why), "{text}");
    assert_eq!(study.children(line).len(), 1);
}

#[test]
fn the_readers_own_marks_comments_and_variations_stay() {
    let text = annotated(&format!("{RETREAT}!! {{mine}} (2. n1-m6?! {{also mine}})"));
    assert!(text.contains("m5:o1!! {mine} {Pink played"), "{text}");
    assert!(text.contains(".} (2. n1-m6?! {also mine}) (2. "), "{text}");
    let joined = text.replace("mine} {Pink", "mine Pink");
    assert_eq!(annotated(&joined), joined);

    let better = text.rsplit("(2. ").next().unwrap().split(' ').next().unwrap();
    assert!(annotated(&format!("{RETREAT} (2. {better})")).ends_with(&format!(".}} (2. {better})\n")));

    let text = annotated(
        "[Variant \"star2\"]\n\n1. o1:m5! c1:e5 $1 ; both open alike\n\
         2. n4-m9?! {slow} (2. n1-m6 d4-e9 (2... d1-e6)) 2... d4-e9 *",
    );
    for own in ["o1:m5! c1:e5! {both open alike}", "n4-m9?! {slow}", "(2. n1-m6 d4-e9 (2... d1-e6))"] {
        assert!(text.contains(own), "{text}");
    }
}

#[test]
fn it_marks_what_a_review_blames_under_any_rules() {
    let ruled = |rule: HouseRule| {
        Variant::ALL.into_iter().find_map(|board| format!("{board}+{rule}").parse::<Ruleset>().ok())
    };
    let rules = Variant::ALL
        .map(Ruleset::from)
        .into_iter()
        .chain(HouseRule::ALL.iter().map(|&rule| ruled(rule).unwrap()));
    let others = [
        Position::solo(Variant::Halma8),
        Position::parse(Variant::Halma8, "4AAAA/5AAA/6AA/6A1/8/8/3B4/8 B 20").unwrap(),
    ];
    for start in rules.map(Position::start).chain(others) {
        let (players, mut game) = (vec![Player::Person; start.seat_count()], Game::new(start));
        for _ in 0..3 {
            choose_move(&game, Level::ALL[0], 3, &NEVER).into_iter().for_each(|mv| game.play(mv).unwrap());
        }
        game.resign(game.position().turn());
        let appraisals = appraise_from(&game, 0, &Vec::from_iter(game.variant().seats()), &NEVER).unwrap();
        let text = output(&["annotate", "-"], Record::new(game.clone(), players).to_string());
        let record = Record::parse(&text).unwrap();
        assert_eq!(record.game, game);
        let study = record.study();
        for (turns, appraisal) in appraisals.iter().enumerate() {
            let is_marked = study.mark(study.played(turns).unwrap()).is_some();
            assert_eq!(is_marked, appraisal.loss >= SMALLEST_MISTAKE, "{text}");
        }
    }
}

#[test]
fn a_record_that_is_full_gets_only_what_fits() {
    let full_of_words = format!("{RETREAT} {{{}}}", "x".repeat(Record::MAX_BYTES / 2 - 20));
    let text = annotated(&full_of_words);
    assert!(text.contains("m5:o1?") && text.contains("x} (2. ") && !text.contains("Better is"));

    let shuffle = "c4-c5 f5-f4 c5-c4 f4-f5 ".repeat(Record::MAX_MOVES / 4 - 1);
    let text =
        annotated(&format!("[Variant \"halma8\"] c2-d3 (b3-c4 g6-f5 {shuffle}) f7-e6 d3-e2 e6-d5 e2-e1"));
    assert!(text.contains("Better is") && text.matches('(').count() == 1);
}

#[test]
fn a_bad_record_is_refused_and_one_without_moves_is_printed() {
    assert_refused(&["annotate", "-"], b"[Variant \"star2\"] o1-k5", 1, "is not legal for Pink");
    assert!(annotated("[Variant \"star3\"] {soon}").ends_with("{soon}\n"));
}
