//! A player who goes to every screen, and does things there at random. Back must lead somewhere sensible, nothing
//! stored may be lost, and each finished game is credited once, to whoever played it.
//!
//! `HALMA_WANDER_SEED=9 cargo test-game --test game wandering` takes another course.

use std::sync::atomic::AtomicBool;

use halma_protocol::{GameLink, Purpose};
use halma_rules::{Level, Record, random::Random};

use crate::{
    evening::with_names,
    house_rules::TWO_NEARLY_HOME,
    ledger::{Cause, is_begun},
    samples::{self, folder_with},
    wanderer::Wanderer,
    who_won::BLUE_NEARLY_HOME,
};

const STEPS_AT_EACH_PLACE: usize = 16;

/// Controls that lead out of the game, to the clipboard, a file or a browser, and the one that leaves English.
const LEADING_OUT: [&str; 14] = [
    "copy_",
    "paste_",
    "send_",
    "share",
    "open_file",
    "save_as_file",
    "back_up",
    "restore",
    "sign_in",
    "account",
    "open_page",
    "room_projector",
    "room_download",
    "language",
];
/// Controls that seat the stronger levels or a helper, which think too long.
const SLOW: [&str; 5] = ["helper", "level_expert", "level_number", "level_title/verbatim", "try_level"];

/// Ways from the title, each with the screen that it leads to.
const WAYS: [(&str, &str); 18] = [
    ("game_star", "Setup"),
    ("game_halma play", "Play"),
    ("how_to_play", "Help"),
    ("practise", "Practice"),
    ("practise lesson_chain_title", "Lesson"),
    ("practise set_up_position", "Position"),
    ("practise puzzles", "Puzzles"),
    ("practise puzzles day", "Puzzle"),
    ("practise puzzles rush_start", "Rush"),
    ("games", "Games"),
    ("scores", "Scores"),
    ("settings", "Title"),
    ("play_online", "Online"),
    ("play_online quick_match", "QuickMatch"),
    ("play_online new_table/star", "TableSetup"),
    ("play_online new_table/halma invite", "Lobby"),
    ("play_online room_new", "RoomSetup"),
    ("play_online room_new invite", "Room"),
];

fn record(text: &str) -> Record {
    Record::parse(text).unwrap()
}

fn old_game() -> Record {
    record(&(with_names("halma8", BLUE_NEARLY_HOME, &["Ada", "Bo"]) + " g4-h5"))
}

/// A game in which Blue throws moves away.
fn poor_game() -> Record {
    record("[Variant \"halma8\"] [Seats \"human easy\"] [Seed \"2\"] b3-c4 g6-f5 c4-b5 f7-e6 b5-a6 e8-d7")
}

struct Walk {
    wanderer: Wanderer,
    random: Random,
    /// The kinds of control that have been pressed, once for each time.
    pressed: Vec<String>,
}

impl Walk {
    fn is_allowed(&self, id: &str) -> bool {
        // The server's computers have seeds and a pace of their own, so no table begins its game.
        let seats_computer = match self.wanderer.screen() {
            "TableSetup" => id.contains("level_"),
            "Lobby" => id.contains("computer"),
            _ => false,
        };
        !(id.is_empty()
            || seats_computer
            || LEADING_OUT.iter().any(|start| id.starts_with(start))
            || SLOW.iter().any(|part| id.contains(part)))
    }

    /// Presses one of the wanted controls. Of two, it takes that whose kind has been pressed less.
    fn press_any(&mut self, is_wanted: impl Fn(&str) -> bool) {
        let ids: Vec<_> =
            self.wanderer.controls().into_iter().filter(|id| self.is_allowed(id) && is_wanted(id)).collect();
        let ids: Vec<_> = ids.iter().map(String::as_str).collect();
        let kind = |id: &str| format!("{} {}", self.wanderer.screen(), id.split('/').next().unwrap());
        let two = [self.random.pick(&ids), self.random.pick(&ids)].into_iter().flatten();
        let Some(id) = two.min_by_key(|id| self.pressed.iter().filter(|&other| *other == kind(id)).count())
        else {
            return;
        };
        self.pressed.push(kind(id));
        self.wanderer.press(id);
    }

    fn type_a_name(&mut self) {
        self.wanderer.type_in(self.random.pick(&["Ada", "Bo", "Dee"]).unwrap());
    }

    /// Makes the move of whoever is to move: on the board, or for a friend far away by sending their link.
    fn make_move(&mut self, is_good: bool) {
        let Some(mut record) = self.wanderer.record().filter(|record| record.game.outcome().is_none()) else {
            return;
        };
        let mv = match is_good {
            true => halma_engine::choose_move(&record.game, Level::NORMAL, 1, &AtomicBool::new(false)),
            false => self.random.pick(&record.game.position().moves().collect::<Vec<_>>()),
        };
        let Some(mv) = mv else { return };
        if self.wanderer.shows("send the link") {
            record.game.play(mv).unwrap();
            self.wanderer.open_link(GameLink::new(Purpose::Move, record), Cause::Other);
        } else {
            self.wanderer.make_move(mv);
        }
    }

    fn hand_over(&mut self) {
        for wanted in ["menu", "players_title", "option/", "hand_over", "close"] {
            self.press_any(|id| id.starts_with(wanted));
        }
    }

