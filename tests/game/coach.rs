//! Hints in two steps, the reasons on the board, a review's summary, *Show me* and retrying.

use std::sync::atomic::AtomicBool;

use bevy::input::keyboard::Key;
use halma::{Launch, inspect::Snapshot};
use halma_art::{Artwork, Guide, Sign};
use halma_coach::{Reason, why_better};
use halma_protocol::{GameLink, Purpose};
use halma_rules::{Cell, Game, Record, Seat};

use crate::{
    access::{latest_news, with_screen_reader},
    device::Device,
    layout::check_every_window,
    navigation::{lost_game, summary_of},
    samples::folder_with,
};

fn is_lit(device: &mut Device, cell: &str) -> bool {
    device.rest();
    let (rings, cells) =
        (device.drawn(|artwork| matches!(artwork, Artwork::Sign(Sign::Halo(_)))), device.board().cells);
    let nearest = |ring: &halma::inspect::Drawn| {
        let gap = |(_, at): &&(String, [f32; 2])| ring.bounds.center().distance((*at).into()) as u32;
        cells.iter().min_by_key(gap).map(|(name, _)| name.clone())
    };
    rings.iter().any(|ring| nearest(ring).as_deref() == Some(cell))
}

fn has_leg(device: &mut Device, leg: &[Cell]) -> bool {
    let is_it = |artwork: &Artwork| matches!(*artwork, Artwork::Sign(Sign::Guide(_, Guide::TakeOff(a, b) | Guide::Arc(a, b) | Guide::Trace(a, b))) if [a, b] == leg);
    !device.drawn(is_it).is_empty()
}

pub fn show_hint(device: &mut Device) -> String {
    device.push("hint");
    device.await_words("press Hint again");
    device.frames(10);
    device.push("hint_move");
    device.board().suggestion.expect("the second press shows the move")
}

/// Each position that the board comes to rest in, until `is_over`.
pub fn watch(device: &mut Device, is_over: impl Fn(&Snapshot) -> bool) -> Vec<Vec<(String, String)>> {
    let mut seen = Vec::new();
    let pieces = 2 * device.record().game.board().army_size();
    for _ in 0..100_000 {
        let screen = device.look();
        if is_over(&screen) {
            return seen;
        }
        let mut resting = screen.board.unwrap().resting;
        resting.sort();
        if resting.len() == pieces && seen.last() != Some(&resting) {
            seen.push(resting);
        }
        device.frames(1);
    }
    panic!("it never ended");
}

pub fn lacks(words: &'static str) -> impl Fn(&Snapshot) -> bool {
    move |screen| !screen.texts.iter().any(|text| text.contains(words))
}

#[test]
fn a_first_press_shows_only_the_piece_a_second_the_move_and_a_third_nothing() {
    let mut device = Device::game("star2", "human,easy");
    let game = device.record().game;
    let advised = halma_engine::hint(&game, 7, &AtomicBool::new(false)).unwrap();
    let piece = game.board().name(advised.from);
    device.click("n1");
    device.press("Hint");
    device.await_words("press Hint again");
    assert!(is_lit(&mut device, piece));
    assert_eq!((device.board().suggestion, device.board().chosen), (None, None));
    device.press("Hint");
    assert_eq!(device.board().suggestion, Some(game.board().ends(advised)));
    device.rest();
    device.press("Hint");
    assert!(device.board().suggestion.is_none() && !is_lit(&mut device, piece));

    show_hint(&mut device);
    device.click_move(advised);
    device.frames(1);
    assert!(device.board().suggestion.is_none() && !device.shows("golden"));
}

