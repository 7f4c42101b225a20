//! The click of each landing, the sparks and ripples of the good ones, and the fireworks of a win.

use std::f32::consts::TAU;

use bevy::prelude::*;
use halma_art::{Artwork, Effect, Layout, Sign};
use halma_rules::{Cell, Seat};

use super::{
    diagram::seat_colour,
    flight::{Moment, MomentReached},
    model::{BoardModel, Cue},
    root::{BoardRoot, Depth, Wood, sprite_of},
    view::BoardView,
};
use crate::services::{
    audio::PlaySound,
    frames::{Step, Wake},
    preferences::Preferences,
    vibration::Vibrate,
};

const GOLD: Color = Color::srgb(halma_art::GOLD.x, halma_art::GOLD.y, halma_art::GOLD.z);
/// How long the board is dark for the fireworks.
const NIGHT_SECONDS: f32 = 2.3;

pub(super) fn plugin(app: &mut App) {
    let systems = (sound, spawn_flourishes, show_flourishes, dim_wood).chain().in_set(Step::Show);
    app.add_systems(Update, systems.distributive_run_if(resource_exists::<BoardView>));
}

/// A light that plays once, and is gone.
#[derive(Component, Clone, Copy)]
struct Flourish {
    from: Vec2,
    motion: Motion,
    /// The radius at its largest, in cells.
    radius: f32,
    tint: Color,
    seconds: f32,
    /// The seconds since it appeared, which are negative while it waits.
    age: f32,
}

#[derive(Clone, Copy)]
enum Motion {
    /// A spark flies this far, in cells and upwards.
    Spark(Vec3),
    /// A wave spreads over the board.
    Ripple,
    /// A ripple that does not spread, for reduced motion.
    Flash,
    /// A firework opens in the air, and sinks.
    Burst,
}

/// The seconds for which the wood has been dark.
#[derive(Component)]
struct Night(f32);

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

fn light(layout: Layout, seat: Seat) -> Color {
    seat_colour(layout.colour(seat)).mix(&Color::WHITE, 0.35)
}

fn of_moment(&MomentReached { moment, seat, at }: &MomentReached, layout: Layout) -> Vec<Flourish> {
    let tint = light(layout, seat);
    let ripple = Flourish { from: at, motion: Motion::Ripple, radius: 1.3, tint, seconds: 0.75, age: 0.0 };
    let (sparks, reach) = match moment {
        Moment::LongChain => (12, vec2(1.5, 1.3)),
        Moment::Cheer => (3, vec2(2.0, 3.4)),
        Moment::Home => return vec![ripple],
        _ => return Vec::new(),
    };
    let spark = |i: u8| {
        let way = Vec2::from_angle(f32::from(i) / f32::from(sparks) * TAU + 2.0 * at.x + at.y);
        let (tint, level) = if i.is_multiple_of(2) { (GOLD, 1.0) } else { (tint, 0.65) };
        Flourish {
            motion: Motion::Spark((way * reach.x).extend(reach.y) * level),
            radius: 0.4,
            tint,
            ..ripple
        }
    };
    (0..sparks).map(spark).collect()
}

/// A wave from the winner's target, and then fireworks over the board, from that side to the other.
fn fireworks(layout: Layout, seat: Seat) -> Vec<Flourish> {
    let (target, span) = (layout.target_middle(seat), layout.size().x / 2.0);
    let wave = Flourish {
        from: target,
        motion: Motion::Ripple,
        radius: 0.7 * span,
        tint: GOLD.with_alpha(0.25),
        seconds: 0.8,
        age: 0.0,
    };
    let places = [vec2(0.3, -0.4), vec2(0.2, 0.42), vec2(-0.3, -0.28), vec2(-0.32, 0.3), vec2(0.0, 0.0)];
    let tints = [GOLD, light(layout, seat)].into_iter().cycle();
    let bursts = places.into_iter().zip(tints).zip(1..).map(|((place, tint), count): (_, u8)| Flourish {
        from: target.normalize().rotate(place) * span,
        motion: Motion::Burst,
        radius: 0.46 * span,
        tint,
        seconds: 1.1,
        age: -0.2 * f32::from(count),
    });
    bursts.chain([wave]).collect()
}

/// A ripple that draws the eye to a cell, after `delay` seconds.
fn beckon(layout: Layout, cell: Cell, delay: f32, is_still: bool) -> Flourish {
    let (motion, radius) = if is_still { (Motion::Flash, 0.6) } else { (Motion::Ripple, 1.0) };
    Flourish {
        from: layout.centre(cell),
        motion,
        radius,
        tint: Color::WHITE.mix(&GOLD, 0.5),
        seconds: 0.9,
        age: -delay,
    }
}

