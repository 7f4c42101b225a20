//! Which control the keyboard works, and how the keys move on from it.

use bevy::{a11y::AccessibilityRequested, ecs::system::SystemParam, prelude::*};

use super::{
    Surfaces, Touchable,
    cursor::BoardStroke,
    gestures::{Gesture, recognise},
    keys::{Stroke, read_keys},
    scrolling::{Scroll, scroll},
};
use crate::{
    Step,
    announcer::Announcement,
    ui::{Action, Contents, Item},
};

/// In logical pixels.
const SCROLL_STEP: f32 = 90.0;
const SCROLL_MARGIN: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>();
    let systems = (follow_screen, steer, speak).chain();
    app.add_systems(Update, systems.after(read_keys).after(recognise).before(scroll).in_set(Step::Input));
}

#[derive(Resource, Default)]
pub(crate) struct Focus {
    entity: Option<Entity>,
    /// Its place among the controls, to go on from if it disappears.
    index: usize,
    screen: &'static str,
    /// From the first key until the next click or tap.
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
}

fn follow_screen(mut focus: ResMut<Focus>, contents: Res<Contents>, mut gestures: MessageReader<Gesture>) {
    focus.visible &= gestures.read().filter(|gesture| matches!(gesture, Gesture::Press { .. })).count() == 0;
    let controls: Vec<&Item> = contents.controls().collect();
    let same_screen = std::mem::replace(&mut focus.screen, contents.screen) == contents.screen;
    let kept = controls.iter().position(|item| Some(item.entity) == focus.entity).filter(|_| same_screen);
    let fallback = if same_screen { focus.index.min(controls.len().saturating_sub(1)) } else { 0 };
    focus.index = kept.or_else(|| controls.iter().position(|item| item.preferred)).unwrap_or(fallback);
    focus.entity = controls.get(focus.index).map(|item| item.entity);
}

#[derive(SystemParam)]
struct Helm<'w, 's> {
    focus: ResMut<'w, Focus>,
    contents: Res<'w, Contents>,
    surfaces: Surfaces<'w, 's>,
    scrolls: MessageWriter<'w, Scroll>,
}

impl Helm<'_, '_> {
    fn go_to(&mut self, entity: Entity) {
        self.focus.move_to(entity);
        let page = self.surfaces.page_of(entity);
        let bounds = page.and_then(|page| self.surfaces.bounds(page)).zip(self.surfaces.bounds(entity));
        if let Some((page, (sight, control))) = page.zip(bounds) {
            let control = control.inflate(SCROLL_MARGIN);
            let by = (sight.min.y - control.min.y).max(0.0) + (sight.max.y - control.max.y).min(0.0);
            self.scrolls.write(Scroll::Wheel(page, by));
        }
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

fn steer(
    mut strokes: MessageReader<Stroke>,
    mut helm: Helm,
    mut actions: MessageWriter<Action>,
    mut board: MessageWriter<BoardStroke>,
) {
    for &stroke in strokes.read() {
        let Some(item) = helm.contents.controls().nth(helm.focus.index) else { continue };
        let (entity, control) = (item.entity, item.control.clone());
        let was_visible = std::mem::replace(&mut helm.focus.visible, true);
        match (control, stroke) {
            (Some(Touchable::Slider(slider)), Stroke::Arrow(IVec2 { x, y: 0 })) => {
                _ = actions.write(slider.nudge(x))
            }
            (Some(Touchable::Slider(slider)), Stroke::Home) => _ = actions.write(slider.at(0.0)),
            (Some(Touchable::Slider(slider)), Stroke::End) => _ = actions.write(slider.at(1.0)),
            (_, Stroke::Page(down)) => helm.scroll(|height| 0.85 * height * down),
            // The first key only shows where the focus is.
            _ if !was_visible => helm.go_to(entity),
            (_, Stroke::Tab { backwards }) => helm.step(backwards),
            (Some(Touchable::Board), _) => _ = board.write(BoardStroke(stroke)),
            (Some(Touchable::Button(action)), Stroke::Enter) => _ = actions.write(action),
            (_, Stroke::Enter) => {}
            (_, Stroke::Arrow(IVec2 { x, y: 0 })) => helm.step(x < 0),
            (_, Stroke::Arrow(IVec2 { y, .. })) => match helm.neighbour(entity, y as f32) {
                Some(next) => helm.go_to(next),
                None => helm.scroll(|_| SCROLL_STEP * y as f32),
            },
            (_, Stroke::Home) => helm.scroll(|_| f32::MIN),
            (_, Stroke::End) => helm.scroll(|_| f32::MAX),
        }
    }
}

/// Where the system cannot read the controls out itself, as on the web.
fn speak(
    focus: Res<Focus>,
    contents: Res<Contents>,
    system_reads: Res<AccessibilityRequested>,
    mut announcements: MessageWriter<Announcement>,
    mut said: Local<(&'static str, String)>,
) {
    let Some(item) = focus.item(&contents).filter(|_| !system_reads.get()) else { return *said = default() };
    let on_the_board = contents.controls().any(|item| item.control == Some(Touchable::Board));
    if said.0 != contents.screen && !on_the_board {
        let texts = contents.items.iter().filter(|item| item.control.is_none());
        let sentences: Vec<&str> = texts.map(|text| text.words.trim_end_matches('.')).collect();
        announcements.write(Announcement(sentences.join(". ")));
    }
    let now = (contents.screen, item.spoken());
    if *said != now {
        announcements.write(Announcement(now.1.clone()));
        *said = now;
    }
}
