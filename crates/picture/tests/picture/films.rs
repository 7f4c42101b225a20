//! The GIF.

use halma_art::Set;
use halma_picture::{Format, GIF_LIMIT, Look, Order};
use halma_rules::{Record, random::Random};

use crate::{
    LOOK,
    decoding::{self, Film},
    made, order, played_out,
};

/// Makes the GIF, and checks what holds for every one.
#[track_caller]
fn film(order: &Order) -> Film {
    let file = made(order);
    assert!(file.len() < GIF_LIMIT && GIF_LIMIT <= 5_000_000, "{} bytes", file.len());
    let film = decoding::gif(&file, |_| {});
    film.first.assert_shows(order, order.record.game.start());
    film.last.assert_shows(order, order.record.game.position());
    // Browsers slow down a frame of less than 2.
    assert!(film.frames.iter().all(|&(delay, _)| delay >= 2));
    assert!(film.frames.last().unwrap().0 >= 300);
    film
}

#[test]
fn a_piece_hops_along_its_route_and_only_what_changes_is_drawn() {
    let order = order("[Variant \"halma8\"] c2-d3 h5-h4 a2:c2:e4", Format::Gif);
    let Film { first, frames, .. } = film(&order);
    assert!(frames.len() > 4 * 5);
    assert!(frames[1..].iter().all(|&(_, pixels)| pixels < first.pixels.len() / 2), "{frames:?}");

    let (board, mut visits) = (order.record.game.board(), Vec::new());
    let place = |name| board.cells().position(|cell| board.name(cell) == name).unwrap();
    decoding::gif(&made(&order), |frame| {
        let colours = frame.cells(&order);
        visits.push(["a2", "c2", "e4"].map(|name| colours[place(name)].z > colours[place(name)].x + 90.0));
    });
    visits.retain(|is_blue| is_blue.contains(&true));
    visits.dedup();
    // The first piece leaves c2, and the other comes by there and leaves its print.
    assert_eq!(
        visits,
        [[true, true, false], [true, false, false], [false, true, false], [false, true, true]]
    );
}

#[test]
fn six_seats_fit_and_leave_the_board_as_they_finish() {
    let order = played_out("star6+places", Format::Gif);
    assert_eq!(order.record.game.position().finished().len(), 5);
    assert!(film(&order).frames.len() > order.record.game.turns().len());
}

#[test]
fn the_largest_board_fits() {
    let look = Look { set: Set::Porcelain, symbols: true, nearest: "C".parse().unwrap(), ..LOOK };
    let order = Order { look, ..played_out("halma16x4", Format::Gif) };
    assert!(film(&order).frames.len() > order.record.game.turns().len());
}

#[test]
fn the_longest_record_fits_and_is_watched_in_minutes() {
    let (mut order, mut random) = (order("[Variant \"halma8\"]", Format::Gif), Random::new(1));
    let game = &mut order.record.game;
    while game.turns().len() < Record::MAX_MOVES {
        game.play(random.pick(&game.position().moves().collect::<Vec<_>>()).unwrap()).unwrap();
    }
    let delays: Vec<u32> = film(&order).frames.iter().map(|&(delay, _)| delay.into()).collect();
    assert!(delays.len() > 50 && delays.iter().sum::<u32>() < 5 * 60 * 100);
}

#[test]
fn a_solo_crossing_a_set_position_and_no_moves_at_all_have_a_film() {
    for record in [
        "[Variant \"star2\"] [Seats \"human\"] o1:m5 n4-m8",
        "[Variant \"halma8\"] [Position \"8/8/8/3B4/3A4/8/8/8 B 7\"] d5:d3",
        "[Variant \"diamond3\"]",
    ] {
        film(&order(record, Format::Gif));
    }
}

#[test]
fn the_palette_keeps_the_board_and_the_seats_colours() {
    let order = order("[Variant \"star6\"]", Format::Gif);
    let exact = decoding::png(&made(&Order { format: Format::Png, ..order.clone() })).cells(&order);
    for (seen, exact) in film(&order).last.cells(&order).into_iter().zip(exact) {
        assert!(seen.distance(exact) < 20.0, "{seen} is not {exact}");
    }
}
