//! The geometry of a variant: cells, their names, their neighbours and the camps.

use std::sync::OnceLock;

use crate::cell::{Cell, CellSet};
use crate::house_rule::CAMP_RULES;
use crate::ruleset::Ruleset;
use crate::seat::Seat;
use crate::shape::{Point, Shape};
use crate::variant::Variant;

/// The number in a cell's name is below this.
const NUMBERS: usize = 20;

/// A number for each name that a cell could have.
fn name_slot(name: &str) -> Option<usize> {
    let (letter, number) = match *name.as_bytes() {
        [letter, units @ b'1'..=b'9'] => (letter, units - b'0'),
        [letter, b'1', units @ b'0'..=b'9'] => (letter, 10 + units - b'0'),
        _ => return None,
    };
    let row = letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a')?;
    Some(usize::from(row) * NUMBERS + usize::from(number))
}

/// A neighbour, and the cell straight behind it if the board has one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ray {
    pub next: Cell,
    pub behind: Option<Cell>,
    /// The ray's place among the shape's directions.
    way: u8,
}

#[derive(Debug)]
struct Camps {
    home: Vec<Cell>,
    home_set: CellSet,
    target: Vec<Cell>,
    /// The star's points that are neither the home nor the target.
    other_points: CellSet,
}

/// The cells of a variant. Methods that take a [`Cell`] panic on one from a larger board.
///
/// ```
/// use halma_rules::{Board, Variant};
///
/// let board = Board::of(Variant::Star2);
/// let centre = board.cell("i5").unwrap();
/// assert_eq!(board.xy(centre), (0, 8));
/// assert_eq!(board.neighbours(centre).count(), 6);
/// assert_eq!(board.distance(centre, board.cell("a1").unwrap()), 8);
/// ```
#[derive(Debug)]
pub struct Board {
    shape: Shape,
    row_lengths: Vec<usize>,
    points: Vec<Point>,
    names: Vec<String>,
    /// Indexed by [`name_slot`].
    by_name: Vec<Option<Cell>>,
    rays: Vec<Vec<Ray>>,
    camps: Vec<Camps>,
}

