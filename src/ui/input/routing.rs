//! Gives each gesture to whatever it began on: a button, a slider, a page or the canvas.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    window::{CursorIcon, PrimaryWindow, SystemCursorIcon},
};

use super::{
    double_tap::LastTap, focus::Focus, gestures::Gesture, scrolling::Scroll, sheets::Pull, surfaces::Surfaces,
};
use crate::{
    services::frames::Wake,
    ui::{
        contents::Contents,
        touchable::{Slider, Touchable},
    },
};

/// A gesture that is passed on to whoever draws on the canvas.
#[derive(Message)]
pub(crate) struct CanvasGesture(pub(crate) Gesture);

/// The mouse's cursor while it is on no control.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct CanvasCursor(pub(crate) SystemCursorIcon);

/// What the pointer is over, and what it is pressing.
#[derive(Resource, Default)]
pub(crate) struct Pointing {
    pub(crate) hovered: Option<Entity>,
    pub(crate) pressed: Option<Entity>,
    mouse: Option<Vec2>,
    /// What the pressed node was at the time, in case it has been put to another use since.
    pressed_as: Option<(Touchable, Option<String>)>,
    page: Option<Entity>,
    /// A finger is on a sheet, and has not scrolled its page.
    may_pull: bool,
    /// A finger on a slider has not yet shown whether it means to slide or to scroll.
    undecided: bool,
}

#[derive(SystemParam)]
pub(super) struct Router<'w, 's> {
    commands: Commands<'w, 's>,
    surfaces: Surfaces<'w, 's>,
    contents: Res<'w, Contents>,
    ui_scale: Res<'w, UiScale>,
    pointing: ResMut<'w, Pointing>,
    pull: ResMut<'w, Pull>,
    focus: ResMut<'w, Focus>,
    canvas: MessageWriter<'w, CanvasGesture>,
    scrolls: MessageWriter<'w, Scroll>,
    last_tap: Local<'s, LastTap>,
}

impl Router<'_, '_> {
    fn press(&mut self, at: Vec2, finger: bool) {
        let under = self
            .surfaces
            .topmost(at)
            .map(|(entity, kind)| (entity, (kind.clone(), self.surfaces.id(entity))));
        let id = under.as_ref().and_then(|(_, (_, id))| id.clone());
        let is_meant = !self.contents.too_new_to_tap
            && !self.last_tap.spills_onto(at, finger, &(self.contents.layer, id.clone()));
        let ((pressed, pressed_as), page) = (under.filter(|_| is_meant).unzip(), self.surfaces.page_at(at));
        let mouse = (!finger).then_some(at);
        let sheet = self.contents.sheet.and_then(|sheet| self.surfaces.bounds(sheet));
        let is_at_top = page.is_none_or(|page| self.surfaces.is_at_top(page));
        let may_pull = finger && is_meant && is_at_top && sheet.is_some_and(|sheet| sheet.contains(at));
        *self.pointing =
            Pointing { hovered: None, pressed, mouse, pressed_as, page, may_pull, undecided: finger };
        self.focus.yield_to_pointer(id);
        self.scrolls.write_batch(page.map(|page| Scroll::Drag(page, 0.0)));
    }

    fn slide(&mut self, slider: Slider, at: Vec2) {
        let Some(bounds) = self.pointing.pressed.and_then(|node| self.surfaces.bounds(node)) else { return };
        let margin = Slider::MARGIN * self.ui_scale.0;
        let share = (at.x - bounds.min.x - margin) / (bounds.width() - 2.0 * margin).max(1.0);
        slider.at(share.clamp(0.0, 1.0)).send(&mut self.commands);
    }

    fn scroll(&mut self, by: f32) {
        if self.pointing.may_pull && (by > 0.0 || self.pull.is_held) {
            (self.pointing.pressed, self.pointing.pressed_as) = (None, None);
            *self.pull = Pull { by: self.pull.by + by / self.ui_scale.0, is_held: true };
        } else if let Some(page) = self.pointing.page.filter(|&page| self.surfaces.can_scroll(page)) {
            self.pointing.may_pull = false;
            (self.pointing.pressed, self.pointing.pressed_as) = (None, None);
            self.scrolls.write(Scroll::Drag(page, by));
        }
    }

