//! A card for each seat: who it is, whether it is to move, and how far it has come. A tap replays its last move.

use bevy::prelude::*;
use halma_rules::Seat;
use halma_text::{names, say};

use crate::{
    board::{
        Cue,
        diagram::{piece, seat_colour},
        panel::PanelSpace,
    },
    game::{OpenMatch, OpenTable, presence, race, words},
    ui::{
        Element, Viewport,
        element::{column, label, row, spacer},
        theme::{BEVEL, CARD, GOLD, INK, MUTED, RADIUS},
        widgets::meter,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum CardSize {
    Full,
    /// A card without the count of pieces that have arrived.
    Compact,
    /// A compact card with a smaller piece.
    Cramped,
    /// Only a piece and a bar.
    Tiny,
}

/// How the cards are arranged in the room that there is.
#[derive(Clone, Copy)]
pub(super) struct Cards {
    size: CardSize,
    columns: usize,
    rows: usize,
    /// The width of one card, or a little less.
    width: f32,
}

impl Cards {
    pub(super) fn fitting(seats: usize, room: PanelSpace, viewport: &Viewport) -> Self {
        use CardSize::*;
        let fits = |height: f32, columns: usize, each: f32| height >= each * seats.div_ceil(columns) as f32;
        let (columns, size) = match room {
            PanelSpace::Beside(size) if fits(size.y, 1, 68.0) && size.x >= 340.0 => (1, Full),
            PanelSpace::Beside(size) if fits(size.y, 1, 52.0) => (1, Compact),
            PanelSpace::Beside(size) if size.x >= 335.0 => (2, Compact),
            PanelSpace::Beside(_) => (seats.min(3 + seats % 3), Tiny),
            PanelSpace::Below { spare } if seats <= 2 && fits(spare, 1, 68.0) => (1, Full),
            PanelSpace::Below { .. } if !viewport.is_narrow() => {
                (seats.min(if seats == 4 { 2 } else { 3 }), Compact)
            }
            PanelSpace::Below { .. } if viewport.is_tiny() => {
                (seats, if seats <= 2 { Cramped } else { Tiny })
            }
            PanelSpace::Below { spare } if seats <= 2 || fits(spare, 2, 50.0) => (seats.min(2), Compact),
            PanelSpace::Below { .. } => (seats, Tiny),
        };
        let across = room.inner_width(viewport);
        Self { size, columns, rows: seats.div_ceil(columns), width: (across + 6.0) / columns as f32 - 6.0 }
    }

    pub(super) fn are_full(self) -> bool {
        self.size == CardSize::Full
    }

    /// The height of one card, and the gap between two.
    fn height_and_gap(self) -> (f32, f32) {
        if self.are_full() { (58.0, 8.0) } else { (44.0, 6.0) }
    }

    pub(super) fn height(self) -> f32 {
        let (each, gap) = self.height_and_gap();
        (each + gap) * self.rows as f32 - gap
    }

    /// Puts the cards in rows, because laying out a grid measures each card many times.
    pub(super) fn describe(
        self,
        game: &OpenMatch,
        table: Option<&OpenTable>,
        active: Option<Seat>,
    ) -> Element {
        let (height, gap) = self.height_and_gap();
        let seats: Vec<_> = game.seats().all().collect();
        let place = |seat: Option<&Seat>| match seat {
            Some(&seat) => card(game, table, seat, active == Some(seat), self).boxed().grow(),
            None => spacer(),
        };
        let line = |seats: &[Seat]| {
            let places = (0..self.columns).map(|column| place(seats.get(column)));
            row(gap).height(px(height)).align(AlignItems::Stretch).children(places)
        };
        column(gap).children(seats.chunks(self.columns).map(line)).boxed().height(px(self.height()))
    }
}

fn card(game: &OpenMatch, table: Option<&OpenTable>, seat: Seat, active: bool, cards: Cards) -> Element {
    let Cards { size, width, .. } = cards;
    let (colour, position) = (game.layout().colour(seat), game.position());
    let bar = meter(race::progress(position, seat), seat_colour(colour), 5.0);
    let name = |room: f32, size: f32| label(words::seat_name(game, seat, room / size), size).bold();
    let marble = |size| presence::marked(piece(game.layout(), seat, size), table, seat);
    let place = position.finished().iter().position(|&other| other == seat).map(|index| {
        match game.ruleset().partner(seat) {
            Some(_) => say!(partner_is_home),
            None => say!(nth, place = index + 1),
        }
    });
    let level = game.seats().level(seat).map(|level| label(names::level(level), 12.0).ink(MUTED));
    let small_place = place.clone().filter(|_| size != CardSize::Full);
    // A place takes the bar's room and the gap above it.
    let (bar, gap) = match small_place {
        Some(place) => (
            row(0.0)
                .when(size == CardSize::Tiny, Element::centred)
                .child(label(place, 10.0).bold().ink(GOLD)),
            0.0,
        ),
        None => (bar, 1.0),
    };
    let card = match size {
        CardSize::Tiny => {
            column(4.0 * gap).children([row(0.0).centred().child(marble(16.0 + 4.0 * gap)), bar])
        }
        CardSize::Compact | CardSize::Cramped => {
            let room = width - if size == CardSize::Compact { 53.0 } else { 43.0 };
            let heading = row(2.0).children([name(room, 13.0), spacer()]).children(level).within(room);
            row(7.0).children([
                marble(if size == CardSize::Compact { 22.0 } else { 16.0 }),
                column(5.0 * gap).grow().children([heading, bar]),
            ])
        }
        CardSize::Full => {
            let (arrived, all) = (race::pieces_arrived(position, seat), position.pieces(seat).count());
            let count = match place {
                Some(place) => label(place, 14.0).bold().ink(GOLD),
                None => label(say!(pieces_arrived, arrived, all), 12.5).ink(if active { INK } else { MUTED }),
            };
            let heading = row(8.0)
                .child(name(width - 170.0, 15.0))
                .children(level)
                .children([spacer(), count])
                .within(width - 98.0);
            row(12.0).children([marble(32.0), column(7.0).grow().children([heading, bar])])
        }
    };
    let (across, down) = match size {
        CardSize::Full => (12.0, 10.0),
        CardSize::Compact => (7.0, 6.0),
        CardSize::Cramped | CardSize::Tiny => (5.0, 5.0),
    };
    let fill = if active { CARD.mix(&seat_colour(colour), 0.16) } else { CARD };
    let card = card.padding(across, down).fill(fill, RADIUS);
    let card = card.outlined(if active { seat_colour(colour) } else { BEVEL }, 2.0);
    let Some(last) =
        game.recent_turns().iter().find(|turn| turn.seat == seat && !position.has_finished(seat))
    else {
        return card;
    };
    let route = words::route(game.variant(), &last.route);
    card.on_tap(say!(replay_move, colour = words::full_name(game, seat), route), Cue::Replay(seat))
        .id(format!("replay_move/{seat}"))
}
