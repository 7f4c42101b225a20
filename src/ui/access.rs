//! Shows the screen to the system's screen reader through AccessKit, and takes its commands.

use accesskit::{Action as Verb, Live, Node as Described, Role, Toggled};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::UiSystems,
};
use halma_text::Phrase;

use super::{
    contents::{Contents, Item},
    input::Focus,
    touchable::Touchable,
};
use crate::services::{
    frames::{Step, Wake},
    preferences::Preferences,
    speech::Announcement,
};

pub(super) fn plugin(app: &mut App) {
    let wanted = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_message::<ActionRequest>()
        .add_systems(Startup, spawn_roots)
        .add_systems(Update, obey.in_set(Step::Input));
    let show = (mirror_screen, announce).after(UiSystems::PostLayout).before(AccessibilitySystems::Update);
    app.add_systems(PostUpdate, show.run_if(wanted));
}

/// The parent of the stand-ins for the screen's items, whose own nodes would reach the reader in no order.
#[derive(Component)]
struct Mirror;

/// Marks the stand-in for this node.
#[derive(Component)]
struct StandsFor(Entity);

#[derive(Component)]
struct LiveRegion;

fn spawn_roots(mut commands: Commands) {
    let mut region = Described::new(Role::Status);
    region.set_live(Live::Polite);
    commands.spawn((LiveRegion, AccessibilityNode(region)));
    commands.spawn((Mirror, AccessibilityNode(Described::new(Role::Group))));
}

fn describe(item: &Item, words: String, bounds: Rect) -> Described {
    let mut node = Described::new(Role::Label);
    let [left, top, right, bottom] = [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y].map(f64::from);
    node.set_bounds(accesskit::Rect::new(left, top, right, bottom));
    let Some(control) = &item.control else {
        node.set_value(words);
        return node;
    };
    node.set_label(words);
    node.add_action(Verb::Focus);
    match control {
        Touchable::Slider(slider) => {
            node.set_role(Role::Slider);
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(slider.most as f64);
            node.set_numeric_value(slider.value as f64);
            node.add_action(Verb::Increment);
            node.add_action(Verb::Decrement);
        }
        Touchable::Button(_) => {
            node.set_role(Role::Button);
            node.add_action(Verb::Click);
            item.chosen.into_iter().for_each(|on| node.set_toggled(Toggled::from(on)));
        }
        _ => node.set_role(Role::Application),
    }
    node
}

fn mirror_screen(
    mut commands: Commands,
    mirror: Single<(Entity, Option<&Children>), With<Mirror>>,
    stand_ins: Query<(Entity, &StandsFor)>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    (contents, preferences): (Res<Contents>, Res<Preferences>),
    focus: Res<Focus>,
    mut system_focus: ResMut<InputFocus>,
) {
    let (mut children, mut focused) = (Vec::new(), None);
    for item in &contents.items {
        let bounds = nodes
            .get(item.entity)
            .map(|(node, place)| Rect::from_center_size(place.translation, node.size()));
        let known = stand_ins.iter().find(|(_, stands_for)| stands_for.0 == item.entity);
        let stand_in =
            known.map_or_else(|| commands.spawn(StandsFor(item.entity)).id(), |(entity, _)| entity);
        commands.entity(stand_in).insert(AccessibilityNode(describe(
            item,
            item.words(preferences.language),
            bounds.unwrap_or_default(),
        )));
        focused = focused.or((focus.shown() == Some(item.entity)).then_some(stand_in));
        children.push(stand_in);
    }
    match focused {
        Some(entity) if system_focus.get() != focused => system_focus.set(entity, FocusCause::Navigated),
        None if system_focus.get().is_some() => system_focus.clear(),
        _ => {}
    }
    let (mirror, before) = *mirror;
    if before.map_or(&[][..], |before| &before[..]) != children {
        stand_ins
            .iter()
            .filter(|(entity, _)| !children.contains(entity))
            .for_each(|(gone, _)| commands.entity(gone).despawn());
        commands.entity(mirror).detach_all_children().add_children(&children);
    }
}

fn announce(
    mut announcements: MessageReader<Announcement>,
    mut region: Single<&mut AccessibilityNode, With<LiveRegion>>,
    preferences: Res<Preferences>,
) {
    if let Some(news) = Phrase::sentences(announcements.read().map(|Announcement(phrase)| phrase.clone())) {
        let news = preferences.language.text(&news);
        // A reader speaks only what has changed.
        let nudge = if region.label() == Some(&news) { " " } else { "" };
        let news = news + nudge;
        // macOS speaks a live region's value, and the other systems its label.
        region.set_value(news.clone());
        region.set_label(news);
    }
}

fn obey(
    mut requests: MessageReader<ActionRequest>,
    stand_ins: Query<(Entity, &StandsFor)>,
    contents: Res<Contents>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
    mut wake: ResMut<Wake>,
) {
    for request in requests.read() {
        let target = stand_ins.iter().find(|(entity, _)| entity.to_bits() == request.target_node.0);
        let Some(item) = target.and_then(|(_, node)| contents.controls().find(|item| item.entity == node.0))
        else {
            continue;
        };
        wake.keep();
        focus.move_to(item.entity);
        match (&item.control, request.action) {
            (Some(Touchable::Button(action)), Verb::Click) => action.send(&mut commands),
            (Some(Touchable::Slider(slider)), Verb::Increment) => slider.nudge(1).send(&mut commands),
            (Some(Touchable::Slider(slider)), Verb::Decrement) => slider.nudge(-1).send(&mut commands),
            _ => {}
        }
    }
}
