//! All that the engine knows about particular boards: the effort that it spends on each, and the weight files.

use halma_rules::{HouseRule, Ruleset, Variant};

/// The effort that suits a board.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The nodes that Expert spends on a move. Larger boards have dearer nodes, and more seats wait.
    pub nodes: u64,
    /// The depth at which a review judges the moves of a duel.
    pub review_depth: u32,
}

impl Effort {
    pub fn of(ruleset: Ruleset) -> Effort {
        let (usual, review_depth) = match ruleset.variant() {
            Variant::Halma8 => (400_000, 9),
            Variant::Halma10 => (300_000, 9),
            Variant::Halma16 => (200_000, 8),
            Variant::Halma16x4 => (150_000, 9),
            Variant::Star2 => (350_000, 9),
            Variant::Star3 => (240_000, 9),
            Variant::Star4 => (200_000, 9),
            Variant::Star6 => (150_000, 9),
            Variant::Ugolki9 | Variant::Ugolki10 | Variant::Ugolki12 => (400_000, 9),
            Variant::Diamond2 => (400_000, 9),
            Variant::Diamond3 => (240_000, 9),
        };
        let dearer = [(HouseRule::Long, 3), (HouseRule::Fifteen, 2)];
        let times: u64 =
            dearer.iter().filter(|&&(rule, _)| ruleset.has(rule)).map(|(_, times)| times).product();
        Effort { nodes: usual / times, review_depth }
    }
}

/// A file of weights that is built into the engine.
#[derive(Clone, Copy, Debug)]
pub struct WeightFile {
    name: &'static str,
    /// The games of practice from which [`train`](crate::train) remakes it, with seed 1.
    pub games: u32,
    pub(crate) bytes: &'static [u8],
}

macro_rules! files {
    ($($name:literal: $games:literal,)*) => {
        &[$(WeightFile { name: $name, games: $games, bytes: include_bytes!(concat!("../weights/", $name, ".bin")) }),*]
    };
}

impl WeightFile {
    /// Every file: one for each variant, and some for house rules.
    pub const ALL: &[WeightFile] = files! {
        "halma8": 200_000,
        "halma10": 100_000,
        "halma16": 30_000,
        "halma16x4": 40_000,
        "star2": 100_000,
        "star3": 100_000,
        "star4": 100_000,
        "star6": 120_000,
        "ugolki9": 100_000,
        "ugolki10": 100_000,
        "ugolki12": 100_000,
        "diamond2": 100_000,
        "diamond3": 100_000,
        "halma8+long": 24_000,
        "star2+long": 24_000,
        "star2+fifteen": 24_000,
        "star3+fifteen": 24_000,
        "halma8+six": 60_000,
        "star2+six": 60_000,
        "star3+six": 60_000,
        "star4+six": 60_000,
        "star6+six": 60_000,
        "diamond2+six": 60_000,
        "diamond3+six": 60_000,
    };

    /// The rules that the weights were trained on.
    pub fn ruleset(self) -> Ruleset {
        self.name.parse().expect("every file is named after a ruleset")
    }

    /// The file that serves best for these rules.
    pub fn nearest(ruleset: Ruleset) -> WeightFile {
        let plain = Ruleset::from(ruleset.variant());
        let long = ruleset.has(HouseRule::Long).then(|| plain.with(HouseRule::Long));
        let camps = Some(ruleset.camps_only()).filter(|&camps| camps != plain);
        let file = |near| WeightFile::ALL.iter().copied().find(|file| file.ruleset() == near);
        camps.into_iter().chain(long).chain([plain]).find_map(file).expect("every variant has a file")
    }
}
