//! Does what a screen reader asks of a part.

use bevy::prelude::*;

use super::spots::{SpotRequest, Spots};
use crate::{
    services::frames::{Step, Wake},
    ui::{
        contents::Contents,
        input::{Focus, ReadInput, Scroll, Surfaces},
        role::PartId,
        touchable::Touchable,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PartRequest>().add_systems(Update, obey.in_set(Step::Input).before(ReadInput));
}

#[derive(Message, Clone, Copy)]
pub(crate) struct PartRequest(pub(crate) PartId, pub(crate) Verb);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verb {
    Focus,
    /// The focus has left the game.
    Blur,
    Press,
    /// Sets a slider's value, or how far a page has scrolled.
    Set(f32),
}

fn obey(
    mut commands: Commands,
    mut requests: MessageReader<PartRequest>,
    (contents, spots, surfaces): (Res<Contents>, Res<Spots>, Surfaces),
    (mut focus, mut wake): (ResMut<Focus>, ResMut<Wake>),
    (mut scrolls, mut on_canvas): (MessageWriter<Scroll>, MessageWriter<SpotRequest>),
) {
    for &PartRequest(id, verb) in requests.read() {
        wake.keep();
        if verb == Verb::Blur {
            focus.hide();
            continue;
        }
        let spot = spots.all.iter().find(|spot| PartId::of_spot(spot.number) == id);
        let mut items = contents.items.iter();
        let Some(item) = items.find(|item| item.part() == id || (spot.is_some() && item.is_canvas())) else {
            continue;
        };
        if item.control.is_some() {
            focus.move_to(item.entity);
            scrolls
                .write_batch(surfaces.way_into_sight(item.entity).map(|(page, by)| Scroll::Wheel(page, by)));
        }
        let is_pressed = verb == Verb::Press;
        on_canvas.write_batch(spot.map(|spot| SpotRequest { number: spot.number, is_pressed }));
        match (&item.control, verb) {
            (Some(Touchable::Button(action)), Verb::Press) => action.send(&mut commands),
            (Some(Touchable::Slider(slider)), Verb::Set(value)) => {
                slider.at((value / slider.most.max(1) as f32).clamp(0.0, 1.0)).send(&mut commands)
            }
            (None, Verb::Set(wanted)) => {
                let scrolled = surfaces.scrolled(item.entity);
                scrolls.write_batch(scrolled.map(|(by, _)| Scroll::Wheel(item.entity, by - wanted)));
            }
            _ => {}
        }
    }
}
