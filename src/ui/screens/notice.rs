//! A message about storage or start-up, over whatever screen is showing.

use bevy::prelude::*;

use crate::{
    announcer::Notices,
    input::Touchable,
    ui::{
        Action,
        element::{column, paragraph, row},
        render::{Canvas, Layer},
        theme::{GOLD, NOTE, RADIUS},
        widgets::{button, screen},
    },
    viewport::Viewport,
};

pub(super) fn describe(mut canvas: ResMut<Canvas>, notices: Res<Notices>, viewport: Res<Viewport>) {
    let Some(notice) = notices.0.first() else { return };
    let words = paragraph(notice, 14.0).breaking_anywhere();
    let card = row(12.0)
        .middle((viewport.size.x - 20.0).min(560.0))
        .padding(14.0, 10.0)
        .fill(NOTE, RADIUS)
        .outlined(GOLD, 1.0);
    let card = card.children([column(0.0).grow().child(words), button(None, "OK", Action::DismissNotice)]);
    let top = column(0.0).padding(10.0, 10.0).child(card.touchable(Touchable::Wall, ""));
    canvas.show(Layer::Notice, "notice", screen(&viewport).child(top));
}
