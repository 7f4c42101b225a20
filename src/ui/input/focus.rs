//! Which control the keyboard works, and what each key does. Only the top layer hears keys.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{scrolling::Scroll, surfaces::Surfaces};
use crate::ui::{
    contents::{Contents, Item, LayerKey},
    places::{Dialog, Navigate},
    touchable::{Stroke, Touchable},
};

/// How far an arrow key scrolls, in logical pixels.
const SCROLL_STEP: f32 = 90.0;

/// A key that is passed on to whoever draws on the canvas.
#[derive(Message)]
pub(crate) struct CanvasStroke(pub(crate) Stroke);

/// The control that the keyboard works.
#[derive(Resource, Default)]
pub(crate) struct Focus {
    entity: Option<Entity>,
    /// The focused control's place among the controls, to go on from if it disappears.
    index: usize,
    layer: LayerKey,
    /// The id of the control that was last focused or tapped.
    id: Option<String>,
    /// Each layer that a dialog now covers, with the id of the control that was last used in it.
    openers: Vec<(LayerKey, Option<String>)>,
    /// The focus is shown from the first key until the next click or tap.
    visible: bool,
}

impl Focus {
    pub(crate) fn shown(&self) -> Option<Entity> {
        self.entity.filter(|_| self.visible)
    }

    pub(crate) fn item<'a>(&self, contents: &'a Contents) -> Option<&'a Item> {
        contents.controls().find(|item| Some(item.entity) == self.shown())
    }

    pub(crate) fn move_to(&mut self, entity: Entity) {
        (self.entity, self.visible) = (Some(entity), true);
    }

    pub(crate) fn hide(&mut self) {
        self.visible = false;
    }

    pub(super) fn yield_to_pointer(&mut self, pressed: Option<String>) {
        (self.id, self.visible) = (pressed, false);
    }

    /// Moves to another layer. If that closes a dialog, gives the id of the control that opened it.
    fn change_layer(&mut self, to: LayerKey) -> Option<String> {
        let from = std::mem::replace(&mut self.layer, to);
        if let Some(depth) = self.openers.iter().position(|&(layer, _)| layer == to) {
            return self.openers.drain(depth..).next()?.1;
        }
        if to.dialog == Dialog::NONE {
            self.openers.clear();
        } else {
            self.openers.push((from, self.id.clone()));
        }
        None
    }
}

pub(super) fn follow_layer(mut focus: ResMut<Focus>, contents: Res<Contents>) {
    let controls: Vec<&Item> = contents.controls().collect();
    let same_layer = focus.layer == contents.layer;
    let kept = if same_layer {
        controls.iter().position(|item| Some(item.entity) == focus.entity)
    } else {
        focus.change_layer(contents.layer).and_then(|id| controls.iter().position(|item| item.id == id))
    };
    let fallback = if same_layer { focus.index.min(controls.len().saturating_sub(1)) } else { 0 };
    focus.index = kept.or_else(|| controls.iter().position(|item| item.preferred)).unwrap_or(fallback);
    let item = controls.get(focus.index);
    focus.entity = item.map(|item| item.entity);
    if focus.visible || !same_layer {
        focus.id = item.map(|item| item.id.clone());
    }
}

#[derive(SystemParam)]
pub(super) struct Steering<'w, 's> {
    focus: ResMut<'w, Focus>,
    contents: Res<'w, Contents>,
    surfaces: Surfaces<'w, 's>,
    scrolls: MessageWriter<'w, Scroll>,
}

impl Steering<'_, '_> {
    fn go_to(&mut self, entity: Entity) {
        self.focus.move_to(entity);
        self.scrolls
            .write_batch(self.surfaces.way_into_sight(entity).map(|(page, by)| Scroll::Wheel(page, by)));
    }

    fn step(&mut self, backwards: bool) {
        let controls: Vec<Entity> = self.contents.controls().map(|item| item.entity).collect();
        let index = self.focus.index + if backwards { controls.len() - 1 } else { 1 };
        self.go_to(controls[index % controls.len()]);
    }

