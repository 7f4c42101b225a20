//! Each picture is decoded again, and the position is read from its pixels.

mod decoding;
mod films;
mod stills;

use std::{ops::ControlFlow, sync::atomic::AtomicBool};

use halma_art::Set;
use halma_engine::choose_move;
use halma_picture::{Format, Look, Order, PictureError, make};
use halma_rules::{Level, Record, Seat};

const LOOK: Look = Look { set: Set::Walnut, symbols: false, from_above: false, nearest: Seat::A };

fn order(record: &str, format: Format) -> Order {
    Order { record: Record::parse(record).unwrap(), look: LOOK, format }
}

/// The order of a whole game that the computer has played for every seat.
fn played_out(variant: &str, format: Format) -> Order {
    let mut order = order(&format!("[Variant \"{variant}\"]"), format);
    while let Some(mv) = choose_move(&order.record.game, Level::EASY, 1, &AtomicBool::new(false)) {
        order.record.game.play(mv).unwrap();
    }
    order
}

fn made(order: &Order) -> Vec<u8> {
    make(order, &mut |_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn an_order_is_the_same_through_json() {
    let look = Look { set: Set::Porcelain, symbols: true, from_above: true, nearest: "B".parse().unwrap() };
    let order = Order { look, ..order("[Variant \"star2\"] [ColourA \"Jade\"] o1:m5", Format::Gif) };
    assert_eq!(serde_json::from_str::<Order>(&serde_json::to_string(&order).unwrap()).unwrap(), order);
}

#[test]
fn progress_only_rises_and_the_work_can_be_called_off() {
    let (order, mut reported) = (played_out("halma8+six", Format::Gif), Vec::new());
    let result = make(&order, &mut |percent| {
        reported.push(percent);
        if percent < 40 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert!(matches!(result, Err(PictureError::CalledOff)));
    assert!(reported.len() > 10 && reported.is_sorted_by(|a, b| a < b), "{reported:?}");
    assert_eq!(reported.iter().filter(|&&percent| percent >= 40).count(), 1);
}
