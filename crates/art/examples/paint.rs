//! Writes the app's icon, or a marble, to standard output as a PAM image. `scripts/make-icons` uses it.

use std::io::{Write, stdout};

use halma_art::{Artwork, Figure, Style};
use halma_rules::Colour;

const USAGE: &str = "usage: paint icon|pink|blue|jade PIXELS";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let picture = match arguments.next().as_deref() {
        Some("icon") => Artwork::Icon,
        Some("pink") => Artwork::Piece(Figure::MARBLE, Colour::Pink, 0),
        Some("blue") => Artwork::Piece(Figure::MARBLE, Colour::Blue, 1),
        Some("jade") => Artwork::Piece(Figure::MARBLE, Colour::Jade, 2),
        _ => return Err(USAGE.into()),
    };
    let side = arguments.next().and_then(|text| text.parse().ok()).filter(|&side| side > 0).ok_or(USAGE)?;
    println!("P7\nWIDTH {side}\nHEIGHT {side}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR");
    Ok(stdout().write_all(&picture.painting(Style::default(), side, side).finish())?)
}
