//! What a picture is to show, and how.

use halma_art::{Layout, Mark, Perspective, Set, Still, Style, Tilt};
use halma_rules::{Outcome, Record, Seat};
use serde::{Deserialize, Serialize};

/// The kind of file, which also decides how much of the game is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// The last position.
    Png,
    /// The whole game, moving.
    Gif,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::Png, Self::Gif];

    /// What follows the dot in a file's name.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Self::Png => "image/png",
            Self::Gif => "image/gif",
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Set")]
enum SetByName {
    Walnut,
    Porcelain,
    Plain,
}

/// How the player sees the board. The seats' colours are the record's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Look {
    #[serde(with = "SetByName")]
    pub set: Set,
    /// Whether each piece bears its colour's symbol.
    pub symbols: bool,
    pub from_above: bool,
    /// The seat whose camp is turned to where the first seat's usually lies.
    pub nearest: Seat,
}

impl Look {
    pub fn style(self) -> Style {
        Style { set: self.set, symbols: self.symbols }
    }
}

/// All that decides a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub record: Record,
    pub look: Look,
    pub format: Format,
}

impl Order {
    /// What the picture shows in the end: the last position, with its last move and the winner's target marked.
    pub fn still(&self) -> Still {
        let (position, palette) = (self.record.game.position(), self.record.palette());
        let is_filled =
            |&seat: &Seat| position.board().target(seat).iter().all(|&at| position.at(at).is_some());
        let winner = position.outcome().and_then(Outcome::winner);
        let mut marks = Vec::from_iter(
            winner.filter(|&seat| !position.has_finished(seat)).filter(is_filled).map(Mark::Won),
        );
        let mut earlier = self.record.game.clone();
        if let Some(turn) = earlier.undo().filter(|turn| !position.has_finished(turn.seat)) {
            let colour = palette.of(turn.seat);
            marks.extend(earlier.position().route(turn.mv).map(|route| Mark::Footprints(route, colour)));
            marks.push(Mark::Moved(turn.mv.to, colour));
        }
        let perspective = Perspective {
            layout: Layout::of_record(&self.record).facing(self.look.nearest),
            tilt: if self.look.from_above { Tilt::Above } else { Tilt::Full },
        };
        Still { perspective, marks, ..Still::coloured(position, palette) }
    }
}
