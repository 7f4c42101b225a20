//! What changes gradually after it has been painted: pictures and colours.

use bevy::{image::TRANSPARENT_IMAGE_HANDLE, prelude::*};

use crate::services::{frames::Wake, pictures::Painted};

const PICTURE_FADE_SECONDS: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (fade_in_pictures, ease_colours).before(bevy::ui::UiSystems::Prepare));
}

/// The colour that a text, or else a node's fill, is on its way to.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Becoming(pub(super) Color);

fn ease_colours(
    mut nodes: Query<(&Becoming, &mut BackgroundColor, Option<&mut TextColor>)>,
    time: Res<Time>,
    mut wake: ResMut<Wake>,
) {
    for (wanted, mut fill, mut ink) in &mut nodes {
        if ink.as_ref().map_or(fill.0, |ink| ink.0) == wanted.0 {
            continue;
        }
        let colour = ink.as_mut().map_or(&mut fill.0, |ink| &mut ink.0);
        // A fill that comes from nothing, or goes there, keeps its hue.
        let visible =
            |one: Color, other: Color| if one.is_fully_transparent() { other.with_alpha(0.0) } else { one };
        let (mut now, goal) = (
            visible(*colour, wanted.0).to_srgba().to_vec4(),
            visible(wanted.0, *colour).to_srgba().to_vec4(),
        );
        now.smooth_nudge(&goal, 20.0, time.delta_secs());
        *colour = wanted.0;
        if now.distance(goal) > 0.03 {
            *colour = Srgba::from_vec4(now).into();
            wake.keep();
        }
    }
}

fn fade_in_pictures(
    mut nodes: Query<&mut ImageNode, With<Painted>>,
    time: Res<Time>,
    mut wake: ResMut<Wake>,
) {
    for mut node in &mut nodes {
        if node.image != TRANSPARENT_IMAGE_HANDLE && node.color.alpha() < 1.0 {
            let opacity = (node.color.alpha() + time.delta_secs() / PICTURE_FADE_SECONDS).min(1.0);
            node.color.set_alpha(opacity);
            wake.keep();
        }
    }
}
