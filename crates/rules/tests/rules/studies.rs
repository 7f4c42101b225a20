//! Marks, comments and variations: reading them, editing them, and keeping them through a round trip.

use halma_rules::random::Random;
use halma_rules::{
    Game, LineErrorKind, MoveMark, Node, Player, Position, Record, RecordError, Study, Variant,
};

const ANNOTATED: &str = include_str!("../fixtures/annotated.halma");
const MOVES: &str =
    "1. o1:m5! c1:e5! {both open alike}\n2. n4-m9?! {slow} (2. n1-m6 d4-e9 (2... d1-e6)) d4-e9\n";

fn star(moves: &str) -> Result<Record, RecordError> {
    Record::parse(&format!("[Variant \"star2\"]\n{moves}"))
}

fn moves(record: &Record) -> String {
    record.to_string().split_once("\n\n").map_or("", |(_, moves)| moves).to_owned()
}

/// The node after these moves, which are added if they are new.
fn after(study: &mut Study, moves: &str) -> Node {
    moves.split(' ').fold(Node::START, |node, text| {
        let mv = study.game_to(node).position().parse_move(text).unwrap();
        study.play(node, mv).unwrap()
    })
}

#[test]
fn the_main_line_is_the_game_and_the_rest_is_kept() {
    let record = Record::parse(ANNOTATED).unwrap();
    assert_eq!(record.game, star("o1:m5 c1:e5 n4-m9 d4-e9").unwrap().game);
    assert_eq!(moves(&record), MOVES);
    assert_eq!(Record::parse(&record.to_string()), Ok(record));
}

#[test]
fn a_study_is_the_same_however_editors_leave_it() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let texts = [
        ANNOTATED.replace('\n', "\r\n"),
        ANNOTATED.replace('-', "–").replace("...", "…").replace("?!", "⁈"),
        ANNOTATED.replace(" (", "(").replace(") ", ")").replace(". ", ".").replace(" $", "$"),
        ANNOTATED.replace('(', "( ").replace(')', " )").replace("?!", " $6").replace("m5!", "m5 ! $1"),
        ANNOTATED.replace('(', "（").replace(')', "）").replace('!', "！").replace(' ', "\u{a0}"),
        ANNOTATED.replace("2... ", "").replace("2. ", "2) ") + "\n% 3. and on",
        format!("% [Variant \"star3\"] {{x}}\n{}", ANNOTATED.replace("\n2.", "\n% (skipped\n2.")),
        ANNOTATED.lines().map(|line| format!("> {line}\n")).collect(),
    ];
    let files = [utf16(&format!("\u{feff}{}", texts[1])), utf16(&ANNOTATED.replace('-', "–"))];
    for file in texts.map(String::into_bytes).into_iter().chain(files) {
        assert_eq!(Record::from_bytes(&file), Record::parse(ANNOTATED), "{}", file.escape_ascii());
    }
}

#[test]
fn comments_stay_where_they_were_written() {
    for text in [
        "1. o1:m5 ({or} 1. n1-m5 {a} {b}) (1. n2-m6) c1:e5\n",
        "1. o1:m5 ; a {brace}\n c1:e5\n",
        "1. o1:m5 (1. o1:m5 c1:e5 (1... d1-e5) 2. n4-m9)\n",
        "(1. o1:m5 (1. n1-m5) c1:e5)\n",
    ] {
        assert_eq!(moves(&star(text).unwrap()), text);
    }
    let titled = Record::parse("; first\n{second} {third}\n[Variant \"star2\"]").unwrap();
    assert_eq!(titled.study().comment(Node::START), "first second third");
}

