//! Which mode a match is in, and what that allows.

use halma_match::{Command, Match, Mode};
use halma_rules::{Level, Player, Position, Seat, Variant};

fn against_easy() -> Match {
    Match::start(Position::start(Variant::Halma8), vec![Player::Person, Player::Computer(Level::EASY)], 1)
}

#[test]
fn the_mode_follows_the_stake_and_the_seats() {
    let mut game = against_easy();
    assert_eq!(Mode::of(&game), Mode::Ranked);
    game.apply(Seat::A, Command::Waive).unwrap();
    assert_eq!(Mode::of(&game), Mode::Friendly);
    game.apply(Seat::A, Command::HandOverElsewhere).unwrap();
    assert_eq!(Mode::of(&game), Mode::ByLink { is_ranked: false });
    assert_eq!(Mode::of(&game.rematch(2)), Mode::ByLink { is_ranked: true });
}

#[test]
fn a_solo_crossing_counts_until_it_is_waived() {
    let mut game = Match::start(Position::solo(Variant::Star2), vec![Player::Person], 1);
    assert_eq!(Mode::of(&game), Mode::Solo { counts: true });
    game.apply(Seat::A, Command::Waive).unwrap();
    assert_eq!(Mode::of(&game), Mode::Solo { counts: false });
}

#[test]
fn each_mode_allows_its_own_things() {
    let questions =
        [Mode::allows_help, Mode::allows_changing_players, Mode::hand_over_unranks, Mode::is_run_here];
    for (mode, answers) in [
        (Mode::Ranked, [true, true, true, true]),
        (Mode::Friendly, [true, true, false, true]),
        (Mode::Solo { counts: true }, [true, false, false, true]),
        (Mode::ByLink { is_ranked: false }, [false, true, false, true]),
        (Mode::ByLink { is_ranked: true }, [false, true, true, true]),
        (Mode::Online, [false; 4]),
    ] {
        assert_eq!(questions.map(|question| question(mode)), answers, "{mode:?}");
    }
}
