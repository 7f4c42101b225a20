//! What players call the things of the rules.

use halma_rules::{Colour, HouseRule, Level, Occupant, Player, Ruleset, Strength, Variant};

use crate::{Phrase, say};

pub fn game(variant: Variant) -> Phrase {
    if variant.is_star() { say!(game_star) } else { say!(game_halma) }
}

/// Tells the boards of one game apart.
pub fn board(variant: Variant) -> Phrase {
    match variant {
        Variant::Halma8 => say!(board_size, side = 8),
        Variant::Halma10 => say!(board_size, side = 10),
        Variant::Halma16 => say!(board_size, side = 16),
        _ => say!(board_players, players = variant.seat_count()),
    }
}

pub fn variant(variant: Variant) -> Phrase {
    say!(variant, game = game(variant), board = board(variant))
}

pub fn house_rule(rule: HouseRule) -> Phrase {
    match rule {
        HouseRule::Long => say!(rule_long),
        HouseRule::Fifteen => say!(rule_fifteen),
        HouseRule::Closed => say!(rule_closed),
        HouseRule::Lock => say!(rule_lock),
        HouseRule::NoBlock => say!(rule_noblock),
        HouseRule::Places => say!(rule_places),
        HouseRule::Teams => say!(rule_teams),
        _ => Phrase::verbatim(rule),
    }
}

/// `None` if it has none.
pub fn house_rules(ruleset: Ruleset) -> Option<Phrase> {
    Phrase::commas(ruleset.house_rules().map(house_rule))
}

pub fn level(level: Level) -> Phrase {
    match level {
        Level::Easy => say!(level_easy),
        Level::Normal => say!(level_normal),
        Level::Expert => say!(level_expert),
    }
}

/// Its name, or else its number.
pub fn strength(strength: Strength) -> Phrase {
    strength.named().map_or(say!(level_number, number = strength.number()), level)
}

pub fn occupant(occupant: Occupant) -> Phrase {
    occupant.strength().map_or(say!(player_person), strength)
}

pub fn player(player: Player) -> Phrase {
    occupant(player.into())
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

/// The value of `$game`, by which a message chooses between marbles and holes, and pieces and squares.
pub fn game_key(variant: Variant) -> &'static str {
    if variant.is_star() { "star" } else { "halma" }
}
