//! The settings form, and what its controls change.

use bevy::prelude::*;
use halma_art::Sound;
use halma_text::say;

use crate::{
    services::{
        audio::PlaySound,
        frames::Step,
        preferences::{Preferences, Speed},
    },
    ui::{
        Dialog, Element, Icon, Navigate, View,
        dialog::titled,
        element::{column, row},
        theme::{GOLD, INK, TAP},
        touchable::{Slider, Touchable},
        widgets::{button, choice, field, steady_meter, switch},
    },
};

const KNOB: f32 = 2.0 * Slider::MARGIN;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Change>().add_systems(Update, apply.in_set(Step::Act));
}

#[derive(Message, Clone, Copy)]
enum Change {
    Volume(u8),
    Speed(Speed),
    ConfirmTaps(bool),
    Flip(fn(&mut Preferences) -> &mut bool),
    FlipReducedMotion,
}

fn apply(
    mut changes: MessageReader<Change>,
    mut preferences: ResMut<Preferences>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for &change in changes.read() {
        match change {
            Change::Volume(volume) if volume == preferences.volume => {}
            Change::Volume(volume) => {
                preferences.volume = volume;
                sounds.write(Sound::Hop.into());
            }
            Change::Speed(speed) => preferences.speed = speed,
            Change::ConfirmTaps(confirm) => preferences.confirm_taps = confirm,
            Change::Flip(field) => *field(&mut preferences) ^= true,
            Change::FlipReducedMotion => preferences.reduced_motion = Some(!preferences.reduces_motion()),
        }
    }
}

pub(super) fn describe(view: &View) -> Option<Element> {
    let now = view.get::<Preferences>();
    let speeds = [
        (say!(speed_relaxed), Speed::Relaxed),
        (say!(speed_normal), Speed::Normal),
        (say!(speed_fast), Speed::Fast),
    ];
    let speeds = speeds.map(|(name, speed)| (name, speed == now.speed, Change::Speed(speed)));
    let taps = [(say!(taps_at_once), false), (say!(taps_route_first), true)];
    let taps = taps.map(|(name, confirm)| (name, confirm == now.confirm_taps, Change::ConfirmTaps(confirm)));
    let switches = [
        switch(say!(setting_symbols), now.symbols, Change::Flip(|all| &mut all.symbols)),
        switch(say!(setting_coordinates), now.coordinates, Change::Flip(|all| &mut all.coordinates)),
        switch(say!(setting_camp_nearest), now.camp_nearest, Change::Flip(|all| &mut all.camp_nearest)),
        switch(say!(setting_large_text), now.large_text, Change::Flip(|all| &mut all.large_text)),
        switch(say!(setting_reduced_motion), now.reduces_motion(), Change::FlipReducedMotion),
    ];
    let form = column(12.0).children([
        field(say!(volume_is, percent = now.volume), slider(now.volume)),
        field(say!(speed_caption), choice(say!(speed), speeds)),
        field(say!(taps_caption), choice(say!(taps), taps)),
        column(0.0).children(switches),
        button(Some(Icon::Keyboard), say!(keys), Navigate::ShowAbove(Dialog::KEYS)),
    ]);
    Some(titled(view, say!(settings), form))
}

fn slider(volume: u8) -> Element {
    let share = f32::from(volume) / 100.0;
    let slider = Slider {
        value: volume.into(),
        most: 100,
        step: 5,
        set: |volume| Change::Volume(volume as u8).into(),
    };
    let knob = row(0.0).width(px(KNOB)).height(px(KNOB)).fill(INK, KNOB);
    let knob = knob
        .pinned(UiRect { left: percent(100.0 * share), ..UiRect::AUTO })
        .style(|node| node.margin.left = px(-KNOB / 2.0));
    let track = row(0.0).grow().children([steady_meter(share, GOLD, 6.0).grow(), knob]);
    let area = row(0.0).height(px(TAP)).padding(KNOB / 2.0, 0.0).child(track).fill(Color::NONE, KNOB);
    area.touchable(Touchable::Slider(slider)).named(say!(volume))
}
