//! Shows the screen to the system's screen reader through AccessKit, and takes its commands.

use accesskit::{Action as Verb, Live, Node as Described, Role, Toggled};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::UiSystems,
};

use super::{Action, Contents, Item};
use crate::{
    Step,
    announcer::Announcement,
    frames::Wake,
    input::{Focus, Touchable},
};

pub(super) fn plugin(app: &mut App) {
    let wanted = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_message::<ActionRequest>()
        .add_systems(Startup, spawn_roots)
        .add_systems(Update, obey.in_set(Step::Input));
    let show = (mirror_screen, announce).after(UiSystems::PostLayout).before(AccessibilitySystems::Update);
    app.add_systems(PostUpdate, show.run_if(wanted));
}

/// Its children stand for the screen's items. The nodes themselves would reach the reader in no order.
#[derive(Component)]
struct Mirror;

#[derive(Component)]
struct StandsFor(Entity);

#[derive(Component)]
struct Herald;

fn spawn_roots(mut commands: Commands) {
    let mut herald = Described::new(Role::Status);
    herald.set_live(Live::Polite);
    commands.spawn((Herald, AccessibilityNode(herald)));
    commands.spawn((Mirror, AccessibilityNode(Described::new(Role::Group))));
}

fn describe(item: &Item, bounds: Rect) -> Described {
    let mut node = Described::new(Role::Label);
    let [left, top, right, bottom] = [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y].map(f64::from);
    node.set_bounds(accesskit::Rect::new(left, top, right, bottom));
    let Some(control) = &item.control else {
        node.set_value(item.words.as_str());
        return node;
    };
    node.set_label(item.words.as_str());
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
    contents: Res<Contents>,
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
        commands.entity(stand_in).insert(AccessibilityNode(describe(item, bounds.unwrap_or_default())));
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
    mut herald: Single<&mut AccessibilityNode, With<Herald>>,
) {
    let news: Vec<&str> = announcements.read().map(|Announcement(words)| words.as_str()).collect();
    if !news.is_empty() {
        let news = news.join(" ");
        // A reader speaks only what has changed.
        let nudge = if herald.label() == Some(&news) { " " } else { "" };
        herald.set_label(news + nudge);
    }
}

fn obey(
    mut requests: MessageReader<ActionRequest>,
    stand_ins: Query<(Entity, &StandsFor)>,
    contents: Res<Contents>,
    mut focus: ResMut<Focus>,
    mut actions: MessageWriter<Action>,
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
        actions.write_batch(match (&item.control, request.action) {
            (Some(Touchable::Button(action)), Verb::Click) => Some(action.clone()),
            (Some(Touchable::Slider(slider)), Verb::Increment) => Some(slider.nudge(1)),
            (Some(Touchable::Slider(slider)), Verb::Decrement) => Some(slider.nudge(-1)),
            _ => None,
        });
    }
}
