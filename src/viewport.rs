//! The camera, the table, and how much room the window offers.

use bevy::{prelude::*, window::PrimaryWindow};
use halma_art::Picture;

use crate::{Step, gallery::Painted};

pub(crate) const TABLE: Color = Color::srgb_u8(14, 24, 30);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(TABLE)).init_resource::<SafeArea>().init_resource::<Viewport>();
    app.add_systems(Startup, set_the_table);
    app.add_systems(Update, measure_window.before(Step::Input));
}

/// The margins that notches and system bars take, in the window's logical pixels.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SafeArea {
    pub(crate) left: f32,
    pub(crate) right: f32,
    pub(crate) top: f32,
    pub(crate) bottom: f32,
}

/// The window as the interface sees it, in its own pixels, which grow on a large screen.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Viewport {
    /// Inside the safe area.
    pub(crate) size: Vec2,
    pub(crate) safe_area: UiRect,
}

impl Viewport {
    pub(crate) fn is_wide(&self) -> bool {
        self.size.x > self.size.y * 1.15
    }

    /// A phone on its side.
    pub(crate) fn is_short(&self) -> bool {
        self.size.y < 520.0
    }

    /// A phone held upright.
    pub(crate) fn is_narrow(&self) -> bool {
        self.size.x < 560.0
    }
}

#[derive(Component)]
struct Table;

fn set_the_table(mut commands: Commands) {
    // Every edge is already smooth in its picture, and MSAA crashes some phones' drivers.
    commands.spawn((Camera2d, Msaa::Off));
    commands.spawn((Table, Sprite::default(), Painted(Picture::Table), Transform::from_xyz(0.0, 0.0, -10.0)));
}

fn measure_window(
    window: Single<&Window, With<PrimaryWindow>>,
    insets: Res<SafeArea>,
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
    mut table: Single<&mut Sprite, With<Table>>,
) {
    let size = window.size();
    let fit = if size.x > size.y { size / vec2(1280.0, 800.0) } else { size / vec2(600.0, 940.0) };
    // In steps, because each new scale draws every glyph again.
    let scale = ((fit.min_element() * 8.0).floor() / 8.0).max(1.0);
    if ui_scale.0 != scale {
        ui_scale.0 = scale;
    }
    let [left, right, top, bottom] =
        [insets.left, insets.right, insets.top, insets.bottom].map(|side| side / scale);
    let safe_area = UiRect::px(left, right, top, bottom);
    viewport.set_if_neq(Viewport { size: size / scale - vec2(left + right, top + bottom), safe_area });
    table.custom_size = Some(size);
}