    fn follow_press(&mut self, gesture: Gesture) {
        let ((kind, id), undecided) = (self.pointing.pressed_as.clone().unzip(), self.pointing.undecided);
        match (kind, gesture) {
            (Some(Touchable::Canvas), _) => _ = self.canvas.write(CanvasGesture(gesture)),
            (Some(Touchable::Slider(_)), Gesture::Press { finger: true, .. }) => {}
            (Some(Touchable::Slider(_)), Gesture::Drag { by, .. })
                if undecided && by.y.abs() > by.x.abs() =>
            {
                self.pointing.pressed_as = None;
                self.scroll(by.y);
            }
            (Some(Touchable::Slider(slider)), Gesture::Press { at, .. } | Gesture::Drag { at, .. }) => {
                self.pointing.undecided = false;
                self.slide(slider, at);
            }
            (Some(Touchable::Slider(slider)), Gesture::Release { at, .. }) if undecided => {
                self.slide(slider, at)
            }
            (Some(Touchable::Button(action) | Touchable::Backdrop(action)), Gesture::Release { at, .. }) => {
                let (under, id) = (self.surfaces.topmost(at).map(|(entity, _)| entity), id.flatten());
                if under == self.pointing.pressed && under.and_then(|entity| self.surfaces.id(entity)) == id {
                    action.send(&mut self.commands);
                    self.last_tap.set(at, (self.contents.layer, id));
                }
            }
            (_, Gesture::Drag { by, .. }) => self.scroll(by.y),
            _ => {}
        }
    }

    fn route(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Hover(at) => {
                self.pointing.mouse = at;
                self.canvas
                    .write(CanvasGesture(Gesture::Hover(at.filter(|&at| self.surfaces.is_canvas(at)))));
            }
            Gesture::Wheel { at, by } => {
                self.scrolls.write_batch(self.surfaces.page_at(at).map(|page| Scroll::Wheel(page, by)));
            }
            Gesture::Pinch { focus, .. } => {
                self.canvas.write_batch(self.surfaces.is_canvas(focus).then_some(CanvasGesture(gesture)));
            }
            Gesture::Press { at, finger } => {
                self.press(at, finger);
                self.follow_press(gesture);
            }
            Gesture::Drag { .. } => self.follow_press(gesture),
            Gesture::Release { .. } | Gesture::Cancel => {
                self.follow_press(gesture);
                self.scrolls.write(Scroll::LetGo);
                self.pull.is_held &= !self.pointing.may_pull;
                let mouse = match gesture {
                    Gesture::Release { at, finger: false, .. } => Some(at),
                    _ => self.pointing.mouse,
                };
                *self.pointing = Pointing { mouse, ..default() };
            }
        }
    }
}

pub(super) fn route(
    mut gestures: MessageReader<Gesture>,
    mut router: Router,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    if router.last_tap.grow_older(time.delta()) {
        wake.keep();
    }
    gestures.read().for_each(|&gesture| router.route(gesture));
    let under_mouse = router.pointing.mouse.and_then(|at| router.surfaces.topmost(at));
    router.pointing.hovered = under_mouse
        .filter(|(_, kind)| matches!(kind, Touchable::Button(_) | Touchable::Slider(_)))
        .map(|(entity, _)| entity);
}

pub(super) fn show_cursor(
    mut commands: Commands,
    window: Single<(Entity, Option<&CursorIcon>), With<PrimaryWindow>>,
    pointing: Res<Pointing>,
    on_canvas: Res<CanvasCursor>,
) {
    let icon =
        CursorIcon::from(if pointing.hovered.is_some() { SystemCursorIcon::Pointer } else { on_canvas.0 });
    if window.1 != Some(&icon) {
        commands.entity(window.0).insert(icon);
    }
}
