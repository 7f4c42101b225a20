//! The camera, the cloth, and how much room the window offers.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};
use halma_art::Artwork;

use super::theme::CLOTH;
use crate::{
    platform,
    services::{
        frames::{Step, Wake},
        pictures::Painted,
        preferences::Preferences,
    },
};

/// The least room that screens are laid out for. A smaller window shrinks the interface, and at last cuts it off.
const LEAST_ROOM: Vec2 = Vec2::splat(280.0);
/// With the larger text, this makes letters half as large again.
const LARGE_SCALE: f32 = 1.25;
/// The interface is enlarged only as far as leaves it this much room, on its shorter side and on its longer.
const ROOM_WHEN_LARGE: Vec2 = vec2(320.0, 480.0);
/// How far the lamp can go to either side, as a share of the window's width.
pub(crate) const LAMP_REACH: f32 = 0.2;
const LEAST_SCALE: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(CLOTH)).init_resource::<Insets>().init_resource::<Viewport>();
    app.add_systems(Startup, spawn_camera_and_cloth);
    app.add_systems(
        Update,
        (await_margins, measure_window, leave_room_for_notice).chain().before(Step::Input),
    );
}

/// The window inside notches and system bars, in the interface's own pixels, which grow on a large screen.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct Insets {
    pub(super) room: Vec2,
    pub(super) margins: UiRect,
}

/// The room that a screen has: the window inside its [`Insets`], below any notice.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Viewport {
    pub(crate) size: Vec2,
    pub(super) margins: UiRect,
}

impl Viewport {
    /// Whether there is room for two things side by side.
    pub(crate) fn is_wide(&self) -> bool {
        self.size.x > self.size.y * 1.15 && self.size.x >= 460.0
    }

    pub(crate) fn is_low(&self) -> bool {
        self.size.y < 520.0
    }

    /// Whether the room is that of a phone on its side.
    pub(crate) fn is_short(&self) -> bool {
        self.is_low() && self.is_wide()
    }

    /// Whether the room is that of a phone held upright.
    pub(crate) fn is_narrow(&self) -> bool {
        self.size.x < 560.0
    }

    /// Whether the room is that of the narrowest phones.
    pub(crate) fn is_tiny(&self) -> bool {
        self.size.x < 360.0
    }
}

/// The root of the notice's layer. Its first child is the strip that the notice takes.
#[derive(Component)]
pub(super) struct NoticeRoot;

/// The cloth's sprite. The lamp shines on its middle.
#[derive(Component)]
pub(crate) struct Cloth;

fn spawn_camera_and_cloth(mut commands: Commands) {
    commands.spawn(Camera2d);
    commands.spawn((Cloth, Sprite::default(), Painted(Artwork::Cloth), Transform::from_xyz(0.0, 0.0, -10.0)));
}

fn await_margins(
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut changed_at: Local<Duration>,
    mut wake: ResMut<Wake>,
) {
    use WindowEvent::{AppLifecycle, WindowFocused, WindowResized, WindowScaleFactorChanged};
    for event in events.read() {
        if matches!(
            event,
            AppLifecycle(_) | WindowFocused(_) | WindowResized(_) | WindowScaleFactorChanged(_)
        ) {
            *changed_at = time.elapsed();
        }
    }
    if time.elapsed() < *changed_at + platform::MARGINS_SETTLE_IN {
        wake.keep();
    }
}

fn measure_window(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut safe_margins: Local<[f32; 4]>,
    preferences: Res<Preferences>,
    mut insets: ResMut<Insets>,
    mut ui_scale: ResMut<UiScale>,
    mut cloth: Single<&mut Sprite, With<Cloth>>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    *safe_margins = platform::safe_margins(entity, window).unwrap_or(*safe_margins);
    let size = window.size();
    let fit = if size.x > size.y { size / vec2(1280.0, 800.0) } else { size / vec2(600.0, 940.0) };
    let scale = fit.min_element().max(1.0).min((size / LEAST_ROOM).min_element());
    // In steps, because each new scale draws every glyph again.
    let scale = ((scale * 8.0).floor() / 8.0).max(LEAST_SCALE);
    let most = (vec2(size.min_element(), size.max_element()) / ROOM_WHEN_LARGE).min_element();
    let large = ((scale * LARGE_SCALE).min(most) * 32.0).floor() / 32.0;
    let scale = if preferences.large_and_clear { large.max(scale) } else { scale };
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    let [left, right, top, bottom] = safe_margins.map(|side| side / scale);
    let room = (size / scale - vec2(left + right, top + bottom)).max(LEAST_ROOM);
    insets.set_if_neq(Insets { room, margins: UiRect::px(left, right, top, bottom) });
    let spread = Some(size * vec2(1.0 + 2.0 * LAMP_REACH, 1.0));
    if cloth.custom_size != spread {
        cloth.custom_size = spread;
    }
}

fn leave_room_for_notice(
    notices: Query<&Children, With<NoticeRoot>>,
    nodes: Query<&ComputedNode>,
    insets: Res<Insets>,
    mut viewport: ResMut<Viewport>,
) {
    let mut wanted = Viewport { size: insets.room, margins: insets.margins };
    let strip = notices.iter().find_map(|children| nodes.get(*children.first()?).ok());
    if let (Some(strip), Val::Px(top)) = (strip, insets.margins.top) {
        let taken = (strip.size.y * strip.inverse_scale_factor).max(top);
        wanted.margins.top = px(taken);
        wanted.size.y = (wanted.size.y + top - taken).max(LEAST_ROOM.y / 2.0);
    }
    viewport.set_if_neq(wanted);
}
