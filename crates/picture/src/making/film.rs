//! A game as a GIF, in which each piece hops along its route.

use halma_art::{Mark, Perspective, Set, Still};
use halma_rules::{Cell, Game, Position, Seat};

use super::{
    canvas::{Canvas, Rgb},
    colours::Colours,
    pace::Pace,
    progress::{PictureError, Progress},
    reel::Reel,
    scene::{Piece, Scene, Sprite},
};
use crate::order::Order;

/// The longer side, in pixels.
const SIDE: f32 = 720.0;
/// How long the first and the last position stay, in hundredths of a second.
const FIRST_PAUSE: u16 = 100;
const LAST_PAUSE: u16 = 400;
/// The pause after a move, for each frame of its last leg but one.
const PAUSE_A_FRAME: u16 = 4;
/// In a game with fewer frames to a leg, footprints would only flicker.
const LEAST_FRAMES_FOR_FOOTPRINTS: f32 = 3.0;
/// The height of a step's arc, and that at which a leaving army has faded, in cells.
const STEP_HEIGHT: f32 = 0.3;
const LEAVING_HEIGHT: f32 = 1.5;

/// A turn, with what it takes to show it.
struct Take {
    before: Position,
    seat: Seat,
    route: Vec<Cell>,
    /// The seats that finish with it.
    leaving: Vec<Seat>,
}

impl Take {
    fn all(game: &Game) -> impl Iterator<Item = Self> {
        let positions = game.positions().zip(game.positions().skip(1));
        game.turns().iter().zip(positions).map(|(turn, (before, after))| Self {
            seat: turn.seat,
            route: before.route(turn.mv).unwrap_or(vec![turn.mv.from, turn.mv.to]),
            leaving: after.finished()[before.finished().len()..].to_vec(),
            before,
        })
    }

    fn legs(&self) -> usize {
        self.route.len() - 1 + usize::from(!self.leaving.is_empty())
    }

    /// The board when this share of a leg is over.
    fn scene(&self, perspective: Perspective, leg: usize, share: f32, has_footprints: bool) -> Scene {
        let (layout, last) = (perspective.layout, self.route.len() - 1);
        let [from, to] = [leg, leg + 1].map(|stop| layout.centre(self.route[stop.min(last)]));
        let arc = match from.distance(to) {
            0.0 => 0.0,
            ..1.5 => STEP_HEIGHT,
            _ => perspective.figure().hop(),
        };
        let piece = |seat: Seat, cell: Cell| {
            let mut piece = Piece::resting(layout.colour(seat), layout.centre(cell));
            if cell == self.route[0] {
                piece.at = if share < 1.0 { from.lerp(to, share) } else { to };
                piece.height = 4.0 * arc * share * (1.0 - share);
            }
            if leg == last && self.leaving.contains(&seat) {
                (piece.height, piece.opacity) = (LEAVING_HEIGHT * share * share, 1.0 - share);
            }
            piece
        };
        let army = |seat| self.before.pieces(seat).map(move |cell| piece(seat, cell));
        let footprints = (has_footprints && leg < last)
            .then(|| Mark::Footprints(self.route[..=leg + 1].to_vec(), layout.colour(self.seat)));
        Scene {
            pieces: self.before.variant().seats().flat_map(army).collect(),
            marks: Vec::from_iter(footprints),
        }
    }
}

pub(super) fn gif(order: &Order, progress: &mut Progress) -> Result<Vec<u8>, PictureError> {
    let (game, set, end) = (&order.record.game, order.look.set, order.still());
    let perspective = end.perspective;
    let start = Still { perspective, ..Still::coloured(game.start(), order.record.palette()) };
    let [first, last] = [start, end].map(|still| Scene::of(&still).sprites(perspective, set));

    let mut canvas = Canvas::new(perspective, order.look.style(), SIDE, progress.until(15))?;
    let legs = Take::all(game).map(|take| take.legs()).sum();
    let pace = Pace::new(legs, 2.0 * canvas.pixels_a_cell());
    let colours = colours(&mut canvas, [&first, &last]);
    let mut reel = Reel::new(canvas, colours, first, FIRST_PAUSE)?;
    play(game, (perspective, set), pace, &mut reel, progress.until(100))?;
    reel.finish(last, LAST_PAUSE)
}

/// The colours for the board, and for what stands on it in these two frames.
fn colours(canvas: &mut Canvas, frames: [&[Sprite]; 2]) -> Colours {
    let [first, last] = frames.map(|sprites| -> Vec<Rgb> {
        let painted = canvas.paint(sprites, canvas.whole()).into_iter().zip(canvas.background());
        painted.filter(|(pixel, bare)| pixel != *bare).map(|(pixel, _)| pixel).collect()
    });
    Colours::learn(&[canvas.background(), &first, &last])
}

fn play(
    game: &Game,
    (perspective, set): (Perspective, Set),
    mut pace: Pace,
    reel: &mut Reel,
    progress: &mut Progress,
) -> Result<(), PictureError> {
    let has_footprints = pace.frames_a_leg(reel.room()) >= LEAST_FRAMES_FOR_FOOTPRINTS;
    for (done, take) in Take::all(game).enumerate() {
        progress.reach(done as f32 / game.turns().len() as f32)?;
        for leg in 0..take.legs() {
            let (frames, delay) = pace.next_leg(reel.room());
            for frame in 1..=frames {
                let scene =
                    take.scene(perspective, leg, f32::from(frame) / f32::from(frames), has_footprints);
                let is_at_rest = frame == frames && leg + 2 >= take.route.len();
                let pause = if is_at_rest { PAUSE_A_FRAME * (frames - 1) } else { 0 };
                if let Some(bytes) = reel.add(scene.sprites(perspective, set), delay + pause)? {
                    pace.note(bytes);
                }
            }
        }
    }
    Ok(())
}
