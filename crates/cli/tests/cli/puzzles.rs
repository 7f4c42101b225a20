//! `puzzle` and `course`.

use halma_rules::{Position, Variant};
use serde_json::Value;

use crate::{assert_refused, output};

#[test]
fn a_days_solution_wins_in_par_moves() {
    for date in ["2027-01-04", "2028-02-29", "0000-01-01", "9999-12-31"] {
        let json: Value = output(&["puzzle", "--date", date], "").parse().unwrap();
        let text = |field: &str| json[field].as_str().unwrap();
        let mut position =
            Position::parse_solo(text("variant").parse::<Variant>().unwrap(), text("position")).unwrap();
        let solution = json["solution"].as_array().unwrap();
        for mv in solution {
            position.play(position.parse_move(mv.as_str().unwrap()).unwrap()).unwrap();
        }
        assert!(position.outcome().is_some(), "{json}");
        assert_eq!((text("date"), json["par"].as_u64()), (date, Some(solution.len() as u64)));
    }
}

#[test]
fn several_days_come_one_a_line() {
    let alone = ["2026-12-31", "2027-01-01"].map(|date| output(&["puzzle", "--date", date], ""));
    assert_eq!(output(&["puzzle", "--date", "2026-12-31", "--days", "2"], ""), alone.concat());
}

#[test]
fn without_a_date_it_is_todays() {
    let today = || chrono::Local::now().date_naive().to_string();
    let (before, out, after) = (today(), output(&["puzzle"], ""), today());
    assert!(out.contains(&before) || out.contains(&after), "{out}");
}

#[test]
fn a_bad_date_is_refused_with_the_reason() {
    for date in ["2026-02-30", "2100-02-29", "2026-13-01", "2026-01-00"] {
        assert_refused(&["puzzle", "--date", date], b"", 2, "the calendar has no such day");
    }
    for date in ["", "today", "26-01-02", "2026-1-2", "2026.01.02", "12026-01-02", "２０２６-01-02"] {
        assert_refused(&["puzzle", "--date", date], b"", 2, "write the date as YYYY-MM-DD");
    }
}

#[test]
fn course_prints_the_games_own_file() {
    assert_eq!(output(&["course"], ""), include_str!("../../../puzzles/src/course.txt").replace('\r', ""));
}