#[test]
fn mistakes_in_a_study_name_the_line_the_text_and_the_reason() {
    for (text, message) in [
        ("o1:m5\n(o1-k5)", r#"line 3: "o1-k5" is not legal for Pink: no chain of hops reaches k5"#),
        ("o1:m5 (n1-m5\nc1:e5", r#"line 2: "(" opens a variation that no ")" closes"#),
        ("o1:m5)", r#"line 2: ")" closes no variation"#),
        ("(n1-m5) o1:m5", r#"line 2: "(" must follow a move"#),
        ("o1:m5 ((n1-m5))", r#"line 2: "(" must follow a move"#),
        ("o1:m5 (! n1-m5)", r#"line 2: "!" must follow a move"#),
        ("o1:m5!!!", r#"line 2: "!!!" is not a mark: use !, ?, !!, ??, !? or ?!"#),
        ("o1:m5 $14", r#"line 2: "$14" is not a mark: use !, ?, !!, ??, !? or ?!"#),
        ("o1:m5! $2", r#"line 2: "$2" is a second mark, but a move has only one"#),
        (
            "o1:m5 (2. n1-m5)",
            r#"line 2: "2." is the wrong round number: the moves before it lead to round 1"#,
        ),
        ("o1:m5 (n1-m5 *)", r#"line 2: "*" is a result, but more follows it"#),
    ] {
        assert_eq!(star(text).unwrap_err().to_string(), message);
    }
}

fn kind(read: Result<Record, RecordError>) -> Option<LineErrorKind> {
    match read {
        Err(RecordError::Line { kind, .. }) => Some(kind),
        read => read.map(|_| None).unwrap(),
    }
}

#[test]
fn variations_are_read_up_to_their_limits_and_refused_past_them() {
    let nested = |depth| star(&format!("o1:m5{}{}", " (n1-m5".repeat(depth), ")".repeat(depth)));
    assert_eq!((kind(nested(64)), kind(nested(65))), (None, Some(LineErrorKind::TooDeep)));
    assert_eq!(kind(nested(100_000)), Some(LineErrorKind::TooDeep));
    let wide = |count| star(&format!("o1:m5{}", " (n1-m5)".repeat(count)));
    assert_eq!((kind(wide(10_000)), kind(wide(10_001))), (None, Some(LineErrorKind::TooManyVariationMoves)));
}

#[test]
fn edits_never_change_the_game() {
    let mut record = star("1. o1:m5 c1:e5").unwrap();
    let mut study = record.study();
    let [played, step, other, reply] =
        ["o1:m5", "n1-m5", "n2-m6 d1-e5", "n2-m6 d2-e6"].map(|moves| after(&mut study, moves));
    assert!(study.is_played(played) && !study.can_promote(played) && !study.can_promote(step));
    assert_eq!(study.delete(played), None);
    study.promote(reply);
    study.promote(reply);
    assert!(!study.can_promote(reply) && study.can_promote(other));
    record.set_study(&study).unwrap();
    assert_eq!(moves(&record), "1. o1:m5 (1. n2-m6 d2-e6 (1... d1-e5)) (1. n1-m5) c1:e5\n");
    for node in [step, study.parent(reply).unwrap()] {
        assert_eq!(study.delete(node), Some(Node::START));
    }
    record.set_study(&study).unwrap();
    assert_eq!((record.notes.has_study(), record), (false, star("1. o1:m5 c1:e5").unwrap()));
}

#[test]
fn a_game_that_goes_on_keeps_its_study() {
    let mut record = star("1. o1:m5 (1. o1:m5 c1:e5 {likely} (1... d1-e5 2. n4-m9))").unwrap();
    record.game.play(record.game.position().parse_move("d1-e5").unwrap()).unwrap();
    assert_eq!(moves(&record), "1. o1:m5 d1-e5 (1... c1:e5 {likely}) (1... d1-e5 2. n4-m9)\n");
    assert_eq!(Record::parse(&record.to_string()), Ok(record));
}

#[test]
fn a_study_that_could_not_be_read_again_is_refused() {
    let mut record = star("1. o1:m5").unwrap();
    let (before, mut long, mut deep) = (record.clone(), record.study(), record.study());
    long.set_comment(Node::START, &"long".repeat(150_000));
    (0..=Record::MAX_DEPTH).fold(Node::START, |node, _| {
        let game = deep.game_to(node);
        game.position().moves().take(2).map(|mv| deep.play(node, mv).unwrap()).last().unwrap()
    });
    assert_eq!(record.set_study(&long), Err(RecordError::TooLarge));
    assert!(matches!(record.set_study(&deep), Err(RecordError::Line { kind: LineErrorKind::TooDeep, .. })));
    assert_eq!(record, before);
}

const SCRAPS: [&str; 24] = [
    "(", ")", "{", "}", ";", "\n", "\n%", "!", "?", "$", "$3", "1.", "...", " ", "-", ":", "*", "[", "]",
    "\"", ">", "é", "\u{fffd}", "（",
];

fn random_study(random: &mut Random) -> Record {
    let variant = random.pick(&Variant::ALL).unwrap();
    let any_move =
        |game: &Game, random: &mut Random| random.pick(&game.position().moves().collect::<Vec<_>>());
    let mut game = Game::new(Position::start(variant));
    for _ in 0..random.word() % 8 {
        game.play(any_move(&game, random).unwrap()).unwrap();
    }
    let mut record = Record::new(game, vec![Player::Person; variant.seat_count()]);
    let (mut study, mut node) = (record.study(), Node::START);
    for _ in 0..40 {
        match random.word() % 9 {
            0 => study.set_mark(node, random.pick(&MoveMark::ALL)),
            1 => study.add_comment(node, &[0; 3].map(|_| random.pick(&SCRAPS).unwrap()).concat()),
            2 => study.promote(node),
            3 => node = study.delete(node).unwrap_or(node),
            4 => node = random.pick(&study.way_back(node).collect::<Vec<_>>()).unwrap(),
            5 => node = random.pick(study.children(node)).unwrap_or(node),
            _ => node = study.play(node, any_move(&study.game_to(node), random).unwrap()).unwrap(),
        }
    }
    record.set_study(&study).unwrap();
    let kept = record.study();
    let same = kept.follow(&study.moves_to(node));
    assert_eq!(kept.moves_to(same), study.moves_to(node));
    assert_eq!((kept.mark(same), kept.comment(same)), (study.mark(node), study.comment(node)));
    record
}

/// `HALMA_FUZZ` asks for more rounds.
#[test]
fn any_study_survives_a_round_trip_and_any_damage_is_refused_or_survives_one_too() {
    let rounds = std::env::var("HALMA_FUZZ").map_or(300, |rounds| rounds.parse().unwrap());
    let mut accepted = 0;
    for seed in 0..rounds {
        let mut random = Random::new(seed);
        let record = random_study(&mut random);
        assert_eq!(Record::parse(&record.to_string()).as_ref(), Ok(&record), "seed {seed}");
        for _ in 0..30 {
            let mut bytes = record.to_string().into_bytes();
            for _ in 0..=random.word() % 3 {
                let at = random.word() as usize % bytes.len();
                let cut = at..(at + random.word() as usize % 3).min(bytes.len());
                bytes.splice(cut, random.pick(&SCRAPS).unwrap().bytes());
            }
            if let Ok(read) = Record::from_bytes(&bytes) {
                let again = Record::parse(&read.to_string()).map(|again| again.study());
                assert_eq!(again, Ok(read.study()), "seed {seed}: {}", bytes.escape_ascii());
                accepted += 1;
            }
        }
    }
    assert!(accepted > rounds, "too few damaged files were read to tell anything");
}