fn spawn_flourishes(
    mut commands: Commands,
    (mut reached, mut cues): (MessageReader<MomentReached>, MessageReader<Cue>),
    (board, wood): (Single<Entity, With<BoardRoot>>, Query<Entity, With<Wood>>),
    (model, view): (Res<BoardModel>, Res<BoardView>),
    preferences: Res<Preferences>,
) {
    let (layout, is_still) = (view.layout(), preferences.reduces_motion());
    let mut flourishes: Vec<_> =
        reached.read().filter(|_| !is_still).flat_map(|moment| of_moment(moment, layout)).collect();
    for cue in cues.read() {
        match *cue {
            Cue::Fireworks(seat) if !is_still => {
                flourishes.extend(fireworks(layout, seat));
                wood.iter().for_each(|wood| _ = commands.entity(wood).try_insert(Night(0.0)));
            }
            Cue::Nudge(cell) if !is_still => flourishes.extend(
                [0.4, 1.1].map(|delay| Flourish { radius: 1.4, ..beckon(layout, cell, delay, false) }),
            ),
            Cue::ShowReach(from) => {
                flourishes.extend(model.destinations(from).map(|to| beckon(layout, to, 0.0, is_still)))
            }
            _ => {}
        }
    }
    for flourish in flourishes {
        let (sign, grain) = match flourish.motion {
            Motion::Spark(_) => (Sign::Spark, flourish.radius),
            // It is soft, so a large one needs no more pixels than a small one.
            Motion::Ripple | Motion::Flash => (Sign::Ripple, 1.3),
            Motion::Burst => (Sign::Burst, flourish.radius / 1.4),
        };
        let (sprite, painted) = sprite_of(Artwork::Sign(sign), flourish.tint.with_alpha(0.0));
        let sprite = Sprite { custom_size: Some(Vec2::splat(2.0 * grain)), ..sprite };
        commands.spawn((flourish, sprite, painted, ChildOf(*board)));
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
        flourish.age += time.delta_secs();
        let Flourish { from, motion, radius, tint, seconds, age } = *flourish;
        let (life, perspective) = ((age / seconds).clamp(0.0, 1.0), view.perspective());
        let spread = EaseFunction::CubicOut.sample_clamped(life);
        let full = sprite.custom_size.map_or(1.0, |size| 2.0 * radius / size.x);
        *place = match motion {
            Motion::Spark(throw) => {
                let spot = perspective.place(from + throw.xy() * spread, throw.z * life * (4.0 - 3.0 * life));
                Depth::Spark.place(spot.at, Vec2::splat(full * spot.scale * (1.0 - 0.7 * life)))
            }
            Motion::Ripple | Motion::Flash => {
                let spread = if matches!(motion, Motion::Flash) { 1.0 } else { spread };
                let spot = perspective.place(from, 0.0);
                Depth::Destination.place(spot.at, spot.flat_scale * full * (0.3 + 0.7 * spread))
            }
            Motion::Burst => {
                let at = perspective.place(from, 0.0).at + Vec2::Y * radius * 0.25 * (life * life - 1.0);
                let turned = Quat::from_rotation_z(from.x + from.y);
                Depth::Spark.place(at, Vec2::splat(full * spread)).with_rotation(turned)
            }
        };
        sprite.color.set_alpha(if age < 0.0 { 0.0 } else { tint.alpha() * (1.0 - life * life) });
        if life == 1.0 {
            commands.entity(entity).despawn();
        }
    }
}

/// Lowers the light on the wood and raises it again, as sparks are lost on a pale board.
fn dim_wood(
    mut commands: Commands,
    mut wood: Query<(Entity, &mut Night, &mut Sprite)>,
    time: Res<Time>,
    mut wake: ResMut<Wake>,
) {
    for (entity, mut night, mut sprite) in &mut wood {
        wake.keep();
        night.0 += time.delta_secs();
        let dark =
            EaseFunction::SmoothStep.sample_clamped((night.0 / 0.25).min((NIGHT_SECONDS - night.0) / 0.7));
        sprite.color =
            Color::srgba(1.0 - 0.6 * dark, 1.0 - 0.6 * dark, 1.0 - 0.52 * dark, sprite.color.alpha());
        if night.0 >= NIGHT_SECONDS {
            commands.entity(entity).try_remove::<Night>();
        }
    }
}
