//! Has the table glide to a new place on the screen, as from the title or away from a sheet, and not jump there.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    root::{BoardRoot, Wood, wood_is_painted},
    view::{BoardFitted, BoardView},
};
use crate::{
    services::{frames::Wake, preferences::Preferences},
    ui::viewport::{Cloth, LAMP_REACH},
};

const SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    let glide =
        (glide, move_lamp).chain().in_set(BoardGlided).after(BoardFitted).before(TransformSystems::Propagate);
    app.add_systems(PostUpdate, glide.run_if(resource_exists::<BoardView>));
    let centre_lamp = |mut cloth: Single<&mut Transform, With<Cloth>>| cloth.translation.x = 0.0;
    app.add_systems(
        PostUpdate,
        centre_lamp.before(TransformSystems::Propagate).run_if(not(resource_exists::<BoardView>)),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct BoardGlided;

/// It outlives a board, so that the next one starts where the last one lay.
#[derive(Default)]
struct Glide {
    window: Vec2,
    area: Rect,
    /// The board's middle and width in the world, where it is drawn and where it came from.
    shown: Vec3,
    from: Vec3,
    seconds_left: f32,
}

/// Only the picture lags. A tap already means the cell that will lie under it.
fn glide(
    mut board: Single<&mut Transform, With<BoardRoot>>,
    (view, wood): (Res<BoardView>, Query<&Sprite, With<Wood>>),
    window: Single<&Window, With<PrimaryWindow>>,
    (preferences, time): (Res<Preferences>, Res<Time>),
    mut glide: Local<Glide>,
    mut wake: ResMut<Wake>,
) {
    if view.area().is_empty() {
        return;
    }
    let is_resized = std::mem::replace(&mut glide.window, window.size()) != window.size();
    if std::mem::replace(&mut glide.area, view.area()) != view.area() {
        let may_glide = !preferences.reduces_motion() && glide.shown.z > 0.0;
        (glide.from, glide.seconds_left) = (glide.shown, if may_glide { SECONDS } else { 0.0 });
    }
    let fitted = board.translation.xy().extend(view.outline().width());
    if is_resized {
        // The layout takes a few frames to follow a window, and none of those is a move of the table's.
        (glide.shown, glide.seconds_left) = (Vec3::ZERO, 0.0);
    } else if glide.seconds_left > 0.0 {
        if wood_is_painted(wood) {
            glide.seconds_left = (glide.seconds_left - time.delta_secs()).max(0.0);
        }
        glide.shown = glide
            .from
            .lerp(fitted, EaseFunction::CubicOut.sample_clamped(1.0 - glide.seconds_left / SECONDS));
        board.translation = glide.shown.with_z(0.0);
        board.scale *= Vec2::splat(glide.shown.z / fitted.z).extend(1.0);
        wake.keep();
    } else if glide.shown.z > 0.0 || wood_is_painted(wood) {
        glide.shown = fitted;
    }
}

/// Keeps the light behind the table.
fn move_lamp(
    board: Single<&Transform, With<BoardRoot>>,
    mut cloth: Single<&mut Transform, (With<Cloth>, Without<BoardRoot>)>,
    window: Single<&Window, With<PrimaryWindow>>,
    view: Res<BoardView>,
) {
    if !view.is_zoomed() && !view.area().is_empty() {
        let reach = LAMP_REACH * window.width().max(0.0);
        cloth.translation.x = board.translation.x.clamp(-reach, reach).round();
    }
}
