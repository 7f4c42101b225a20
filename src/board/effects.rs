//! The click of each landing, and the sparks and ripples of the good ones.

use std::f32::consts::TAU;

use bevy::prelude::*;
use halma_art::{Artwork, Effect};

use super::{
    diagram::seat_colour,
    flight::{Moment, MomentReached},
    model::BoardModel,
    root::{BoardRoot, Depth, sprite_of},
    view::BoardView,
};
use crate::{
    services::{
        audio::PlaySound,
        frames::{Step, Wake},
        preferences::Preferences,
        vibration::Vibrate,
    },
    ui::theme::GOLD,
};

const SECONDS: f32 = 0.75;

pub(super) fn plugin(app: &mut App) {
    let systems = (sound, spawn_flourishes, show_flourishes).chain().in_set(Step::Show);
    app.add_systems(Update, systems.distributive_run_if(resource_exists::<BoardView>));
}

/// A spark or a ripple.
#[derive(Component)]
struct Flourish {
    from: Vec2,
    /// Where a spark flies, in cells and upwards. A ripple has none.
    throw: Option<Vec3>,
    /// The share of its life that has passed, from 0 to 1.
    age: f32,
}

fn sound(
    mut reached: MessageReader<MomentReached>,
    (model, view): (Res<BoardModel>, Res<BoardView>),
    (mut sounds, mut ticks): (MessageWriter<PlaySound>, MessageWriter<Vibrate>),
) {
    let figure = view.perspective().figure();
    for MomentReached { moment, .. } in reached.read().filter(|_| !model.is_scenery) {
        match *moment {
            Moment::Step => _ = sounds.write(Effect::Step(figure).into()),
            Moment::Hop(degree) => _ = sounds.write(PlaySound { effect: Effect::Hop(figure), degree }),
            Moment::LongChain => _ = sounds.write(Effect::LongChain.into()),
            Moment::Home => _ = sounds.write(Effect::Home.into()),
            Moment::Placed => _ = ticks.write(Vibrate),
            Moment::Cheer => {}
        }
    }
}

fn spawn_flourishes(
    mut commands: Commands,
    mut reached: MessageReader<MomentReached>,
    board: Single<Entity, With<BoardRoot>>,
    view: Res<BoardView>,
    preferences: Res<Preferences>,
) {
    for &MomentReached { moment, seat, at } in reached.read().filter(|_| !preferences.reduces_motion()) {
        let colour = seat_colour(view.layout().colour(seat)).mix(&Color::WHITE, 0.35);
        let mut spawn = |artwork, size: f32, tint, throw| {
            let (sprite, painted) = sprite_of(artwork, tint);
            let sprite = Sprite { custom_size: Some(Vec2::splat(size)), ..sprite };
            commands.spawn((Flourish { from: at, throw, age: 0.0 }, sprite, painted, ChildOf(*board)));
        };
        let (sparks, reach) = match moment {
            Moment::LongChain => (12, vec2(1.5, 1.3)),
            Moment::Cheer => (4, vec2(2.0, 3.4)),
            Moment::Home => {
                spawn(Artwork::Ring, 2.4, colour, None);
                continue;
            }
            _ => continue,
        };
        for i in 0..sparks {
            let way = Vec2::from_angle(i as f32 / sparks as f32 * TAU + 2.0 * at.x + at.y);
            let (tint, level) = if i % 2 == 0 { (GOLD, 1.0) } else { (colour, 0.65) };
            spawn(Artwork::Spark, 0.8, tint, Some((way * reach.x).extend(reach.y) * level));
        }
    }
}

fn show_flourishes(
    mut commands: Commands,
    mut flourishes: Query<(Entity, &mut Flourish, &mut Sprite, &mut Transform)>,
    view: Res<BoardView>,
    time: Res<Time>,
    mut wake: ResMut<Wake>,
) {
    for (entity, mut flourish, mut sprite, mut place) in &mut flourishes {
        wake.keep();
        flourish.age = (flourish.age + time.delta_secs() / SECONDS).min(1.0);
        let (age, spread) = (flourish.age, EaseFunction::CubicOut.sample_clamped(flourish.age));
        let throw = flourish.throw.unwrap_or_default();
        let spot =
            view.perspective().place(flourish.from + throw.xy() * spread, throw.z * age * (4.0 - 3.0 * age));
        *place = match flourish.throw {
            Some(_) => Depth::Spark.place(spot.at, Vec2::splat(spot.scale * (1.0 - 0.7 * age))),
            None => Depth::Destination.place(spot.at, spot.flat_scale * (0.35 + 0.65 * spread)),
        };
        sprite.color.set_alpha(1.0 - age * age);
        if age == 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
