//! Gives each gesture to whatever it began on: a button, a slider, a page or the board.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui::UiStack,
    window::{CursorIcon, PrimaryWindow, SystemCursorIcon},
};

use super::{
    gestures::{Gesture, recognise},
    scrolling::Scroll,
};
use crate::{Step, game::Request, ui::Action};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointing>().add_message::<BoardGesture>();
    app.add_systems(Update, (route, show_cursor).chain().after(recognise).in_set(Step::Input));
}

/// How a node answers to a pointer. Nodes without this let it through.
#[derive(Component, Clone, PartialEq)]
pub(crate) enum Touchable {
    Button(Action),
    Slider(Slider),
    Page,
    Board,
    /// Only shields what is behind it.
    Wall,
    /// A wall that also does something when tapped.
    Backdrop(Action),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Slider {
    pub(crate) kind: SliderKind,
    pub(crate) value: usize,
    pub(crate) most: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SliderKind {
    Volume,
    Turns,
}

impl Slider {
    /// The track ends this far inside the node, so that the knob does not.
    pub(crate) const MARGIN: f32 = 12.0;

    fn step(self) -> usize {
        if self.kind == SliderKind::Volume { 5 } else { 1 }
    }

    fn set(self, value: usize) -> Action {
        match self.kind {
            SliderKind::Volume => Action::SetVolume(value.min(self.most) as u8),
            SliderKind::Turns => Action::Ask(Request::Seek(value)),
        }
    }

    pub(crate) fn at(self, share: f32) -> Action {
        self.set((share * (self.most / self.step()) as f32).round() as usize * self.step())
    }

    pub(crate) fn nudge(self, steps: i32) -> Action {
        self.set(self.value.saturating_add_signed(steps as isize * self.step() as isize))
    }
}

#[derive(Message)]
pub(super) struct BoardGesture(pub(super) Gesture);

#[derive(Resource, Default)]
pub(crate) struct Pointing {
    pub(crate) hovered: Option<Entity>,
    pub(crate) pressed: Option<Entity>,
    mouse: Option<Vec2>,
    /// What the pressed node was at the time, in case it has been put to another use since.
    pressed_as: Option<Touchable>,
    page: Option<Entity>,
}

type Surface =
    (&'static Touchable, &'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>);

/// Finds touchable nodes by where they are.
#[derive(SystemParam)]
pub(crate) struct Surfaces<'w, 's> {
    stack: Res<'w, UiStack>,
    nodes: Query<'w, 's, Surface>,
    parents: Query<'w, 's, &'static ChildOf>,
    windows: Query<'w, 's, &'static Window, With<PrimaryWindow>>,
}

impl Surfaces<'_, '_> {
    fn logical(&self, physical: Rect) -> Rect {
        let scale = self.windows.single().map_or(1.0, Window::scale_factor);
        Rect { min: physical.min / scale, max: physical.max / scale }
    }

    pub(crate) fn bounds(&self, entity: Entity) -> Option<Rect> {
        let (_, node, place, _) = self.nodes.get(entity).ok()?;
        Some(self.logical(Rect::from_center_size(place.translation, node.size())))
    }

    pub(crate) fn topmost(&self, at: Vec2) -> Option<(Entity, &Touchable)> {
        self.stack.uinodes.iter().rev().find_map(|&entity| {
            let (touchable, .., clip) = self.nodes.get(entity).ok()?;
            let unclipped = clip.is_none_or(|clip| self.logical(clip.clip).contains(at));
            (unclipped && self.bounds(entity)?.contains(at)).then_some((entity, touchable))
        })
    }

    fn page_at(&self, at: Vec2) -> Option<Entity> {
        self.page_of(self.topmost(at)?.0)
    }

    pub(super) fn page_of(&self, entity: Entity) -> Option<Entity> {
        let is_page = |&entity: &Entity| matches!(self.nodes.get(entity), Ok((Touchable::Page, ..)));
        std::iter::once(entity).chain(self.parents.iter_ancestors(entity)).find(is_page)
    }

    fn is_board(&self, at: Vec2) -> bool {
        matches!(self.topmost(at), Some((_, Touchable::Board)))
    }
}

pub(super) fn route(
    mut gestures: MessageReader<Gesture>,
    surfaces: Surfaces,
    mut pointing: ResMut<Pointing>,
    mut actions: MessageWriter<Action>,
    mut board: MessageWriter<BoardGesture>,
    mut scrolls: MessageWriter<Scroll>,
    ui_scale: Res<UiScale>,
) {
    for &gesture in gestures.read() {
        match gesture {
            Gesture::Hover(at) => {
                pointing.mouse = at;
                board.write(BoardGesture(Gesture::Hover(at.filter(|&at| surfaces.is_board(at)))));
                continue;
            }
            Gesture::Wheel { at, by } => {
                scrolls.write_batch(surfaces.page_at(at).map(|page| Scroll::Wheel(page, by)));
                continue;
            }
            Gesture::Pinch { focus, .. } => {
                board.write_batch(surfaces.is_board(focus).then_some(BoardGesture(gesture)));
                continue;
            }
            Gesture::Press { at, finger } => {
                let (pressed, pressed_as) =
                    surfaces.topmost(at).map(|(entity, kind)| (entity, kind.clone())).unzip();
                let page = surfaces.page_at(at);
                *pointing =
                    Pointing { hovered: None, pressed, mouse: (!finger).then_some(at), pressed_as, page };
                scrolls.write_batch(page.map(|page| Scroll::Drag(page, 0.0)));
            }
            Gesture::Release { at, finger: false, .. } => pointing.mouse = Some(at),
            _ => {}
        }
        match (&pointing.pressed_as, gesture) {
            (Some(Touchable::Board), _) => {
                board.write(BoardGesture(gesture));
            }
            (Some(Touchable::Slider(slider)), Gesture::Press { at, .. } | Gesture::Drag { at, .. }) => {
                let track = pointing
                    .pressed
                    .and_then(|node| surfaces.bounds(node))
                    .map(|node| node.inflate(-Slider::MARGIN * ui_scale.0));
                let share = track.map(|track| ((at.x - track.min.x) / track.width()).clamp(0.0, 1.0));
                actions.write_batch(share.map(|share| slider.at(share)));
            }
            (Some(Touchable::Button(action) | Touchable::Backdrop(action)), Gesture::Release { at, .. }) => {
                let still_on_it = surfaces.topmost(at).map(|(entity, _)| entity) == pointing.pressed;
                actions.write_batch(still_on_it.then(|| action.clone()));
            }
            (_, Gesture::Drag { by, .. }) => {
                let scrollable = |&page: &Entity| {
                    surfaces
                        .nodes
                        .get(page)
                        .is_ok_and(|(_, node, ..)| node.content_size.y > node.size.y + 1.0)
                };
                if let Some(page) = pointing.page.filter(scrollable) {
                    (pointing.pressed, pointing.pressed_as) = (None, None);
                    scrolls.write(Scroll::Drag(page, by.y));
                }
            }
            _ => {}
        }
        if matches!(gesture, Gesture::Release { .. } | Gesture::Cancel) {
            scrolls.write(Scroll::LetGo);
            *pointing = Pointing { mouse: pointing.mouse, ..default() };
        }
    }
    let under_mouse = pointing.mouse.and_then(|at| surfaces.topmost(at));
    pointing.hovered = under_mouse
        .filter(|(_, kind)| matches!(kind, Touchable::Button(_) | Touchable::Slider(_)))
        .map(|(entity, _)| entity);
}

fn show_cursor(
    mut commands: Commands,
    window: Single<(Entity, Option<&CursorIcon>), With<PrimaryWindow>>,
    pointing: Res<Pointing>,
    selection: Res<super::Selection>,
) {
    let icon = CursorIcon::from(if selection.carried_to.is_some() {
        SystemCursorIcon::Grabbing
    } else if pointing.hovered.is_some() || selection.under_mouse.is_some() {
        SystemCursorIcon::Pointer
    } else {
        SystemCursorIcon::Default
    });
    if window.1 != Some(&icon) {
        commands.entity(window.0).insert(icon);
    }
}