impl Board {
    /// The board that these rules are played on. House rules can change its camps, but never its cells.
    pub fn of(rules: impl Into<Ruleset>) -> &'static Board {
        static BOARDS: [[OnceLock<Board>; CAMP_RULES.len() + 1]; Variant::ALL.len()] =
            [const { [const { OnceLock::new() }; CAMP_RULES.len() + 1] }; Variant::ALL.len()];
        let ruleset = rules.into();
        let (variant, camps) =
            (ruleset.variant(), CAMP_RULES.iter().position(|&(rule, _)| ruleset.has(rule)));
        BOARDS[variant as usize][camps.map_or(0, |index| index + 1)].get_or_init(|| {
            let shape = variant.row().shape;
            let shape = camps.map_or(shape, |index| shape.with_camp_rows(CAMP_RULES[index].1));
            Board::new(shape, variant.row().seats.iter().map(|&(corner, _)| corner))
        })
    }

    fn new(shape: Shape, corners: impl Iterator<Item = usize>) -> Board {
        let rows = shape.rows();
        let row_lengths = rows.iter().map(Vec::len).collect();
        let (points, names): (Vec<Point>, Vec<String>) = rows.into_iter().flatten().unzip();
        let placed = || (0..=u8::MAX).map(Cell).zip(points.iter().copied());
        let find = |point| placed().find(|&(_, place)| place == point).map(|(cell, _)| cell);
        let ray = |(x, y): Point, (way, &(dx, dy)): (u8, &Point)| {
            Some(Ray { next: find((x + dx, y + dy))?, behind: find((x + 2 * dx, y + 2 * dy)), way })
        };
        let rays_from = |&point| (0..).zip(shape.directions()).filter_map(|way| ray(point, way)).collect();
        let camp =
            |corner| placed().filter(move |&(_, point)| shape.in_camp(corner, point)).map(|(cell, _)| cell);
        let in_other_point = |corner: usize, point| {
            let mut others = (0..6).filter(|other| other % 3 != corner % 3);
            let Shape::Star { point_rows, .. } = shape else { return false };
            others.any(|other| shape.with_camp_rows(point_rows).in_camp(other, point))
        };
        let camps_at = |corner| Camps {
            other_points: placed()
                .filter(|&(_, point)| in_other_point(corner, point))
                .map(|(cell, _)| cell)
                .collect(),
            home: camp(corner).collect(),
            home_set: camp(corner).collect(),
            target: camp(shape.opposite(corner)).collect(),
        };
        let (rays, camps) = (points.iter().map(rays_from).collect(), corners.map(camps_at).collect());
        let mut by_name = vec![None; 26 * NUMBERS];
        for (cell, slot) in placed().filter_map(|(cell, _)| Some((cell, name_slot(&names[cell.index()])?))) {
            by_name[slot] = Some(cell);
        }
        Board { shape, row_lengths, points, names, by_name, rays, camps }
    }

    /// Every cell, row by row from the top.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        (0..self.points.len()).map(|index| Cell(index as u8))
    }

    /// Where a cell lies. Squares count x to the right and y up from `a1`.
    /// Holes count x in half-steps from the centre column, and y in rows from the top.
    pub fn xy(&self, cell: Cell) -> (i32, i32) {
        self.points[cell.index()]
    }

    pub fn name(&self, cell: Cell) -> &str {
        &self.names[cell.index()]
    }

    /// The cell of that name, in either letter case.
    pub fn cell(&self, name: &str) -> Option<Cell> {
        self.by_name[name_slot(name)?]
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.rays(cell).iter().map(|ray| ray.next)
    }

    /// The camp where a seat starts; empty for a seat that the variant lacks.
    pub fn home(&self, seat: Seat) -> &[Cell] {
        self.camps.get(seat.index()).map_or(&[], |camps| &camps.home)
    }

    /// The camp that a seat must fill; empty for a seat that the variant lacks.
    pub fn target(&self, seat: Seat) -> &[Cell] {
        self.camps.get(seat.index()).map_or(&[], |camps| &camps.target)
    }

    /// The cell of a seat's target that is farthest from its camp. It is `None` for a seat that the board lacks.
    pub fn far_corner(&self, seat: Seat) -> Option<Cell> {
        let from_home =
            |&cell: &Cell| self.home(seat).iter().map(|&home| self.distance(home, cell)).sum::<u32>();
        self.target(seat).iter().copied().max_by_key(from_home)
    }

    /// The number of pieces that each seat starts with.
    pub fn army_size(&self) -> usize {
        self.home(Seat::A).len()
    }

    /// The number of rows of cells, which on a square board is the length of its side.
    pub fn row_count(&self) -> usize {
        self.row_lengths.len()
    }

    /// The number of steps between two cells of an empty board.
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        let ((x, y), (u, v)) = (self.xy(from), self.xy(to));
        let (across, down) = (x.abs_diff(u), y.abs_diff(v));
        match self.shape {
            Shape::Square { has_diagonals: false, .. } => across + down,
            Shape::Square { .. } => across.max(down),
            Shape::Star { .. } => down + across.saturating_sub(down) / 2,
        }
    }

    /// The cells that the house rule `closed` bars to a seat: the points that are neither its home nor its target.
    pub fn closed_cells(&self, seat: Seat) -> impl Iterator<Item = Cell> + use<> {
        self.other_points(seat)
    }

    pub(crate) fn rays(&self, cell: Cell) -> &[Ray] {
        &self.rays[cell.index()]
    }

    /// The cells from a ray's neighbour to the edge of the board.
    pub(crate) fn line(&self, ray: Ray) -> impl Iterator<Item = Cell> {
        let onward =
            move |&cell: &Cell| self.rays(cell).iter().find(|next| next.way == ray.way).map(|ray| ray.next);
        std::iter::successors(Some(ray.next), onward)
    }

    pub(crate) fn other_points(&self, seat: Seat) -> CellSet {
        self.camps[seat.index()].other_points
    }

    pub(crate) fn home_set(&self, seat: Seat) -> CellSet {
        self.camps[seat.index()].home_set
    }

    pub(crate) fn row_lengths(&self) -> &[usize] {
        &self.row_lengths
    }
}