#[test]
fn a_reason_is_drawn_and_only_a_screen_reader_gets_its_cells() {
    let (mut device, whole, mut ladders) =
        (with_screen_reader(summary_of(Device::with_record(lost_game()))), lost_game().game, 0);
    let name = |cell| whole.board().name(cell);
    device.push("close");
    for _ in 0..5 {
        device.push("mistake");
        device.rest();
        let (position, played) = (device.record().game.position().clone(), whole.turns()[device.turns()].mv);
        let better = position.parse_move(&device.board().suggestion.unwrap()).unwrap();
        let heard = latest_news(&mut device);
        assert!(
            heard.contains(&format!("played {} to {} here", name(played.from), name(played.to))),
            "{heard}"
        );
        assert!(heard.contains(&format!("Better is {} to {}.", name(better.from), name(better.to))));
        assert!(device.shows("golden") && !device.shows(name(better.to)) && device.board().coordinates == 0);
        if let Some(Reason::BuildsLadder { chain } | Reason::ReachesLadder { chain }) =
            why_better(&position, played, better)
        {
            let (first, last) = (chain[0], chain[chain.len() - 1]);
            assert!(heard.contains(&format!(": {} to {}.", name(first), name(last))), "{heard}");
            assert!(chain.windows(2).all(|leg| has_leg(&mut device, leg)) && device.shows("ladder"));

            ladders += 1;
        }
        assert_eq!(device.drawn(|artwork| matches!(artwork, Artwork::Sign(Sign::Ghost(..)))).len(), 1);
        assert!(is_lit(&mut device, name(better.from)));
        let take_offs = device.drawn(|art| matches!(art, Artwork::Sign(Sign::Guide(_, Guide::TakeOff(..)))));
        assert_eq!(take_offs.len(), 1 + usize::from(device.shows("grey")), "only what is spoken of is drawn");
    }
    assert!(ladders > 0);
}

#[test]
fn show_me_plays_a_hints_line_and_leaves_the_game_as_it_was() {
    let mut device = Device::game("halma8", "human,easy");
    let hint = show_hint(&mut device);
    device.push("show_me");
    let seen = watch(&mut device, lacks("Stop"));
    assert_eq!(seen.len(), 1 + 5, "the start, three moves and two replies");
    assert!(seen[1].contains(&("A".to_owned(), hint.split('-').nth(1).unwrap().to_owned())));
    device.assert_marbles_match_game();
    assert_eq!((device.turns(), device.board().suggestion), (0, Some(hint.clone())));

    device.push("show_me");
    device.wait_for("a move in the air", |screen| screen.board.as_ref().unwrap().airborne > 0);
    device.click(&hint.replace('-', " "));
    device.keys(&[Key::Escape]);
    device.assert_marbles_match_game();
    assert!(device.turns() == 0 && device.board().person_to_move);
}

#[test]
fn show_me_in_a_review_plays_both_lines_and_any_step_ends_it() {
    let mut device = summary_of(Device::with_record(lost_game()));
    device.push("close mistake");
    device.rest();
    let (turns, better) = (device.turns(), device.board().suggestion.unwrap());
    let played = lost_game().game.board().ends(lost_game().game.turns()[turns].mv);
    let lands = |mv: &str| ("A".to_owned(), mv.split('-').nth(1).unwrap().to_owned());
    device.push("show_me");
    let first = watch(&mut device, lacks("As played"));
    assert!(first.len() > 3 && first[1].contains(&lands(&played)));
    let second = watch(&mut device, lacks("Better"));
    let from_the_start: Vec<_> = second.iter().skip_while(|&position| *position != first[0]).collect();
    assert!(from_the_start.len() > 3 && from_the_start[1].contains(&lands(&better)));
    device.assert_marbles_match_game();

    device.push("show_me");
    device.wait_for("a move in the air", |screen| screen.board.as_ref().unwrap().airborne > 0);
    device.push("step_on");
    device.assert_marbles_match_game();
    assert_eq!((device.turns(), device.shows("Stop")), (turns + 1, false));
}

/// A seat's summary, as the engine and the coach themselves give it.
fn summary(game: &Game, seat: Seat) -> halma_coach::Summary {
    let (mut summary, never) = (halma_coach::Summary::default(), AtomicBool::new(false));
    let appraisals = halma_engine::appraise_from(game, 1, &[seat], &never).unwrap();
    for ((turn, before), appraisal) in game.turns().iter().zip(game.positions()).zip(appraisals) {
        let reason = appraisal.better.and_then(|better| why_better(&before, turn.mv, better));
        if turn.seat == seat {
            summary.add(&before, turn.mv, appraisal.loss, reason.as_ref());
        }
    }
    summary
}

