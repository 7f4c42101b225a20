//! The settings form.

use bevy::prelude::*;

use crate::{
    input::{Slider, SliderKind, Touchable},
    storage::{Settings, Speed, Switch},
    ui::{
        Action, Dialog,
        element::{Element, column, row},
        icon::Icon,
        theme::{GOLD, INK, TAP},
        widgets::{button, choice, field, meter, switch},
    },
};

const KNOB: f32 = 2.0 * Slider::MARGIN;

pub(super) fn form(settings: &Settings) -> Element {
    let speeds = [("Relaxed", Speed::Relaxed), ("Normal", Speed::Normal), ("Fast", Speed::Fast)];
    let speeds = speeds.map(|(name, speed)| (name, speed == settings.speed, Action::SetSpeed(speed)));
    let taps = [("Move at once", false), ("Show route first", true)];
    let taps =
        taps.map(|(name, confirm)| (name, confirm == settings.confirm_taps, Action::SetConfirmTaps(confirm)));
    let volume =
        if settings.volume == 0 { "Volume: off".to_owned() } else { format!("Volume: {}%", settings.volume) };
    let switches = [
        ("Symbols on the pieces", Switch::Symbols),
        ("Coordinates", Switch::Coordinates),
        ("Turn my camp towards me", Switch::CampNearest),
        ("Larger text", Switch::LargeText),
        ("Reduced motion", Switch::ReducedMotion),
    ];
    column(12.0).children([
        field(&volume, slider(settings.volume)),
        field("Animation speed", choice("Speed", speeds)),
        field("When a finger taps a destination", choice("Taps", taps)),
        column(0.0).children(
            switches.map(|(words, which)| switch(words, settings.is_on(which), Action::Flip(which))),
        ),
        button(Some(Icon::Keyboard), "Keys", Action::Show(Dialog::Keys)),
    ])
}

fn slider(volume: u8) -> Element {
    let (share, slider) =
        (f32::from(volume) / 100.0, Slider { kind: SliderKind::Volume, value: volume.into(), most: 100 });
    let knob = row(0.0).width(px(KNOB)).height(px(KNOB)).fill(INK, KNOB);
    let knob = knob
        .pinned(UiRect { left: percent(100.0 * share), ..UiRect::AUTO })
        .style(|node| node.margin.left = px(-KNOB / 2.0));
    let track = row(0.0).grow().children([meter(share, GOLD, 6.0).grow(), knob]);
    row(0.0)
        .height(px(TAP))
        .padding(KNOB / 2.0, 0.0)
        .child(track)
        .fill(Color::NONE, KNOB)
        .touchable(Touchable::Slider(slider), "Volume")
}