    /// The nearest control in the next row above or below.
    fn neighbour(&self, from: Entity, down: f32) -> Option<Entity> {
        let here = self.surfaces.bounds(from)?;
        let distance = |item: &Item| {
            let there = self.surfaces.bounds(item.entity)?;
            let gap = (there.center().y - here.center().y) * down - (there.height() + here.height()) / 2.0;
            (gap > -2.0).then(|| (item.entity, 20.0 * gap + (there.center().x - here.center().x).abs()))
        };
        self.contents
            .controls()
            .filter_map(distance)
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(entity, _)| entity)
    }

    fn scroll(&mut self, down: impl FnOnce(f32) -> f32) {
        let page = self.contents.page.and_then(|page| Some((page, self.surfaces.bounds(page)?.height())));
        self.scrolls.write_batch(page.map(|(page, height)| Scroll::Wheel(page, -down(height))));
    }
}

/// The keys that mean the same wherever no screen has a use of its own for them.
fn usual_meaning(stroke: Stroke) -> Option<Navigate> {
    match stroke {
        Stroke::Escape => Some(Navigate::Back),
        Stroke::SystemBack => Some(Navigate::SystemBack),
        Stroke::Letter('?') => Some(Navigate::ShowAbove(Dialog::KEYS)),
        _ => None,
    }
}

pub(super) fn steer(
    mut commands: Commands,
    mut strokes: MessageReader<Stroke>,
    mut steering: Steering,
    mut canvas: MessageWriter<CanvasStroke>,
) {
    for &stroke in strokes.read() {
        let dismisses = matches!(stroke, Stroke::Escape | Stroke::SystemBack);
        // A board that has the focus keeps the keys that move its cursor.
        let is_for_board = matches!(stroke, Stroke::Arrow(_) | Stroke::Home | Stroke::End)
            && steering.focus.item(&steering.contents).is_some_and(Item::is_canvas);
        let shortcut = steering
            .contents
            .shortcuts
            .iter()
            .find(|&&(key, _)| key == stroke || (dismisses && key == Stroke::Dismiss))
            .filter(|_| !is_for_board);
        if let Some(action) =
            shortcut.map(|(_, action)| action.clone()).or(usual_meaning(stroke).map(Into::into))
        {
            action.send(&mut commands);
            continue;
        }
        if matches!(stroke, Stroke::Delete | Stroke::Undo | Stroke::Redo | Stroke::Paste | Stroke::Letter(_))
        {
            continue;
        }
        let Some(item) = steering.contents.controls().nth(steering.focus.index) else { continue };
        let (entity, control) = (item.entity, item.control.clone());
        let was_visible = std::mem::replace(&mut steering.focus.visible, true);
        match (control, stroke) {
            (Some(Touchable::Slider(slider)), Stroke::Arrow(IVec2 { x, y: 0 })) => {
                slider.nudge(x).send(&mut commands)
            }
            (Some(Touchable::Slider(slider)), Stroke::Home) => slider.at(0.0).send(&mut commands),
            (Some(Touchable::Slider(slider)), Stroke::End) => slider.at(1.0).send(&mut commands),
            (_, Stroke::Page(down)) => steering.scroll(|height| 0.85 * height * down),
            // The first key only shows where the focus is.
            _ if !was_visible => steering.go_to(entity),
            (_, Stroke::Tab { backwards }) => steering.step(backwards),
            (Some(Touchable::Canvas), _) => _ = canvas.write(CanvasStroke(stroke)),
            (Some(Touchable::Button(action)), Stroke::Enter) => action.send(&mut commands),
            (_, Stroke::Arrow(IVec2 { x, y: 0 })) => steering.step(x < 0),
            (_, Stroke::Arrow(IVec2 { y, .. })) => match steering.neighbour(entity, y as f32) {
                Some(next) => steering.go_to(next),
                None => steering.scroll(|_| SCROLL_STEP * y as f32),
            },
            (_, Stroke::Home) => steering.scroll(|_| f32::MIN),
            (_, Stroke::End) => steering.scroll(|_| f32::MAX),
            _ => {}
        }
    }
}