#[test]
fn between_friends_the_summary_is_read_for_any_seat_and_leads_to_its_lesson() {
    let mut record = lost_game();
    record.players = vec![halma_rules::Player::Person; 2];
    let mut device = summary_of(Device::with_record(record.clone()));
    for seat in [1, 0].map(|index| Seat::new(index).unwrap()) {
        device.push(&format!("read_for/{seat}"));
        let (texts, summary) = (device.look().read_out, summary(&record.game, seat));
        for (name, phase) in ["Opening", "Middle", "Finish"].into_iter().zip(halma_coach::Phase::ALL) {
            let figure: f32 = texts[texts.iter().position(|text| text == name).unwrap() + 1].parse().unwrap();
            assert!((100.0 * figure - summary.lost(phase) as f32).abs() < 5.1, "{name} of {seat}: {figure}");
        }
        device.assert_shows(&format!("Longest chain: {} hops", summary.longest_chain().unwrap().1));
    }
    check_every_window(&mut device, &["Close"]);
    let lesson =
        device.look().texts.iter().find_map(|text| Some(text.strip_prefix("Lesson: ")?.to_owned())).unwrap();
    device.push("lesson_for_habit");
    assert!(device.look().texts.contains(&lesson) && device.shows(" of 9"));
    device.keys(&[Key::BrowserBack]);
    device.push("summary longest_chain");
    let mut game = device.record().game;
    let last = game.undo().unwrap();
    let hops = game.position().route(last.mv).unwrap().len() - 1;
    assert_eq!(
        (last.seat, Some(hops)),
        (Seat::A, summary(&record.game, Seat::A).longest_chain().map(|chain| chain.1))
    );
}

#[test]
fn a_game_of_hinted_moves_has_no_mistakes() {
    let mut device = Device::game("halma8", "human,easy");
    for _ in 0..8 {
        let hint = show_hint(&mut device);
        device.click(&hint.replace('-', " "));
        device.wait_for_turn();
    }
    device.push("menu resign resign");
    let mut device = summary_of(device);
    device.assert_shows("No move lost as much as half a move.");
    assert!(device.find("retry_mistakes").is_none() && device.find("read_for").is_none());
}

#[test]
fn each_mistake_is_set_again_and_only_a_better_move_solves_it() {
    let (mut device, whole) = (summary_of(Device::with_record(lost_game())), lost_game().game);
    device.push("retry_mistakes");
    for number in 1..=5 {
        device.wait_for_turn();
        device.assert_shows(&format!("Mistake {number} of 5"));
        let turns = device.turns();
        device.click_move(whole.turns()[turns].mv);
        device.await_words("Try another.");
        device.assert_marbles_match_game();
        assert_eq!((device.turns(), device.board().suggestion), (turns, None));
        device.push("hint");
        assert_eq!(device.board().suggestion, None);
        device.push("hint");
        let better = device.board().suggestion.unwrap();
        device.click(&better.replace('-', " "));
        device.await_words("That is the best move.");
        if number == 1 {
            check_every_window(&mut device, &["Leave", "Next"]);
        }
        device.push(if number < 5 { "step_on" } else { "finish_retrying" });
    }
    device.assert_shows(&format!("turn 0 of {}", whole.turns().len()));
}

#[test]
fn a_solo_forecast_starts_at_par() {
    for (variant, par) in [("halma8", 18), ("star2", 27)] {
        let mut record = Record::parse(&format!("[Variant \"{variant}\"] [Seats \"human\"]")).unwrap();
        record.game.play(halma_engine::hint(&record.game, 0, &AtomicBool::new(false)).unwrap()).unwrap();
        let launch =
            Launch { link: Some(GameLink::new(Purpose::Review, record).into()), ..Default::default() };
        let mut device = Device::launch(folder_with(&[]), launch);
        device.await_words(&format!("On course for {par} moves. The best known is {par}."));
    }
}
