//! The screen, the dialog over it and the notice above both. Each is described when what it shows has changed.

use bevy::{
    prelude::*,
    ui::{ContentSize, UiSystems},
};

use super::{
    contents::{Contents, LayerKey},
    element::Element,
    input::{Focus, Pointing},
    look::Look,
    notice,
    paint::paint,
    places::{Dialog, Navigate, Screen},
    view::{Reads, View, Views},
    viewport::NoticeRoot,
};
use crate::services::{
    frames::{Step, Wake},
    preferences::Preferences,
};

const FADE_IN_SECONDS: f32 = 0.2;
/// About what it takes a person to notice something new.
const REACTION_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Contents>().add_systems(Update, show_layers.in_set(Step::Show));
    // Bevy would walk all the nodes in every frame, also while only a piece moves.
    let arranging = (UiSystems::Layout, UiSystems::Stack).after(UiSystems::Content).in_set(Arranging);
    app.configure_sets(PostUpdate, (arranging, Arranging.run_if(have_nodes_changed)));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Arranging;

type ChangedNode = Or<(
    Changed<Node>,
    Changed<Children>,
    Changed<ContentSize>,
    Changed<UiTransform>,
    Changed<ScrollPosition>,
    Changed<Outline>,
    Changed<ComputedUiRenderTargetInfo>,
)>;

fn have_nodes_changed(
    changed: Query<(), (With<Node>, ChangedNode)>,
    mut gone: RemovedComponents<Node>,
) -> bool {
    gone.read().count() > 0 || !changed.is_empty()
}

/// The layers, from the back to the front.
#[derive(Clone, Copy, PartialEq)]
enum Depth {
    Screen,
    Dialog,
    Notice,
}

#[derive(Default)]
struct Layer {
    reads: Reads,
    shown: Option<Shown>,
}

struct Shown {
    root: Entity,
    element: Element,
    contents: Contents,
    /// The seconds since the layer appeared, counted only for as long as they matter.
    age: f32,
    painted: Option<Look>,
    /// The description that the nodes still show, until they are painted again.
    replaced: Option<Element>,
}

fn describe(view: &View, depth: Depth) -> Option<(LayerKey, Element)> {
    let (views, screen) = (view.get::<Views>(), *view.get::<State<Screen>>().get());
    let (screen, dialog, element) = match depth {
        Depth::Screen => (screen, Dialog::NONE, views.screens.get(&screen)?(view)),
        Depth::Dialog => {
            let dialog = *view.get::<State<Dialog>>().get();
            (screen, dialog, views.dialogs.get(&dialog)?(view)?)
        }
        Depth::Notice => (default(), Dialog::NONE, notice::describe(view)?),
    };
    let key = LayerKey { screen, dialog, version: element.version };
    Some((key, element.width(percent(100)).height(percent(100))))
}

impl Layer {
    /// Describes the layer again if what it read has changed, and returns whether it did.
    fn describe_if_stale(&mut self, world: &mut World, depth: Depth) -> bool {
        if !self.reads.are_stale(world) {
            return false;
        }
        let described;
        (described, self.reads) = View::record(world, |view| describe(view, depth));
        let key = described.as_ref().map(|&(key, _)| key);
        if let Some(gone) = self.shown.take_if(|shown| Some(shown.contents.layer) != key) {
            world.despawn(gone.root);
        }
        match (described, &mut self.shown) {
            (Some((_, element)), Some(shown)) => {
                shown.replaced = Some(std::mem::replace(&mut shown.element, element))
            }
            (Some((layer, element)), None) => {
                let mut root = world.spawn((Node::default(), GlobalZIndex(depth as i32)));
                if depth == Depth::Notice {
                    root.insert(NoticeRoot);
                }
                let contents = Contents { layer, ..default() };
                self.shown = Some(Shown {
                    root: root.id(),
                    element,
                    contents,
                    age: 0.0,
                    painted: None,
                    replaced: None,
                });
            }
            (None, _) if depth == Depth::Dialog && *world.resource::<State<Dialog>>() != Dialog::NONE => {
                world.write_message(Navigate::Close);
            }
            (None, _) => {}
        }
        true
    }
}

impl Shown {
    /// Brings the nodes up to date, and returns whether the contents may have changed.
    fn paint_if_stale(&mut self, world: &mut World, look: Look) -> bool {
        self.age = (self.age + world.resource::<Time>().delta_secs()).min(REACTION_SECONDS);
        let look = Look { opacity: (self.age / FADE_IN_SECONDS).min(1.0), ..look };
        let too_new_to_tap = self.element.unasked && self.age < REACTION_SECONDS;
        if look.opacity < 1.0 || too_new_to_tap {
            world.resource_mut::<Wake>().keep();
        }
        let (painted, replaced) = (self.painted.replace(look), self.replaced.take());
        if painted == Some(look) && replaced.is_none() && self.contents.too_new_to_tap == too_new_to_tap {
            return false;
        }
        self.contents = Contents { layer: self.contents.layer, too_new_to_tap, ..default() };
        let touched = painted.and_then(|painted| look.changes_from(painted));
        let old = touched.map(|touched| (replaced.as_ref().unwrap_or(&self.element), touched));
        paint(world, self.root, &self.element, old, look, &mut self.contents);
        true
    }
}

fn show_layers(world: &mut World, mut layers: Local<[Layer; 3]>) {
    let &Pointing { hovered, pressed, .. } = world.resource();
    let preferences = world.resource::<Preferences>();
    let (large_text, language) = (preferences.has_large_text(), preferences.language);
    // Asking the system costs a little, and only a press needs the answer.
    let reduces_motion = pressed.is_some() && preferences.reduces_motion();
    let focused = world.resource::<Focus>().shown();
    let look = Look { hovered, pressed, focused, large_text, reduces_motion, language, opacity: 1.0 };
    let mut changed = false;
    for (depth, layer) in [Depth::Screen, Depth::Dialog, Depth::Notice].into_iter().zip(layers.iter_mut()) {
        changed |= layer.describe_if_stale(world, depth);
        changed |= layer.shown.as_mut().is_some_and(|shown| shown.paint_if_stale(world, look));
    }
    if changed {
        let [screen, dialog, notice] = layers.each_ref().map(|layer| Some(&layer.shown.as_ref()?.contents));
        let mut top = dialog.or(screen).cloned().unwrap_or_default();
        if let Some(notice) = notice {
            top.items.splice(..0, notice.items.clone());
            top.shortcuts.splice(..0, notice.shortcuts.clone());
        }
        *world.resource_mut::<Contents>() = top;
        world.resource_mut::<Wake>().keep();
    }
}
