//! The plate of each seat: who it is, whether it is to move, and how many of its pieces are home.

use bevy::prelude::*;
use halma_rules::{Cell, Lattice, Level, Seat};
use halma_text::{Phrase, names, say};

use super::{diagram::seat_colour, view::BoardView};
use crate::ui::{
    Action, Element,
    element::{caption, column, label, pips, row},
    theme::{ACCENT, CAPTION, CHOSEN, CLEAR, FAINT, HAIRLINE, PAPER, ROUND, SLATE, SMALL, TAP, Tone},
    widgets::meter,
};

pub(crate) const PIECE: f32 = 26.0;
pub(super) const HEIGHT: f32 = TAP + 2.0;
/// The widths that a name may have, as multiples of its letters' size.
pub(crate) const NAME_WIDTHS: [f32; 3] = [10.0, 8.0, 6.2];
const WIDEST: f32 = 176.0;
/// What the piece and the margins take of a plate's width.
const TAKEN: f32 = PIECE + 22.0;
/// A plate with less room than this for its words has only the piece and the pips.
const LEAST_FOR_WORDS: f32 = 42.0;
/// With less room than this, the detail goes under the name, and a remark takes the piece's place too.
const LEAST_FOR_A_LINE: f32 = 96.0;
const GAP: f32 = 4.0;

/// What a plate shows.
pub(crate) struct Plate {
    pub(crate) seat: Seat,
    pub(crate) colour: halma_rules::Colour,
    /// The seat's piece, [`PIECE`] wide.
    pub(crate) piece: Element,
    /// The name, cut to each of [`NAME_WIDTHS`].
    pub(crate) names: [Phrase; NAME_WIDTHS.len()],
    /// The computer's level, the time that is left, or the place that the seat has won.
    pub(crate) detail: Option<(Phrase, Tone)>,
    /// The level that the `detail` names. A narrow plate shows its number on the piece instead.
    pub(crate) level: Option<Level>,
    /// What the seat's player has just said, which takes the place of all other words.
    pub(crate) remark: Option<Phrase>,
    pub(crate) arrived: usize,
    pub(crate) army: usize,
    pub(crate) is_lit: bool,
    pub(crate) on_tap: Option<(Phrase, Action)>,
}

/// Where the plates stand around a board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Seating {
    /// Each is at its own camp, and so some are above and below the board.
    AtCamps,
    /// Each is at its own camp, on a star whose disc is large enough to carry them.
    OnRim,
    /// All are in the star's four empty corners, which leaves the board more height.
    InCorners,
}

impl Seating {
    /// The room that the plates need above the board, and again below it.
    pub(super) fn strip(self, lattice: Lattice) -> f32 {
        match (self, lattice) {
            (Self::InCorners, _) => 0.0,
            (Self::OnRim, Lattice::Hex) => 30.0,
            (_, Lattice::Hex) => HEIGHT - 2.0,
            (_, Lattice::Square) => HEIGHT + 2.0 * GAP,
        }
    }
}

impl Plate {
    fn colour(&self) -> Tone {
        seat_colour(self.colour).darker(if self.is_lit { 0.12 } else { 0.0 }).into()
    }

    fn pips(&self, room: f32) -> Element {
        let (arrived, all) = (self.arrived, self.army);
        let pitch = (room / all.max(1) as f32).min(8.0);

        let runs =
            [(arrived, self.colour()), (all - arrived, FAINT)].into_iter().filter(|&(count, _)| count > 0);
        let dots = row(0.0).children(runs.map(|(count, ink)| pips(count, pitch).ink(ink)));
        dots.named(say!(pieces_arrived, arrived, all))
    }

