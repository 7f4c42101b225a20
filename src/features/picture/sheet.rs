//! The sheet with a picture's preview, its two kinds, and the ways out.

use bevy::prelude::*;
use halma_art::Artwork;
use halma_picture::Format;
use halma_text::say;

use super::{
    making::{Make, Picture, Stage},
    sending::SendPicture,
};
use crate::{
    platform,
    ui::{
        Element, Icon, Navigate, View,
        dialog::{inner_width, titled},
        element::{column, picture, row},
        theme::{ACCENT, CLEAR, RADIUS},
        widgets::{aside, button, choice, main_button, meter},
    },
};

const GAP: f32 = 12.0;
/// The height that all but the preview needs, when that is above the rest.
const HEIGHT_OF_THE_REST: f32 = 320.0;
const METER: f32 = 4.0;

pub(super) fn describe(view: &View) -> Option<Element> {
    let (made, viewport) = (view.find::<Picture>()?, view.viewport());
    let kind = |words, format| (words, made.format == format, Make(format));
    let kinds = [kind(say!(picture_position), Format::Png), kind(say!(picture_game), Format::Gif)];
    let controls =
        column(GAP).children(made.has_moves().then(|| choice(say!(share_picture), kinds))).children([
            status(made),
            row(10.0).wrapping().children(buttons(made).into_iter().map(Element::stretch)),
        ]);

    let (artwork, room) = (Artwork::Still(made.preview.clone()), inner_width(viewport));
    let preview = |width: f32, height: f32| {
        let width = width.min(height * artwork.aspect_ratio()).floor();
        (picture(artwork.clone(), width).fill(CLEAR, RADIUS), width)
    };
    let body = if viewport.is_short() && viewport.size.x > viewport.size.y {
        let (preview, width) = preview(0.42 * room, viewport.size.y - 120.0);
        row(GAP).children([preview, controls.width(px(room - width - GAP))])
    } else {
        let (preview, _) = preview(room, (viewport.size.y - HEIGHT_OF_THE_REST).max(96.0));
        column(GAP).children([row(0.0).centred().child(preview), controls])
    };
    Some(titled(view, say!(share_picture), body))
}

/// How far the work is. It keeps its height when that is done, so that no button moves under a finger.
fn status(made: &Picture) -> Element {
    let share = match made.stage {
        Stage::Making { .. } => Some(f32::from(made.percent) / 100.0),
        Stage::Ready(_) => Some(1.0),
        Stage::Failed(_) => None,
    };
    column(6.0).children(share.map(|share| meter(share, ACCENT, METER))).child(aside(made.status()).centred())
}

fn buttons(made: &Picture) -> Vec<Element> {
    match made.stage {
        Stage::Making { .. } => vec![button(None, say!(cancel), Navigate::Close)],
        Stage::Failed(_) => vec![main_button(Icon::Rematch, say!(try_again), Make(made.format))],
        Stage::Ready(_) if platform::can_share_file(made.format.media_type()) => vec![
            button(Some(Icon::Download), say!(save_as_file), SendPicture::Save),
            main_button(Icon::Share, say!(share), SendPicture::Share),
        ],
        Stage::Ready(_) => vec![main_button(Icon::Download, say!(save_as_file), SendPicture::Save)],
    }
}
