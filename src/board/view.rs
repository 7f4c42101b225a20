//! Fits the board into the room that the interface leaves for it, and zooms it.

use bevy::{prelude::*, ui::UiSystems, window::PrimaryWindow};
use halma_art::{Layout, Outline};
use halma_rules::{Cell, Variant};

use super::root::Board;
use crate::{
    services::{frames::Wake, pictures::SpritePitch, preferences::Preferences},
    ui::input::Surfaces,
};

/// In a window with no room, the board is still something to divide by.
const LEAST_PITCH: f32 = 0.01;
const MAX_ZOOM: f32 = 3.0;
/// Below this many logical pixels, the board's margin gives way to its cells.
const CRAMPED: f32 = 480.0;

pub(super) fn plugin(app: &mut App) {
    let fit = fit_board.after(UiSystems::Layout).before(TransformSystems::Propagate);
    app.add_systems(PostUpdate, fit.run_if(resource_exists::<BoardView>));
}

/// Converts between the window's logical pixels and the board's cells.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct BoardView {
    pub(crate) layout: Layout,
    area: Rect,
    zoom: f32,
    pan: Vec2,
}

impl BoardView {
    pub(super) fn new(layout: Layout) -> Self {
        Self { layout, area: Rect::default(), zoom: 1.0, pan: Vec2::ZERO }
    }

    /// The logical pixels between two cells.
    pub(crate) fn pitch(&self) -> f32 {
        self.fitted_pitch() * self.zoom
    }

    /// The pitch to paint for. It changes in steps, so that a pinch does not repaint on every frame.
    pub(crate) fn steady_pitch(&self) -> f32 {
        self.fitted_pitch() * (self.zoom - 0.1).ceil()
    }

    pub(crate) fn zoom(&self) -> f32 {
        self.zoom
    }

    pub(super) fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    pub(crate) fn shows(&self, cell: Cell) -> bool {
        self.area.contains(self.on_screen(cell))
    }

    pub(crate) fn on_screen(&self, cell: Cell) -> Vec2 {
        self.centre() + self.layout.centre(cell) * self.pitch()
    }

    pub(crate) fn on_board(&self, point: Vec2) -> Vec2 {
        (point - self.centre()) / self.pitch()
    }

    /// Zooms by `factor` about `focus`, and then slides by `shift`. The small boards stay as they are.
    pub(crate) fn pinch(&mut self, focus: Vec2, factor: f32, shift: Vec2) {
        if !matches!(self.layout.variant, Variant::Halma8 | Variant::Halma10) {
            let zoom = (self.zoom * factor).clamp(1.0, MAX_ZOOM);
            self.pan += (self.centre() - focus) * (zoom / self.zoom - 1.0) + shift;
            self.zoom = zoom;
            self.keep_in_sight();
        }
    }

    pub(crate) fn show_whole_board(&mut self) {
        (self.zoom, self.pan) = (1.0, Vec2::ZERO);
    }

    fn fitted_pitch(&self) -> f32 {
        (self.area.size() / self.layout.size()).min_element().max(LEAST_PITCH)
    }

    fn centre(&self) -> Vec2 {
        self.area.center() + self.pan
    }

    fn keep_in_sight(&mut self) {
        let slack = ((self.layout.size() * self.pitch() - self.area.size()) / 2.0).max(Vec2::ZERO);
        self.pan = self.pan.clamp(-slack, slack);
    }
}

fn fit_board(
    surfaces: Surfaces,
    window: Single<&Window, With<PrimaryWindow>>,
    mut board: Single<&mut Transform, With<Board>>,
    mut view: ResMut<BoardView>,
    preferences: Res<Preferences>,
    mut sprite_pitch: ResMut<SpritePitch>,
    mut wake: ResMut<Wake>,
) {
    let Some(area) = surfaces.canvas() else { return };
    let mut fitted = BoardView { area, ..view.clone() };
    let room = if fitted.layout.variant.is_star() { area.width() } else { area.size().min_element() };
    let frame_is_needed = preferences.coordinates && !fitted.layout.variant.is_star();
    fitted.layout.outline = if room < CRAMPED && !frame_is_needed && area.width() < area.height() * 1.2 {
        Outline::Snug
    } else {
        Outline::Round
    };
    fitted.keep_in_sight();
    let from_middle = fitted.centre() - window.size() / 2.0;
    sprite_pitch.0 = fitted.steady_pitch();
    let place = Transform::from_xyz(from_middle.x, -from_middle.y, 0.0)
        .with_scale(Vec2::splat(fitted.pitch()).extend(1.0));
    board.set_if_neq(place);
    if view.set_if_neq(fitted) {
        wake.keep();
    }
}
