//! What players call the things of the rules.

use halma_rules::{Board, Cell, Colour, Family, HouseRule, Lattice, Level, Move, Player, Ruleset, Variant};

use crate::{Language, Phrase, say};

/// The name of the game, such as Halma.
pub fn family(family: Family) -> Phrase {
    match family {
        Family::Halma => say!(game_halma),
        Family::ChineseCheckers => say!(game_star),
        Family::Ugolki => say!(game_ugolki),
        Family::Diamond => say!(game_diamond),
    }
}

/// The games, with those first that the language's speakers know best.
pub fn families_in_order(language: Language) -> [Family; Family::ALL.len()] {
    let (order, mut all) = (language.text(&say!(language_games)), Family::ALL);
    all.sort_by_key(|family| order.find(family.key()).unwrap_or(usize::MAX));
    all
}

/// What tells a board from the others of its family: its size, its army or its number of players.
pub fn board(variant: Variant) -> Phrase {
    match (variant.lattice(), variant.seat_count()) {
        _ if variant.family() == Family::Ugolki => {
            say!(board_pieces, pieces = Board::of(variant).army_size())
        }
        (Lattice::Square, 2) => say!(board_size, side = Board::of(variant).row_count()),
        (_, players) => say!(board_players, players),
    }
}

/// The name of a variant: its family and its board.
pub fn variant(variant: Variant) -> Phrase {
    say!(variant, game = family(variant.family()), board = board(variant))
}

/// The name of a variant for two, without the number of players, which in a room would be taken for the room's.
pub fn variant_for_two(for_two: Variant) -> Phrase {
    let boards = for_two.family().variants().filter(|other| other.seat_count() == 2);
    if boards.count() > 1 { variant(for_two) } else { family(for_two.family()) }
}

pub fn house_rule(rule: HouseRule) -> Phrase {
    match rule {
        HouseRule::Long => say!(rule_long),
        HouseRule::Fifteen => say!(rule_fifteen),
        HouseRule::Six => say!(rule_six),
        HouseRule::Closed => say!(rule_closed),
        HouseRule::Lock => say!(rule_lock),
        HouseRule::NoBlock => say!(rule_noblock),
        HouseRule::Even => say!(rule_even),
        HouseRule::Places => say!(rule_places),
        HouseRule::Teams => say!(rule_teams),
    }
}

/// A list of the house rules, or `None` if there are none.
pub fn house_rules(ruleset: Ruleset) -> Option<Phrase> {
    Phrase::commas(ruleset.house_rules().map(house_rule))
}

/// The level's name, or else its number.
pub fn level(level: Level) -> Phrase {
    match level {
        Level::EASY => say!(level_easy),
        Level::NORMAL => say!(level_normal),
        Level::EXPERT => say!(level_expert),
        _ => say!(level_number, number = level.number()),
    }
}

/// The word for a person, or the name of the computer's level.
pub fn player(player: Player) -> Phrase {
    player.level().map_or(say!(player_person), level)
}

pub fn colour(colour: Colour) -> Phrase {
    match colour {
        Colour::Pink => say!(colour_pink),
        Colour::Jade => say!(colour_jade),
        Colour::Orange => say!(colour_orange),
        Colour::Blue => say!(colour_blue),
        Colour::Pearl => say!(colour_pearl),
        Colour::Violet => say!(colour_violet),
        Colour::Amber => say!(colour_amber),
    }
}

/// The cells that a piece goes by, as in "o1 to m5 to k5".
pub fn route(variant: Variant, cells: &[Cell]) -> Phrase {
    let names = cells.iter().map(|&cell| Phrase::verbatim(Board::of(variant).name(cell)));
    names.reduce(|from, to| say!(from_to, from, to)).unwrap_or_default()
}

/// Where a move starts and ends.
pub fn ends(variant: Variant, mv: Move) -> Phrase {
    route(variant, &[mv.from, mv.to])
}

/// The value of `$game`, by which a message chooses between marbles and holes, and pieces and squares.
pub fn game_key(variant: Variant) -> &'static str {
    match variant.lattice() {
        Lattice::Square => Family::Halma.key(),
        Lattice::Hex => Family::ChineseCheckers.key(),
    }
}
