//! The order in which a game for places was finished.

use bevy::prelude::*;
use halma_rules::Seat;
use halma_text::say;

use crate::{
    board::diagram::piece,
    game::{OpenMatch, player_names::ROOMY, words},
    ui::{
        Element, Viewport,
        element::{column, label, row},
        theme::{BODY, CAPTION, LOUD, MUTED, SMALL, WASH},
    },
};

/// The seats in the order of their places. The last has one too, unless several were racing when the game stopped.
fn places(game: &OpenMatch) -> Vec<Seat> {
    let position = game.position();
    let racing: Vec<_> = game.seats().all().filter(|&seat| !position.has_finished(seat)).collect();
    position.finished().iter().chain(racing.iter().filter(|_| racing.len() == 1)).copied().collect()
}

pub(super) fn podium(game: &OpenMatch, viewport: &Viewport) -> Element {
    let step_width = if viewport.is_tiny() { 86.0 } else { 98.0 };
    let (places, scale) = (places(game), if viewport.is_low() { 0.5 } else { 1.0_f32 });
    let step = |index: usize| {
        let seat = *places.get(index)?;
        let fill = if index == 0 { LOUD } else { WASH };
        let block =
            row(0.0).centred().width(percent(100)).height(px(26.0 + [38.0, 20.0, 6.0][index] * scale));
        let block = block.fill(fill, 0.0).style(|node| node.border_radius = BorderRadius::top(px(8)));
        Some(
            column(3.0).grow().style(|node| node.max_width = px(104)).align(AlignItems::Center).children([
                piece(game.layout(), seat, if index == 0 { 44.0 } else { 32.0 } * scale.max(0.7)),
                column(0.0)
                    .centred()
                    .child(
                        label(words::name(game, seat, step_width / 12.0), CAPTION).bold().within(step_width),
                    )
                    .children(
                        game.seats()
                            .level(seat)
                            .map(|_| label(say!(seat_is_computers), CAPTION).ink(MUTED).within(step_width)),
                    ),
                block.child(label(say!(nth, place = index + 1), BODY).bold()),
            ]),
        )
    };
    let behind = places.iter().zip(1_usize..).skip(3).map(|(&seat, place)| {
        let name = if game.seats().is_person(seat) {
            words::name(game, seat, ROOMY)
        } else {
            words::marked_name(game, seat)
        };
        let words = say!(placed, place = say!(nth, place), name);
        row(5.0).children([
            piece(game.layout(), seat, 16.0),
            label(words, SMALL).ink(MUTED).within(2.6 * step_width),
        ])
    });
    let steps = row(3.0).centred().align(AlignItems::End).children([1, 0, 2].into_iter().filter_map(step));
    column(8.0).width(percent(100)).children([steps, row(12.0).wrapping().centred().children(behind)])
}
