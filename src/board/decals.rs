//! Small pictures on the board that fade in when they are wanted and out when they are not.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, Lens, Tween, TweenAnim};
use halma_art::{Artwork, Level, Sign, Stamp};

use super::root::{BoardRoot, Depth};
use crate::services::{
    frames::{Step, Wake},
    pictures::Painted,
    preferences::Preferences,
};

const FADE_SECONDS: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_fading.in_set(Step::Show).after(AnimationSystem::AnimationUpdate));
}

/// A picture that is wanted on the board.
#[derive(Component)]
pub(super) struct Decal(Stamp);

/// How far a decal has faded in, from 0 to 1.
#[derive(Component)]
pub(super) struct Presence(f32);

struct Fade {
    from: f32,
    to: f32,
    /// The share of the tween that passes before anything changes.
    wait: f32,
}

impl Lens<Presence> for Fade {
    fn lerp(&mut self, mut presence: Mut<Presence>, ratio: f32) {
        let progress = EaseFunction::QuadraticOut.sample_clamped((ratio - self.wait) / (1.0 - self.wait));
        presence.0 = self.from.lerp(self.to, progress);
    }
}

fn fade(from: f32, to: f32, delay: f32) -> TweenAnim {
    let seconds = delay + FADE_SECONDS;
    TweenAnim::new(Tween::new(
        EaseFunction::Linear,
        Duration::from_secs_f32(seconds),
        Fade { from, to, wait: delay / seconds },
    ))
}

/// The decals on the board, for a system that decides which are wanted.
#[derive(bevy::ecs::system::SystemParam)]
pub(super) struct Decals<'w, 's> {
    commands: Commands<'w, 's>,
    board: Query<'w, 's, Entity, With<BoardRoot>>,
    shown: Query<'w, 's, (Entity, &'static Decal, &'static Presence)>,
}

impl Decals<'_, '_> {
    /// Fades out every decal but the wanted ones, and leaves alone those already shown. Each new one appears
    /// after its delay, in seconds.
    pub(super) fn show_only(&mut self, mut wanted: Vec<(Stamp, f32)>) {
        let Ok(board) = self.board.single() else { return };
        for (entity, Decal(shown), presence) in &self.shown {
            let mut entity = self.commands.entity(entity);
            match wanted.iter().position(|(stamp, _)| stamp == shown || is_same_ring(stamp, shown)) {
                Some(index) => {
                    let (stamp, _) = wanted.swap_remove(index);
                    if stamp != *shown {
                        entity.insert((Painted(Artwork::Sign(stamp.sign.clone())), Decal(stamp)));
                    }
                }
                None => _ = entity.remove::<Decal>().insert(fade(presence.0, 0.0, 0.0)),
            }
        }
        for (stamp, delay) in wanted {
            let place = place(&stamp);
            self.commands.spawn((
                Sprite {
                    color: Srgba::from_vec4(stamp.tint.with_w(0.0)).into(),
                    custom_size: Some(stamp.size),
                    ..default()
                },
                Painted(Artwork::Sign(stamp.sign.clone())),
                place,
                FullLook { opacity: stamp.tint.w, scale: place.scale, pops: !stamp.sign.is_in_place() },
                Presence(0.0),
                fade(0.0, 1.0, delay),
                Decal(stamp),
                ChildOf(board),
            ));
        }
    }
}

/// Whether both are one target's ring. It keeps its sprite as pieces come and go, or it would blink.
fn is_same_ring(a: &Stamp, b: &Stamp) -> bool {
    matches!((&a.sign, &b.sign), (Sign::Target(_), Sign::Target(_)))
        && (a.at, a.size, a.tint) == (b.at, b.size, b.tint)
}

fn place(stamp: &Stamp) -> Transform {
    let (depth, within) = match stamp.level {
        Level::UnderShadows => (Depth::Light, 0.0),
        Level::OverShadows => (Depth::Print, 0.0),
        Level::UnderPieces => (Depth::Destination, 0.0),
        Level::Upright(y) => (Depth::Piece, Depth::among_pieces(y) - 0.005),
        Level::Beside => (Depth::Route, 0.0),
        Level::Over => (Depth::Route, 0.5),
    };
    let mut place = depth.place(stamp.at, stamp.scale);
    place.translation.z += within;
    place
}

/// How a decal looks once it has faded in.
#[derive(Component)]
struct FullLook {
    opacity: f32,
    scale: Vec3,
    /// Whether it grows as it appears, which one that spans cells must not.
    pops: bool,
}

fn show_fading(
    mut commands: Commands,
    mut decals: Query<(Entity, &Presence, &FullLook, &mut Sprite, &mut Transform), Changed<Presence>>,
    kept: Query<(), With<Decal>>,
    preferences: Res<Preferences>,
    mut wake: ResMut<Wake>,
) {
    for (entity, &Presence(presence), &FullLook { opacity, scale, pops }, mut sprite, mut transform) in
        &mut decals
    {
        wake.keep();
        sprite.color.set_alpha(opacity * presence);
        if pops && !preferences.reduces_motion() {
            transform.scale = scale * Vec2::splat(0.6 + 0.4 * presence).extend(1.0);
        }
        if presence <= 0.001 && !kept.contains(entity) {
            commands.entity(entity).despawn();
        }
    }
}