    fn draw(self, width: f32) -> Element {
        let room = width - TAKEN;
        let fitting = NAME_WIDTHS.iter().position(|ems| ems * 12.5 <= room).unwrap_or(NAME_WIDTHS.len() - 1);
        let name = label(self.names[fitting].clone(), SMALL).bold();
        let detail = self.detail.clone().map(|(words, ink)| label(words, CAPTION).ink(ink));
        let level = self.level.filter(|_| room < LEAST_FOR_A_LINE);
        let detail = detail.filter(|_| level.is_none());
        let number = level.map(|level| {
            let disc = row(0.0).centred().padding(3.0, 0.0).style(|node| node.min_width = px(16));
            let disc = disc.fill(CHOSEN, ROUND).named(names::level(level));
            let corner = UiRect { right: px(0), bottom: px(-6), ..UiRect::AUTO };
            disc.child(label(Phrase::verbatim(level.number()), CAPTION).bold()).pinned(corner)
        });
        let words = match (self.remark.clone(), detail) {
            (Some(remark), _) => {
                column(0.0).grow().child(caption(remark, CAPTION).bold().breaking_anywhere().ink(ACCENT))
            }
            _ if room < LEAST_FOR_WORDS => self.pips(width - 16.0),
            (None, Some(detail)) if room < LEAST_FOR_A_LINE => {
                let name = label(self.names[fitting].clone(), CAPTION).bold();
                let progress = meter(self.arrived as f32 / self.army.max(1) as f32, self.colour(), 2.0);
                let progress = progress.width(px(room.min(56.0) - 8.0)).style(|node| node.margin.top = px(1));
                let progress = progress.named(say!(pieces_arrived, arrived = self.arrived, all = self.army));
                column(0.0).children([name.cut_at(room), detail.cut_at(room), progress])
            }
            (None, detail) => {
                // Where both do not fit on a line even in smaller letters, the detail goes under the name.
                let line = row(6.0).wrapping().width(px(room + 2.0)).style(|node| node.row_gap = px(0));
                let line = line.child(name).children(detail).each_cut_at(room).within(room - 5.0);
                column(2.0).children([line, self.pips(room - 8.0)])
            }
        };
        let plate = match room < LEAST_FOR_WORDS {
            true => column(0.0).centred(),
            false => row(6.0).style(|node| node.padding = UiRect::px(8.0, 6.0, 0.0, 0.0)),
        };
        // The number takes a little of the gap after the piece.
        let piece = match number {
            Some(number) => row(0.0)
                .children([self.piece, number])
                .style(|node| (node.padding.right, node.margin.right) = (px(4), px(-4))),
            None => self.piece,
        };
        let piece = (self.remark.is_none() || room >= LEAST_FOR_A_LINE).then_some(piece);
        let plate = plate.children(piece).child(words).eased();
        let plate = if self.is_lit {
            plate.fill(PAPER, ROUND).outlined(CLEAR, 1.0)
        } else {
            plate.fill(SLATE, ROUND).outlined(HAIRLINE, 1.0)
        };
        let plate = match self.on_tap {
            Some((name, action)) => plate.on_tap(name, action).id(format!("replay_move/{}", self.seat)),
            None => plate,
        };
        plate.boxed().width(px(width)).height(px(HEIGHT))
    }
}

/// The plates side by side in `width`, for a window that has no room for them at the table.
pub(super) fn in_rows(plates: Vec<Plate>, width: f32, most_rows: usize) -> Element {
    let rows = plates.len().div_ceil((width / 130.0).max(1.0) as usize).clamp(1, most_rows);
    let columns = plates.len().div_ceil(rows) as f32;
    let each = ((width + GAP) / columns - GAP).min(WIDEST).floor();
    row(GAP).wrapping().centred().children(plates.into_iter().map(|plate| plate.draw(each)))
}