    /// Opens the link of one of the stored games that have ended.
    fn open_old_link(&mut self) {
        let has_ended = |record: &&Record| record.game.outcome().is_some() && record.players.len() > 1;
        let mut ended: Vec<_> = self.wanderer.ledger.records().filter(has_ended).collect();
        ended.sort_by_key(|record| record.to_string());
        let record = self.random.pick(&ended).cloned().unwrap_or_else(old_game);
        self.wanderer.open_link(GameLink::new(Purpose::Move, record), Cause::OldNews);
    }

    fn reload(&mut self) {
        let open = self.wanderer.record().filter(|record| {
            self.wanderer.is_playing_saved_game() && is_begun(record) && record.game.outcome().is_none()
        });
        self.wanderer.reload();
        if let Some(open) = open {
            self.wanderer.press("continue_game");
            let now = self.wanderer.record().unwrap();
            assert!(
                now.seed == open.seed && now.game.turns().starts_with(open.game.turns()),
                "Continue leads to\n{now}"
            );
        }
    }

    fn wander(&mut self) {
        for _ in 0..STEPS_AT_EACH_PLACE {
            let has_board = self.wanderer.dialog().is_empty()
                && self.wanderer.record().is_some_and(|record| record.game.outcome().is_none());
            match self.random.below(100) {
                0..70 if self.wanderer.dialog() == "typing" => self.type_a_name(),
                0..10 if has_board && self.wanderer.screen() == "Play" => self.hand_over(),
                10..40 if has_board => self.make_move(true),
                40..45 if has_board => self.make_move(false),
                0..85 => self.press_any(|_| true),
                85..98 => self.wanderer.back(),
                _ => self.reload(),
            }
        }
    }

    /// Opens a game among friends that is a move or two from its end, and plays it out.
    fn play_short_game(&mut self, variant: &str, position: &str, names: &[&str], hands_over: bool) {
        let seed = Some(self.random.word() >> 32);
        self.wanderer.open_file(Record { seed, ..record(&with_names(variant, position, names)) });
        if hands_over {
            self.wanderer.press_all("menu players_title");
            self.press_any(|id| id.ends_with("level_easy"));
            self.press_any(|id| id == "close");
        }
        (0..2).for_each(|_| self.make_move(true));
    }
}

type Errand = Box<dyn Fn(&mut Walk)>;

/// The things that the player sets out to do. Between them they reach every screen, and end games of each kind.
fn errands() -> Vec<Errand> {
    let by_way = |(ids, screen): (&'static str, &'static str)| -> Errand {
        Box::new(move |walk| {
            walk.wanderer.go_back_to_title();
            walk.wanderer.press_all(ids);
            if walk.wanderer.dialog() == "typing" {
                walk.type_a_name();
            }
            assert_eq!(walk.wanderer.screen(), screen);
        })
    };
    let from_review = |ids: &'static str| -> Errand {
        Box::new(move |walk| {
            walk.wanderer.open_link(GameLink::new(Purpose::Review, poor_game()), Cause::Other);
            walk.wanderer.press_all(ids);
        })
    };
    let games: [Errand; 6] = [
        Box::new(|walk| walk.play_short_game("halma8", BLUE_NEARLY_HOME, &["Ada", "Bo"], true)),
        Box::new(|walk| walk.play_short_game("halma8", BLUE_NEARLY_HOME, &["Dee", "Dee"], false)),
        Box::new(|walk| walk.play_short_game("star3+places", TWO_NEARLY_HOME, &["Ada", "Bo"], true)),
        Box::new(|walk| {
            let text = with_names("star3+places", TWO_NEARLY_HOME, &["Bo", "Ada", "Dee"]);
            walk.wanderer.open_link(GameLink::new(Purpose::Move, record(&text)), Cause::Other);
            (0..2).for_each(|_| walk.make_move(true));
        }),
        Box::new(|walk| walk.wanderer.open_link(GameLink::new(Purpose::Move, old_game()), Cause::OldNews)),
        Box::new(Walk::open_old_link),
    ];
    let reviews = ["step_through", "retry_mistakes", "step_through try_it_from_here"].map(from_review);
    WAYS.map(by_way).into_iter().chain(reviews).chain(games).collect()
}

#[test]
fn a_wanderer_finds_a_way_back_loses_nothing_and_gets_only_their_own_wins() {
    let seed = std::env::var("HALMA_WANDER_SEED").map_or(1, |seed| seed.parse().unwrap());
    let (ranked, winning_move) = samples::one_move_from_a_ranked_win(0);
    let old = format!(
        "(version: 1, saved_at: 1, record: {:?}, redo: [], ranked: false, elsewhere: [\"A\"])",
        old_game().to_string()
    );
    let wanderer = Wanderer::new(folder_with(&[("game-ranked.ron", &ranked), ("game-old.ron", &old)]), seed);
    let mut walk = Walk { wanderer, random: Random::new(seed), pressed: Vec::new() };

    walk.wanderer.press("continue_game");
    walk.wanderer.make_move(winning_move);
    walk.wander();
    let mut errands = errands();
    while !errands.is_empty() {
        errands.swap_remove(walk.random.below(errands.len() as u32) as usize)(&mut walk);
        walk.wander();
    }
    walk.wanderer.go_back_to_title();

    assert_eq!(walk.wanderer.screens_not_seen(), [""; 0]);
    let ledger = &walk.wanderer.ledger;
    assert!(ledger.ranked_results.contains(&true) && ledger.tallies_checked >= 3, "too few games have ended");
}
