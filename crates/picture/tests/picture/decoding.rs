//! What a viewer would show, and the position that can be read from it.

use std::io::Cursor;

use glam::{Vec2, Vec3};
use halma_art::{Artwork, Still};
use halma_picture::Order;
use halma_rules::{Cell, Position};

/// The side of the square in a piece's middle that is looked at, in cells.
const PATCH: f32 = 0.3;

#[derive(Clone)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

pub struct Film {
    pub first: Image,
    pub last: Image,
    /// Each frame's delay, and the number of pixels in its rectangle.
    pub frames: Vec<(u16, usize)>,
}

pub fn png(file: &[u8]) -> Image {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    Image { width: info.width as usize, height: info.height as usize, pixels: bytes.as_chunks().0.to_vec() }
}

/// Plays a GIF, which must loop, and shows each frame to `watch`.
pub fn gif(file: &[u8], mut watch: impl FnMut(&Image)) -> Film {
    let mut options = gif::DecodeOptions::new();
    options.check_frame_consistency(true);
    let mut decoder = options.read_info(file).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let colours: Vec<[u8; 3]> = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    let mut screen = Image { width, height, pixels: vec![[255, 0, 255]; width * height] };
    let (mut first, mut frames) = (None, Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
            for (&index, pixel) in row.iter().zip(&mut screen.pixels[y * width + usize::from(frame.left)..]) {
                if Some(index) != frame.transparent {
                    *pixel = colours[usize::from(index)];
                }
            }
        }
        frames.push((frame.delay, frame.buffer.len()));
        first.get_or_insert_with(|| screen.clone());
        watch(&screen);
    }
    Film { first: first.unwrap(), last: screen, frames }
}

impl Image {
    /// The mean colour where a piece on this cell would be. `margin` is the share of cloth around the board's frame.
    fn colour_at(&self, still: &Still, cell: Cell, margin: f32) -> Vec3 {
        let (frame, spot) = (Artwork::Board(still.perspective).frame(), still.perspective.cell(cell));
        let size = Vec2::new(self.width as f32, self.height as f32);
        let pitch = (size - 2.0 * margin * size.max_element()) / frame.size;
        let middle = size / 2.0 + (spot.at - frame.centre) * pitch;
        let [min, max] = [-0.5, 0.5].map(|side| (middle + side * PATCH * pitch).round().as_uvec2());
        let patch =
            (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| y as usize * self.width + x as usize));
        let sum: Vec3 = patch.map(|index| Vec3::from_array(self.pixels[index].map(f32::from))).sum();
        sum / (max - min).element_product() as f32
    }

    /// The colour at each cell of the order's board.
    pub fn cells(&self, order: &Order) -> Vec<Vec3> {
        let still = order.still();
        order.record.game.board().cells().map(|cell| self.colour_at(&still, cell, 0.02)).collect()
    }

    /// Asserts that each cell has the colour that it has in the game's own picture of the position.
    #[track_caller]
    pub fn assert_shows(&self, order: &Order, position: &Position) {
        let Still { perspective, marks, .. } = order.still();
        let marks = if position == order.record.game.position() { marks } else { Vec::new() };
        let still = Still { perspective, marks, ..Still::coloured(position, order.record.palette()) };
        let artwork = Artwork::Still(still.clone());
        let (width, height) = (600, (600.0 / artwork.aspect_ratio()) as usize);
        let rgba = artwork.painting(order.look.style(), width as u32, height as u32).finish();
        let pixels = rgba.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        let wanted = Image { width, height, pixels };
        for (cell, seen) in position.board().cells().zip(self.cells(order)) {
            let wanted = wanted.colour_at(&still, cell, 0.0);
            // A marble may lie another way, so its vane shows more or less, and a symbol is a few pixels wide.
            let may_vary =
                (perspective.figure().is_marble() || order.look.symbols) && position.at(cell).is_some();
            let name = position.board().name(cell);
            assert!(
                seen.distance(wanted) < if may_vary { 70.0 } else { 35.0 },
                "{name} is {seen}, not {wanted}"
            );
        }
    }
}
