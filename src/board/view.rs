//! Fits the board into the room that the interface leaves for it, and zooms it.

use bevy::{prelude::*, ui::UiSystems, window::PrimaryWindow};
use halma_art::{Frame, Layout, Outline, Perspective, Tilt};
use halma_rules::{Cell, Lattice};

use super::{model::BoardModel, root::BoardRoot};
use crate::{
    services::{frames::Wake, pictures::SpritePitch, preferences::Preferences},
    ui::input::Surfaces,
};

/// The pitch in a window with no room, which must still be something to divide by.
const LEAST_PITCH: f32 = 0.01;
const MAX_ZOOM: f32 = 3.0;
/// Below this many logical pixels, the board's margin gives way to its cells.
const CRAMPED: f32 = 480.0;
/// Below this many logical pixels to its furthest cell, the board's tilt gives way.
const COMFORTABLE_CELL: f32 = 29.0;

pub(super) fn plugin(app: &mut App) {
    let fit = fit_board.in_set(BoardFitted).after(UiSystems::Layout).before(TransformSystems::Propagate);
    app.add_systems(PostUpdate, fit.run_if(resource_exists::<BoardView>));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct BoardFitted;

/// Converts between the window's logical pixels, the board's picture and its cells.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct BoardView {
    perspective: Perspective,
    bounds: Frame,
    area: Rect,
    zoom: f32,
    pan: Vec2,
}

impl BoardView {
    pub(super) fn new(perspective: Perspective, area: Rect) -> Self {
        Self { perspective, bounds: perspective.essentials(), area, zoom: 1.0, pan: Vec2::ZERO }
    }

    pub(crate) fn perspective(&self) -> Perspective {
        self.perspective
    }

    pub(crate) fn layout(&self) -> Layout {
        self.perspective.layout
    }

    /// Shows the same board, turned to this layout.
    pub(super) fn turn_to(&mut self, layout: Layout) {
        self.perspective.layout = layout;
        self.show_whole_board();
    }

    /// The logical pixels between two cells in the middle of the board.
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

    pub(crate) fn can_zoom(&self) -> bool {
        self.layout().board().row_count() > 10
    }

    pub(super) fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// The part of the window that the board is fitted into.
    pub(super) fn area(&self) -> Rect {
        self.area
    }

    /// The part of the window that the whole board covers.
    pub(super) fn outline(&self) -> Rect {
        Rect::from_center_size(self.area.center() + self.pan, self.bounds.size * self.pitch())
    }

    pub(crate) fn shows(&self, cell: Cell) -> bool {
        self.area.contains(self.on_screen(cell))
    }

    pub(crate) fn on_screen(&self, cell: Cell) -> Vec2 {
        self.origin() + self.perspective.cell(cell).at * self.pitch()
    }

    pub(super) fn in_picture(&self, point: Vec2) -> Vec2 {
        (point - self.origin()) / self.pitch()
    }

    pub(super) fn on_board(&self, point: Vec2) -> Vec2 {
        self.perspective.on_board(self.in_picture(point))
    }

    /// Zooms by `factor` about `focus`, and then slides by `shift`. The small boards stay as they are.
    pub(crate) fn pinch(&mut self, focus: Vec2, factor: f32, shift: Vec2) {
        if self.can_zoom() {
            let zoom = (self.zoom * factor).clamp(1.0, MAX_ZOOM);
            self.pan += (self.area.center() + self.pan - focus) * (zoom / self.zoom - 1.0) + shift;
            self.zoom = zoom;
            self.keep_in_sight();
        }
    }

    pub(crate) fn show_whole_board(&mut self) {
        (self.zoom, self.pan) = (1.0, Vec2::ZERO);
    }

    /// The nearest frame whose edges lie between the screen's pixels, which keeps a picture sharp.
    pub(super) fn on_pixel_grid(&self, mut frame: Frame, scale_factor: f32) -> Frame {
        // A pinch would change its size, and so have it painted again, on every frame.
        if self.is_zoomed() {
            return frame;
        }
        let (origin, pixels) = (self.origin() * scale_factor, self.pitch() * scale_factor);
        let size = (frame.size * pixels).round();
        let corner = (origin + frame.centre * pixels - size / 2.0).round();
        (frame.centre, frame.size) = ((corner + size / 2.0 - origin) / pixels, size / pixels);
        frame
    }

    fn fitted_pitch(&self) -> f32 {
        (self.area.size() / self.bounds.size).min_element().max(LEAST_PITCH)
    }

