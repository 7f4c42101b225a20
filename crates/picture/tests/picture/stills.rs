//! The PNG.

use halma_art::{Mark, Set};
use halma_picture::{Format, Look, Order};
use halma_rules::{Colour, Seat};

use crate::{LOOK, decoding, made, order, played_out};

#[test]
fn a_png_shows_the_last_position_as_the_player_sees_it() {
    let turned = Look { set: Set::Porcelain, symbols: true, from_above: true, nearest: "B".parse().unwrap() };
    for (record, look) in [
        ("[Variant \"star3\"] [ColourA \"Violet\"] o1:m5", LOOK),
        ("[Variant \"ugolki12\"] a3-a4 h6-h5", turned),
    ] {
        let order = Order { look, ..order(record, Format::Png) };
        let image = decoding::png(&made(&order));
        assert_eq!(image.width.max(image.height), 1440);
        image.assert_shows(&order, order.record.game.position());
    }
}

#[test]
fn the_last_move_is_marked_in_its_players_colour() {
    let order = order("[Variant \"star2\"] [ColourA \"Jade\"] o1:m5", Format::Png);
    let [from, to] = ["o1", "m5"].map(|name| order.record.game.board().cell(name).unwrap());
    assert_eq!(
        order.still().marks,
        [Mark::Footprints(vec![from, to], Colour::Jade), Mark::Moved(to, Colour::Jade)]
    );
}

#[test]
fn the_winners_target_is_lit_unless_the_army_has_left_or_the_game_was_resigned() {
    let won = played_out("halma8", Format::Png);
    assert!(won.still().marks.contains(&Mark::Won(won.record.game.outcome().unwrap().winner().unwrap())));
    assert_eq!(played_out("star3+places", Format::Png).still().marks, []);
    let mut resigned = order("[Variant \"halma8\"]", Format::Png);
    resigned.record.game.resign(Seat::A);
    assert_eq!(resigned.still().marks, []);
}
