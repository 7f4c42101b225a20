//! The settings form.

use bevy::prelude::*;

use crate::{
    input::Touchable,
    storage::{Settings, Speed},
    ui::{
        Action,
        element::{Element, column, row},
        theme::{GOLD, INK, TAP},
        widgets::{choice, field, meter},
    },
};

const KNOB: f32 = 24.0;

pub(super) fn form(settings: &Settings) -> Element {
    let speeds = [("Relaxed", Speed::Relaxed), ("Normal", Speed::Normal), ("Fast", Speed::Fast)];
    let speeds = speeds.map(|(name, speed)| (name, speed == settings.speed, Action::SetSpeed(speed)));
    let taps = [("Move at once", false), ("Show route first", true)];
    let taps =
        taps.map(|(name, confirm)| (name, confirm == settings.confirm_taps, Action::SetConfirmTaps(confirm)));
    let volume =
        if settings.volume == 0 { "Volume: off".to_owned() } else { format!("Volume: {}%", settings.volume) };
    column(14.0).children([
        field(&volume, slider(f32::from(settings.volume) / 100.0)),
        field("Animation speed", choice("Speed", speeds)),
        field("When a finger taps a destination", choice("Taps", taps)),
    ])
}

fn slider(share: f32) -> Element {
    let knob = row(0.0).width(px(KNOB)).height(px(KNOB)).fill(INK, KNOB);
    let knob = knob
        .pinned(UiRect { left: percent(100.0 * share), ..UiRect::AUTO })
        .style(|node| node.margin.left = px(-KNOB / 2.0));
    let track = row(0.0).grow().children([meter(share, GOLD, 6.0).grow(), knob]);
    row(0.0).height(px(TAP)).padding(KNOB / 2.0, 0.0).child(track).touchable(Touchable::Volume, "Volume")
}