    /// Where the middle of the board's top is.
    fn origin(&self) -> Vec2 {
        self.area.center() + self.pan - self.bounds.centre * self.pitch()
    }

    fn keep_in_sight(&mut self) {
        let slack = ((self.bounds.size * self.pitch() - self.area.size()) / 2.0).max(Vec2::ZERO);
        self.pan = self.pan.clamp(-slack, slack);
    }

    /// The side of a square as large as the furthest cell.
    fn least_cell(&self) -> f32 {
        let cells = self.layout().board().cells();
        let areas = cells.map(|cell| self.perspective.cell(cell).flat_scale.element_product());
        areas.fold(1.0, f32::min).sqrt() * self.fitted_pitch()
    }

    /// The view of a backdrop. Nobody taps its cells, so it looks its best at any size.
    fn of_scenery(layout: Layout, area: Rect, preferences: &Preferences) -> Self {
        Self::new(
            Perspective { layout, tilt: if preferences.from_above { Tilt::Above } else { Tilt::Full } },
            area,
        )
    }

    /// The view with the steepest tilt that leaves the cells comfortable, or else with the one that keeps
    /// them largest.
    fn fitting(mut layout: Layout, area: Rect, preferences: &Preferences) -> Self {
        let room = match layout.lattice() {
            Lattice::Hex => area.width(),
            Lattice::Square => area.size().min_element(),
        };
        let frame_is_needed = preferences.coordinates && layout.lattice() == Lattice::Square;
        let is_cramped = room < CRAMPED && area.width() < area.height() * 1.2;
        let is_snug = (is_cramped || preferences.large_and_clear) && !frame_is_needed;
        layout.outline = if is_snug { Outline::Snug } else { Outline::Whole };
        let tilted = |tilt| Self::new(Perspective { layout, tilt }, area);
        if preferences.from_above {
            return tilted(Tilt::Above);
        }
        // A tilt would only leave bands above and below a board that is held by its width.
        if preferences.large_and_clear || (is_cramped && area.width() < area.height()) {
            return tilted(Tilt::Slight);
        }
        let comfort = |view: &Self| view.least_cell().min(COMFORTABLE_CELL);
        let steeper = [Tilt::Half, Tilt::Full].map(tilted).into_iter();
        steeper.fold(
            tilted(Tilt::Slight),
            |best, view| if comfort(&view) >= comfort(&best) { view } else { best },
        )
    }
}

fn fit_board(
    surfaces: Surfaces,
    window: Single<&Window, With<PrimaryWindow>>,
    mut board: Single<&mut Transform, With<BoardRoot>>,
    mut view: ResMut<BoardView>,
    (model, preferences): (Res<BoardModel>, Res<Preferences>),
    mut sprite_pitch: ResMut<SpritePitch>,
    mut wake: ResMut<Wake>,
) {
    let Some(area) = surfaces.canvas() else { return };
    if area != view.area || preferences.is_changed() {
        let fit = if model.is_scenery { BoardView::of_scenery } else { BoardView::fitting };
        let fitted = fit(view.layout(), area, &preferences);
        *view = BoardView { zoom: view.zoom, pan: view.pan, ..fitted };
        view.keep_in_sight();
        wake.keep();
    }
    let from_middle = view.origin() - window.size() / 2.0;
    sprite_pitch.0 = view.steady_pitch();
    let place = Transform::from_xyz(from_middle.x, -from_middle.y, 0.0)
        .with_scale(Vec2::splat(view.pitch()).extend(1.0));
    board.set_if_neq(place);
}

#[cfg(test)]
mod tests {
    use halma_rules::Variant;

    use super::*;

    #[test]
    fn a_small_screen_tilts_less_and_gets_larger_cells_for_it() {
        for variant in [Variant::Star6, Variant::Halma16] {
            let fit = |size| {
                BoardView::fitting(Layout::new(variant), Rect { min: Vec2::ZERO, max: size }, &default())
            };
            assert_eq!(fit(vec2(868.0, 712.0)).perspective.tilt, Tilt::Full);
            let phone = fit(vec2(352.0, 420.0));
            let fully_tilted =
                BoardView::new(Perspective { layout: phone.layout(), tilt: Tilt::Full }, phone.area);
            assert_eq!(phone.perspective.tilt, Tilt::Slight);
            assert!(phone.least_cell() > 1.1 * fully_tilted.least_cell());
        }
    }
}
