//! Scrolls long pages by wheel or by dragging, and lets a flick run on.

use bevy::prelude::*;

use crate::services::{frames::Wake, preferences::Preferences};

/// The time in which a flick loses about two thirds of its speed.
const GLIDE_SECONDS: f32 = 0.3;
/// The speed, in pixels a second, below which a flick has ended.
const AT_REST: f32 = 20.0;

/// A request to scroll a page. Distances are how far down the content goes, in the window's logical pixels.
#[derive(Message)]
pub(crate) enum Scroll {
    Wheel(Entity, f32),
    Drag(Entity, f32),
    LetGo,
}

#[derive(Default)]
pub(super) struct Flick {
    page: Option<Entity>,
    speed: f32,
    held: bool,
}

pub(super) fn scroll(
    mut scrolls: MessageReader<Scroll>,
    mut pages: Query<(&mut ScrollPosition, &ComputedNode)>,
    mut flick: Local<Flick>,
    ui_scale: Res<UiScale>,
    (time, preferences): (Res<Time>, Res<Preferences>),
    mut wake: ResMut<Wake>,
) {
    let (mut by, was_held) = (0.0, flick.held);
    for scroll in scrolls.read() {
        match *scroll {
            Scroll::Wheel(page, more) => (*flick, by) = (Flick { page: Some(page), ..default() }, by + more),
            Scroll::Drag(page, more) => {
                let speed = if flick.held { flick.speed } else { 0.0 };
                (*flick, by) = (Flick { page: Some(page), speed, held: true }, by + more);
            }
            Scroll::LetGo => flick.held = false,
        }
    }
    let seconds = time.delta_secs().max(0.001);
    if flick.held || was_held {
        flick.speed = flick.speed.lerp(by / seconds, 0.5);
    } else if flick.speed.abs() > AT_REST && !preferences.reduces_motion() {
        by += flick.speed * seconds;
        flick.speed *= (-seconds / GLIDE_SECONDS).exp();
        wake.keep();
    }
    if let Some((mut position, node)) =
        flick.page.filter(|_| by != 0.0).and_then(|page| pages.get_mut(page).ok())
    {
        let overflow = (node.content_size.y - node.size.y).max(0.0) * node.inverse_scale_factor;
        position.y = (position.y - by / ui_scale.0).clamp(0.0, overflow);
    }
}
