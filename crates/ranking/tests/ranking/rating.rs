//! Simulated players of fixed strength, who begin against Easy and then take the level that is suggested.

use halma_ranking::Rating;
use halma_rules::{Level, Variant};

const PLAYERS: u32 = 2000;

/// Decides a game by Elo's formula, which is not the curve that the rating assumes.
fn wins(own: u32, other: u32, luck: &mut fastrand::Rng) -> bool {
    luck.f64() < 1.0 / (1.0 + 10_f64.powf((f64::from(other) - f64::from(own)) / 400.0))
}

fn played(mut rating: Rating, variant: Variant, like: Level, games: u32, luck: &mut fastrand::Rng) -> Rating {
    for _ in 0..games {
        let level = if rating == Rating::default() { Level::EASY } else { rating.even_match(variant) };
        let won = wins(Rating::of_level(variant, like), Rating::of_level(variant, level), luck);
        rating = rating.after(variant, level, won);
    }
    rating
}

/// Of players as strong as `like`, the percentage whose suggested level is within one of that.
fn share_placed(variant: Variant, like: Level, rate: impl Fn(&mut fastrand::Rng) -> Rating) -> u32 {
    let luck = &mut fastrand::Rng::with_seed(like.number().into());
    let is_placed = |_: &u32| rate(luck).even_match(variant).number().abs_diff(like.number()) <= 1;
    100 * (0..PLAYERS).filter(is_placed).count() as u32 / PLAYERS
}

#[test]
fn a_player_of_fixed_strength_is_within_one_level_after_ten_games() {
    for variant in [Variant::Halma8, Variant::Star2] {
        let after_ten =
            |like| share_placed(variant, like, |luck| played(Rating::default(), variant, like, 10, luck));
        let shares = Level::ALL.map(after_ten);
        println!("{variant}, levels 1 to 10: {shares:?}%");
        assert!(shares.iter().all(|&share| share >= 90), "{variant}: {shares:?}");
    }
}

#[test]
fn it_follows_a_player_who_improves_after_a_hundred_games() {
    let (variant, [before, after]) = (Variant::Star2, [2, 5].map(|index| Level::ALL[index]));
    let improving = |luck: &mut _| {
        played(played(Rating::default(), variant, before, 100, luck), variant, after, 30, luck)
    };
    assert!(share_placed(variant, after, improving) >= 90);
}

#[test]
fn a_win_never_lowers_it_nor_a_loss_raises_it_however_lopsided() {
    for variant in Variant::ALL {
        for (level, won) in Level::ALL.into_iter().flat_map(|level| [(level, true), (level, false)]) {
            let mut rating = Rating::default();
            for _ in 0..300 {
                let before = rating;
                rating = before.after(variant, level, won);
                assert!(if won {
                    rating.value() >= before.value()
                } else {
                    rating.value() <= before.value()
                });
            }
            let upset = rating.after(variant, Level::ALL[9 - level.index()], !won);
            assert!((100..6000).contains(&upset.value()), "{variant} {level} {upset:?}");
        }
    }
}

#[test]
fn a_full_table_calls_for_a_lower_level_and_losing_there_costs_less() {
    let luck = &mut fastrand::Rng::with_seed(1);
    let rating = played(Rating::default(), Variant::Star2, Level::ALL[7], 40, luck);
    let level = rating.even_match(Variant::Star2);
    assert!(!rating.is_provisional() && Rating::default().is_provisional());
    assert!(rating.even_match(Variant::Star6) < level);
    let [duel, crowd] =
        [Variant::Star2, Variant::Star6].map(|variant| rating.after(variant, level, false).value());
    assert!(duel < crowd && crowd <= rating.value());
}
