//! `solve`, `bench`, `match` and `train`.

use std::fs;

use halma_rules::{Family, Position, Ruleset, Variant};

use crate::{assert_refused, output, scratch};

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

/// The length of the crossing that `solve` prints, once `check` has confirmed it.
fn crossing_length(variant: &str, options: &str) -> usize {
    let crossing = output(&words(format!("solve --variant {variant} {options}").trim_end()), "");
    assert_eq!(crossing.lines().count(), 1);
    let record = format!("[Variant \"{variant}\"] [Seats \"human\"] {crossing}");
    assert!(output(&["check", "-"], record).ends_with("\nA\n"), "{variant}: {crossing}");
    crossing.split_whitespace().count()
}

#[test]
fn solve_crosses_the_star_in_the_proven_least_number_of_moves() {
    assert_eq!(crossing_length("star2", ""), 27);
}

#[test]
fn solve_crosses_every_board() {
    for (variant, most) in
        [("halma8", 22), ("halma10", 34), ("halma16", 62), ("halma16x4", 52), ("star6", 31)]
    {
        let length = crossing_length(variant, "--width 2000");
        assert!(length <= most, "{variant}: {length} moves");
    }
}

#[test]
fn solve_finds_the_pars_of_ugolki_and_diamond() {
    for variant in [Family::Ugolki, Family::Diamond].into_iter().flat_map(Family::variants) {
        let length = crossing_length(&variant.to_string(), "--width 30000");
        assert_eq!(Ruleset::from(variant).par(), Some(length as u32), "{variant}");
    }
}

#[test]
fn every_board_is_in_the_help_and_can_be_matched_and_asked_for_a_move() {
    let help = output(&words("solve --help"), "");
    for variant in Variant::ALL {
        assert!(help.contains(&variant.to_string()), "{help}");
        let score = output(&words(&format!("match normal 1 --variant {variant} --games 1")), "");
        assert!(score.starts_with(&format!("{variant}: won 1 of 1")), "{score}");
        let reply = output(&["ugi"], format!("setoption name Variant value {variant}\ngo nodes 500\n"));
        let best = reply.lines().last().and_then(|line| line.strip_prefix("bestmove ")).unwrap();
        assert!(Position::start(variant).parse_move(best).is_ok(), "{reply}");
    }
}

#[test]
fn bench_counts_the_same_nodes_every_time() {
    let report = || output(&words("bench --variant star6"), "");
    let (first, second) = (report(), report());
    let nodes = first.lines().last().and_then(|line| line.strip_prefix("nodes ")).unwrap();
    assert!(nodes.parse::<u64>().unwrap() > 10_000, "{first}");
    assert_eq!(first.lines().last(), second.lines().last());
}

#[test]
fn match_prints_a_repeatable_score_with_its_interval() {
    let score = || output(&words("match nodes=2000 easy --variant star2 --games 6 --seed 5"), "");
    assert!(score().starts_with("star2: won 6 of 6 (100%, 61% to 100%)"), "{}", score());
    assert_eq!(score(), score());
    let upset = output(&words("match easy depth=2 --games 4"), "");
    assert!(upset.starts_with("halma8: won 0 of 4 (0%, 0% to 49%)"), "{upset}");
}

#[test]
fn match_takes_levels_by_number() {
    let score = |levels: &str| output(&words(&format!("match {levels} --games 4")), "");
    assert!(score("7 1").starts_with("halma8: won 4 of 4"), "{}", score("7 1"));
    assert_eq!(score("5 2"), score("normal easy"));
}

#[test]
fn match_seats_another_program_which_plays_as_it_would_in_the_game() {
    let score =
        |side: &str| output(&["match", side, "easy", "--variant", "diamond3+six", "--games", "1"], "");
    assert_eq!(score(&format!("ugi={}", env!("CARGO_BIN_EXE_halma-cli"))), score("expert"));
    assert_refused(&["match", &format!("ugi={}", scratch("no program")), "easy"], b"", 1, "cannot run");
}

#[test]
fn match_gives_the_lead_in_moves_for_one_seat_or_a_pair() {
    let lead = |sides: &str, rules: &str| -> f64 {
        let score = output(&words(&format!("match {sides} --variant {rules} --games 4 --lead")), "");
        score.lines().nth(1).and_then(|line| line.split(' ').nth(1)).unwrap().parse().unwrap()
    };
    for rules in ["star2", "star4", "star4+teams"] {
        assert!(lead("normal easy", rules) > 3.0 && lead("easy normal", rules) < -3.0, "{rules}");
        assert_eq!(lead("easy easy", rules), 0.0, "{rules}");
    }
}

#[test]
fn a_seed_fixes_the_trained_weights() {
    let weights = |folder: &str, seed: &str| {
        let folder = scratch(folder);
        let log =
            output(&["train", "--variant", "halma8", "--games", "200", "--seed", seed, "--out", &folder], "");
        assert!(log.contains("armies arrived"), "{log}");
        fs::read(format!("{folder}/halma8.bin")).unwrap()
    };
    let first = weights("first weights", "1");
    assert!(first == weights("same weights", "1"));
    assert!(first != weights("other weights", "2"));
}

#[test]
fn bad_arguments_are_named() {
    for (command, cause) in [
        ("solve --variant chess", "chess"),
        ("solve --variant star2 --width 0", "--width"),
        ("match expert master", "master"),
        ("match 11 easy", "1-10"),
        ("match nodes=many easy", "whole number"),
        ("match plies=3 easy", "plies"),
        ("match ugi= easy", "path"),
        ("match easy easy --games 0", "--games"),
        ("fly", "fly"),
    ] {
        assert_refused(&words(command), b"", 2, cause);
    }
    let file = scratch("not a folder");
    fs::write(&file, "").unwrap();
    assert_refused(&["train", "--out", &file], b"", 1, "cannot write");
}
