//! Fits the board into the room that the interface leaves for it, and zooms it.

use bevy::{prelude::*, ui::UiSystems, window::PrimaryWindow};
use halma_art::{Layout, Outline};
use halma_rules::{Cell, Variant};

use super::Board;
use crate::{
    Screen,
    frames::Wake,
    storage::{Settings, Switch},
};

const MAX_ZOOM: f32 = 3.0;
/// Below this many logical pixels, the board's margin gives way to its cells.
const CRAMPED: f32 = 480.0;

pub(super) fn plugin(app: &mut App) {
    let fit = fit_board.after(UiSystems::Layout).before(TransformSystems::Propagate);
    app.add_systems(PostUpdate, fit.run_if(in_state(Screen::Board)));
}

/// The empty node that the board fills.
#[derive(Component)]
pub(crate) struct BoardArea;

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

    pub(crate) fn on_screen(&self, cell: Cell) -> Vec2 {
        self.centre() + self.layout.centre(cell) * self.pitch()
    }

    pub(crate) fn on_board(&self, point: Vec2) -> Vec2 {
        (point - self.centre()) / self.pitch().max(1.0)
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
        (self.area.size() / self.layout.size()).min_element()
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
    area: Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut board: Single<&mut Transform, With<Board>>,
    mut view: ResMut<BoardView>,
    settings: Res<Settings>,
    mut wake: ResMut<Wake>,
) {
    let (node, place) = *area;
    let area = Rect::from_center_size(
        place.translation / window.scale_factor(),
        node.size() / window.scale_factor(),
    );
    let mut fitted = BoardView { area, ..view.clone() };
    let room = if fitted.layout.variant.is_star() { area.width() } else { area.size().min_element() };
    let frame_is_needed = settings.is_on(Switch::Coordinates) && !fitted.layout.variant.is_star();
    fitted.layout.outline = if room < CRAMPED && !frame_is_needed && area.width() < area.height() * 1.2 {
        Outline::Snug
    } else {
        Outline::Round
    };
    fitted.keep_in_sight();
    let from_middle = fitted.centre() - window.size() / 2.0;
    **board = Transform::from_xyz(from_middle.x, -from_middle.y, 0.0)
        .with_scale(Vec2::splat(fitted.pitch()).extend(1.0));
    if view.set_if_neq(fitted) {
        wake.keep();
    }
}
