//! Small pictures on the board that fade in when they are wanted and out when they are not.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, Lens, Tween, TweenAnim};
use halma_art::Artwork;

use super::root::BoardRoot;
use crate::services::{
    frames::{Step, Wake},
    pictures::Painted,
    preferences::Preferences,
};

const FADE_SECONDS: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_fading.in_set(Step::Show).after(AnimationSystem::AnimationUpdate));
}

/// A picture that is wanted on the board, with its size, place and tint.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Decal {
    pub(super) artwork: Artwork,
    pub(super) size: Vec2,
    pub(super) place: Transform,
    pub(super) tint: Color,
}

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
    pub(super) fn show_only(&mut self, mut wanted: Vec<(Decal, f32)>) {
        let Ok(board) = self.board.single() else { return };
        for (entity, decal, presence) in &self.shown {
            if let Some(index) = wanted.iter().position(|(other, _)| other == decal) {
                wanted.swap_remove(index);
            } else {
                self.commands.entity(entity).remove::<Decal>().insert(fade(presence.0, 0.0, 0.0));
            }
        }
        for (decal, delay) in wanted {
            self.commands.spawn((
                Sprite { color: decal.tint, custom_size: Some(decal.size), ..default() },
                Painted(decal.artwork.clone()),
                decal.place,
                FullLook {
                    opacity: decal.tint.alpha(),
                    scale: decal.place.scale,
                    pops: !matches!(decal.artwork, Artwork::Guide(..)),
                },
                Presence(0.0),
                fade(0.0, 1.0, delay),
                decal,
                ChildOf(board),
            ));
        }
    }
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
