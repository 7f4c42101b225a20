//! `ugi`.

use std::io::{BufRead, BufReader, Write};
use std::sync::atomic::AtomicBool;

use halma_engine::choose_move;
use halma_rules::{Game, Level, Position, Record, Variant};

use crate::{output, start};

const WON: &str = "position fen 4AAAA/5AAA/6AA/7A/8/8/7B/8 B 20";

fn replies(commands: impl AsRef<[u8]>) -> Vec<String> {
    output(&["ugi"], commands).lines().map(str::to_owned).collect()
}

fn is_legal_first_move(reply: &str) -> bool {
    reply.strip_prefix("bestmove ").is_some_and(|mv| Position::start(Variant::Halma8).parse_move(mv).is_ok())
}

#[test]
fn it_introduces_itself() {
    let replies = replies("ugi\nisready\nquit\nisready\n");
    assert!(replies[0].starts_with("id name "));
    for option in ["Variant type combo default halma8", "Level type combo default expert", "Seed"] {
        assert!(replies.iter().any(|line| line.starts_with(&format!("option name {option}"))), "{option}");
    }
    assert_eq!(replies[replies.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn a_level_with_a_name_is_offered_and_taken_by_its_number_too() {
    let offer = "var easy var normal var expert var 1 var 2 var 3 var 4 var 5 var 6 var 7 var 8 var 9 var 10";
    assert!(replies("ugi\n").iter().any(|line| line.ends_with(offer)));
    let best = |level| replies(format!("setoption name Level value {level}\ngo\n")).pop();
    assert_eq!(["2", "5"].map(best), ["easy", "normal"].map(best));
}

#[test]
fn queries_follow_the_position() {
    let queries = "query p1turn\nquery gameover\nquery result\nquery fen";
    assert_eq!(
        replies(format!("position startpos moves a3:a5\r\n{queries}\n")),
        [
            "response false",
            "response false",
            "response none",
            "response 4BBBB/5BBB/6BB/A6B/A7/1A6/AAA5/AAAA4 B 1"
        ]
    );
    let moves = replies("setoption name Variant value star2\nquery moves\n");
    assert_eq!(moves[0].split(' ').count(), 1 + 14);
    assert_eq!(replies(format!("{WON}\nuginewgame\nquery gameover")), ["response false"]);
}

#[test]
fn a_finished_game_has_a_result_and_no_moves() {
    let replies = replies(format!("{WON}\nquery gameover\nquery result\nquery moves\ngo\ngo depth 3\n"));
    assert_eq!(replies, ["response true", "response p1win", "response", "bestmove none", "bestmove none"]);
}

#[test]
fn a_bare_go_plays_what_the_level_would_in_the_game() {
    let mut game = Game::new(Position::start(Variant::Star3));
    game.play(game.position().parse_move("o1:m5").unwrap()).unwrap();
    for level in Level::ALL {
        let expected = choose_move(&game, level, u64::MAX, &AtomicBool::new(false)).unwrap();
        let replies = replies(format!(
            "setoption name Variant value star3\nsetoption name Level value {level}\n\
             setoption name Seed value {}\nuginewgame\nposition startpos moves o1:m5\ngo\n",
            u64::MAX
        ));
        assert_eq!(replies.last(), Some(&format!("bestmove {}", game.position().move_text(expected))));
    }
}

#[test]
fn every_kind_of_limit_gives_information_and_then_a_move() {
    for limit in
        ["movetime 20", "movetime 0", "nodes 500", "nodes 0", "depth 3", "p1time 400 p2time -5 p1inc 10"]
    {
        let replies = replies(format!("go {limit}\n"));
        let (last, earlier) = replies.split_last().unwrap();
        assert!(is_legal_first_move(last), "{limit}: {replies:?}");
        assert!(!earlier.is_empty() && earlier.iter().all(|line| line.starts_with("info ")), "{replies:?}");
    }
}

#[test]
fn an_endless_search_answers_isready_and_moves_only_when_stopped() {
    let mut engine = start(&["ugi"]);
    let mut input = engine.stdin.take().unwrap();
    let lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut answers = lines.filter(|line| !line.starts_with("info "));
    writeln!(input, "go infinite\nisready").unwrap();
    assert_eq!(answers.next().unwrap(), "readyok");
    writeln!(input, "stop").unwrap();
    assert!(is_legal_first_move(&answers.next().unwrap()));
    writeln!(input, "go infinite\nquit").unwrap();
    assert!(engine.wait().unwrap().success());
}

#[test]
fn perft_counts_whole_turns() {
    assert_eq!(
        replies("setoption name Variant value star2\ngo perft 3\ngo perft 0\n"),
        ["nodes 4760", "nodes 1"]
    );
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() {
    let cases = [
        ("dance", "dance"),
        ("isready now", "no arguments"),
        ("setoption name Variant value chess", "chess"),
        ("setoption name Level value master", "master"),
        ("setoption name Level value 0", "1-10"),
        ("setoption name Level value 11", "1-10"),
        ("setoption name Seed value -1", "-1"),
        ("setoption name Hash value 16", "Hash"),
        ("setoption Level easy", "setoption name NAME value VALUE"),
        ("position", "startpos"),
        ("position fen 8/8 A 1", "rows"),
        ("position startpos moves b3-c4 b3-c4", "b3-c4"),
        ("position startpos moves z9-z8", "z9"),
        ("go depth", "depth needs a number"),
        ("go nodes many", "many"),
        ("go perft 999", "perft"),
        ("go p1time 1000", "p2time"),
        ("go sideways", "sideways"),
        ("query weather", "p1turn"),
    ];
    let commands: String = cases.iter().map(|(command, _)| format!("{command}\nquery fen\n")).collect();
    let replies = replies(format!("position startpos moves a3:a5\nquery fen\n{commands}"));
    assert_eq!(replies.len(), 1 + 2 * cases.len(), "{replies:?}");
    for ((command, cause), answer) in cases.iter().zip(replies[1..].chunks(2)) {
        assert!(
            answer[0].starts_with("info string error: ") && answer[0].contains(cause),
            "{command}: {answer:?}"
        );
        assert_eq!(answer[1], replies[0], "{command}");
    }
}

#[test]
fn an_overlong_game_or_line_is_refused() {
    let longest = "position fen 8/8/8/B7/8/2A5/8/8 A 1 moves".to_owned()
        + &" c3-d4 a5-a6 d4-c3 a6-a5".repeat(Record::MAX_MOVES / 4);
    assert_eq!(
        replies(format!("{longest}\n{longest} c3-d4\n{}\nquery fen", "x".repeat(3 << 20))),
        [
            "info string error: a game has at most 10000 moves",
            "info string error: the line is over 1 MiB",
            "response 8/8/8/B7/8/2A5/8/8 A 5001"
        ]
    );
}

#[test]
fn bytes_that_are_not_text_are_only_an_error() {
    let replies = replies(b"\xff\xfe\x00\n\n  \nisready\n");
    assert!(replies[0].starts_with("info string error: "));
    assert_eq!(replies[1..], ["readyok"]);
}

#[test]
fn it_plays_by_house_rules_and_tells_the_places() {
    let replies = replies(
        "setoption name Variant value star2+teams\n\
         setoption name Variant value STAR3+places+closed\n\
         position startpos moves n1-m5 e4-f4 e10-f9 m5-m4\n\
         query places\n\
         position fen 1/2/3/4/13/12/11/10/4C4/8B1/9BB/9BBB/9BBBB/4/3/2/1 B 25 A moves j9-j10\n\
         query places\nquery result\nuginewgame\nquery places\n",
    );
    assert_eq!(replies[0], "info string error: star2 cannot take the house rule \"teams\"");
    assert!(replies[1].contains("under the house rule \"closed\""), "{}", replies[1]);
    assert_eq!(replies[2..], ["response", "response AB", "response p1win", "response"]);
}
