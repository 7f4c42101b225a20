//! `picture`: a record as a PNG or a GIF.

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use halma_art::Set;
use halma_picture::{Format, Look, Order};
use halma_rules::Seat;

use crate::check;
use crate::error::CliError;

#[derive(clap::Args)]
pub struct Options {
    /// A .halma file, or - for standard input
    file: PathBuf,
    /// The file to write: a .png for the last position, or a .gif for the whole game
    #[arg(long, value_name = "PICTURE")]
    out: PathBuf,
    /// What the board and the pieces are made of
    #[arg(long, default_value = "walnut", ignore_case = true, value_parser = sets())]
    set: Set,
    /// Put each colour's symbol on its pieces
    #[arg(long)]
    symbols: bool,
    /// Show the board from straight above
    #[arg(long)]
    from_above: bool,
    /// The seat whose camp is nearest
    #[arg(long, value_name = "SEAT", default_value = "A")]
    nearest: Seat,
}

fn sets() -> impl TypedValueParser<Value = Set> {
    PossibleValuesParser::new(Set::ALL.iter().map(|set| set.name())).try_map(|given| {
        Set::ALL
            .iter()
            .copied()
            .find(|set| set.name().eq_ignore_ascii_case(&given))
            .ok_or("there is no such set")
    })
}

pub fn run(
    &Options { ref file, ref out, set, symbols, from_above, nearest }: &Options,
) -> Result<(), CliError> {
    let is_named =
        |format: &Format| out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(format.ending()));
    let Some(format) = Format::ALL.into_iter().find(is_named) else {
        return Err(format!("cannot write {}: its name must end in .png or .gif", out.display()).into());
    };
    let record = check::read(file)?;
    let variant = record.game.variant();
    if nearest.index() >= variant.seat_count() {
        return Err(format!("{variant} has no seat {nearest}").into());
    }
    let order = Order { record, look: Look { set, symbols, from_above, nearest }, format };
    let picture = halma_picture::make(&order, &mut |_| ControlFlow::Continue(()))?;
    halma_saving::replace(out, &picture, false)
        .map_err(|error| format!("cannot write {}: {}", out.display(), error.kind()).into())
}
