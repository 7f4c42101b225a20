//! The engine and the coach cope with positions that no game would come to.

use std::sync::atomic::AtomicBool;

use halma_engine::{appraise_from, choose_move, continuation, guide};
use halma_rules::{Board, Cell, Game, HouseRule, Level, Position, Ruleset, Seat, Variant, random::Random};

/// Armies that are strewn over the board, or packed into anybody's corners.
fn odd_position(ruleset: Ruleset, is_solo: bool, are_full: bool, random: &mut Random) -> Position {
    let (board, seats) = (Board::of(ruleset), ruleset.variant().seats().collect::<Vec<_>>());
    let corners: Vec<Cell> =
        seats.iter().flat_map(|&seat| [board.home(seat), board.target(seat)].concat()).collect();
    let (cells, packing) = (board.cells().collect::<Vec<_>>(), random.below(11));
    let mut owners = vec![None; cells.len()];
    let playing = &seats[..if is_solo { 1 } else { seats.len() }];
    for &seat in playing {
        let count =
            if are_full { board.army_size() } else { 1 + random.below(board.army_size() as u32) as usize };
        while owners.iter().filter(|&&owner| owner == Some(seat)).count() < count {
            let from = if random.below(11) < packing { &corners } else { &cells };
            owners[random.pick(from).unwrap().index()].get_or_insert(seat);
        }
    }
    let row = |cells: &[Cell]| -> String {
        let runs = cells.chunk_by(|a, b| owners[a.index()].is_none() && owners[b.index()].is_none());
        runs.map(|run| owners[run[0].index()].map_or(run.len().to_string(), |seat: Seat| seat.to_string()))
            .collect()
    };
    let rows: Vec<_> = cells.chunk_by(|&a, &b| board.xy(a).1 == board.xy(b).1).map(row).collect();
    let round = random.pick(&[1, 1, 29, 40, 80, 300, 999, u32::MAX]).unwrap();
    let text = format!("{} {} {round}", rows.join("/"), random.pick(playing).unwrap());
    if is_solo { Position::parse_solo(ruleset, &text) } else { Position::parse(ruleset, &text) }.unwrap()
}

fn odd_games(are_full: bool) -> impl Iterator<Item = Game> {
    let each: usize = std::env::var("HALMA_ODD_POSITIONS").map_or(3, |each| each.parse().unwrap());
    let mut random = Random::new(1);
    let boards = Variant::ALL.into_iter().flat_map(move |variant| (0..each).map(move |nth| (variant, nth)));
    let games = boards.map(move |(variant, nth)| {
        let rules: Vec<_> = (0..nth % 3).filter_map(|_| random.pick(HouseRule::ALL)).collect();
        let ruleset = rules.into_iter().fold(variant.into(), Ruleset::with);
        Game::new(odd_position(ruleset, random.below(6) == 0, are_full, &mut random))
    });
    games.filter(|game| game.outcome().is_none())
}

#[test]
fn the_engine_and_the_coach_answer_in_odd_positions() {
    let stop = AtomicBool::new(false);
    let last_round = Position::parse(Variant::Halma8, &format!("7B/8/8/8/8/8/8/A7 A {}", u32::MAX)).unwrap();
    for mut game in odd_games(false).chain(odd_games(true)).step_by(4).chain([Game::new(last_round)]) {
        let position = game.position().clone();
        println!("{position:?}");
        let good = choose_move(&game, Level::NORMAL, 1, &stop).unwrap();
        let poor = position.moves().last().unwrap();
        halma_coach::why_good(&position, good);
        halma_coach::why_better(&position, poor, good);
        assert!(position.check(good).is_ok() && guide(&game, 1, &stop).is_some());
        assert_eq!(continuation(&game, poor, &stop)[0], poor);
        game.play(poor).unwrap();
        assert_eq!(appraise_from(&game, 0, &[position.turn()], &stop).unwrap().len(), 2);
    }
}

#[test]
fn computers_finish_a_game_from_an_odd_position_with_whole_armies() {
    let stop = AtomicBool::new(false);
    let mut endless = Vec::new();
    for mut game in odd_games(true) {
        while game.outcome().is_none() && game.turns().len() < 310 * game.position().seat_count() {
            game.play(choose_move(&game, Level::EASY, 1, &stop).unwrap()).unwrap();
        }
        endless.extend(game.outcome().is_none().then(|| format!("{:?} → {}", game.start(), game.position())));
    }
    assert!(endless.is_empty(), "{endless:#?}");
}