/// The plates at their seats' camps, pinned within the board's own element. `scale` is that of the interface.
pub(super) fn at_table(plates: Vec<Plate>, board: &BoardView, seating: Seating, scale: f32) -> Vec<Element> {
    let mut sides: Vec<_> = plates.iter().map(|plate| side_of(board, plate.seat)).collect();
    for index in (0..sides.len()).filter(|_| seating == Seating::InCorners) {
        let IVec2 { x, y } = sides[index];
        let free = [-y, y].map(|x| ivec2(x, y)).into_iter().find(|corner| !sides.contains(corner));
        sides[index] = free.filter(|_| x == 0).unwrap_or(sides[index]);
    }
    let table = Table::new(board, scale);
    let place = |(plate, side): (Plate, IVec2)| {
        let bounds = table.place(side, seating.strip(board.layout().lattice()));
        plate.draw(bounds.width().floor()).pinned(UiRect {
            left: px(bounds.min.x.round()),
            top: px(bounds.min.y.round()),
            ..UiRect::AUTO
        })
    };
    plates.into_iter().zip(sides).map(place).collect()
}

/// Which way a seat's camp lies from the middle of the board, with y pointing down.
fn side_of(board: &BoardView, seat: Seat) -> IVec2 {
    let layout = board.layout();
    let camp = layout.board().home(seat);
    let middle = camp.iter().map(|&cell| layout.centre(cell)).sum::<Vec2>() / camp.len() as f32;
    middle.map(|along| if along.abs() < 0.5 { 0.0 } else { along.signum() }).as_ivec2()
}

/// The board as it lies in its element, in the interface's own pixels.
struct Table<'a> {
    board: &'a BoardView,
    scale: f32,
    /// The room that a piece takes on each cell.
    pieces: Vec<Rect>,
}

impl<'a> Table<'a> {
    fn new(board: &'a BoardView, scale: f32) -> Self {
        let table = Self { board, scale, pieces: Vec::new() };
        Self { pieces: board.layout().board().cells().map(|cell| table.piece(cell)).collect(), ..table }
    }

    fn point(&self, on_screen: Vec2) -> Vec2 {
        (on_screen - self.board.area().min) / self.scale
    }

    fn piece(&self, cell: Cell) -> Rect {
        let side = 1.25 * self.board.perspective().cell(cell).scale * self.board.pitch() / self.scale;
        Rect::from_center_size(self.point(self.board.on_screen(cell)), Vec2::splat(side))
    }

    fn place(&self, side: IVec2, strip: f32) -> Rect {
        let (size, outline) = (self.point(self.board.area().max), self.board.outline());
        let outline = Rect::from_corners(self.point(outline.min), self.point(outline.max));
        let pieces = || self.pieces.iter().copied();
        let all = pieces().fold(Rect::EMPTY, |all, piece| all.union(piece));
        let beyond = |bounds: Rect| if side.y < 0 { bounds.min.y - GAP - HEIGHT } else { bounds.max.y + GAP };
        let middle = size.x / 2.0;
        // `near` and `far` are the distances of the plate's two ends from the middle.
        let (top, near, far) = match self.board.layout().lattice() {
            Lattice::Square => {
                (beyond(outline.inflate(GAP)), GAP, (outline.width() / 2.0).max(140.0).min(middle - 14.0))
            }
            Lattice::Hex if side.x == 0 && size.x < 480.0 => (beyond(all), -60.0, 60.0),
            Lattice::Hex if side.x == 0 => (beyond(all), -80.0, 80.0),
            Lattice::Hex => {
                let on_this_half =
                    pieces().filter(|piece| (piece.center().y - all.center().y) * side.y as f32 > 0.0);
                let tip = on_this_half.max_by(|a, b| a.center().x.total_cmp(&b.center().x)).unwrap_or(all);
                let top = beyond(tip.inflate(GAP / 2.0));
                let beside = pieces().filter(|piece| piece.max.y > top && piece.min.y < top + HEIGHT);
                let near = beside.map(|piece| piece.max.x - middle).fold(0.0, f32::max) + 1.5 * GAP;
                (top, near, (tip.max.x - middle + 96.0).min(middle - GAP))
            }
        };
        let (top, width) = (
            top.max(-strip).min(size.y + strip - HEIGHT),
            (far - near)
                .clamp(TAP, if self.board.layout().lattice() == Lattice::Square { WIDEST } else { 160.0 }),
        );
        let left = if side.x < 0 { middle - far } else { middle + far - width };
        Rect::new(left, top, left + width, top + HEIGHT)
    }
}
