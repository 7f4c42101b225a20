//! Brings Bevy's nodes into line with a description, and changes only what differs.

use std::mem::{Discriminant, discriminant};

use bevy::prelude::*;

use super::{
    brush::{Brush, Inherited, set},
    contents::{Contents, Within},
    element::{Content, Element},
    fonts::Fonts,
    look::Look,
    theme::{Ground, PANEL},
    touchable::Touchable,
};

/// What the size of the labels in this node was multiplied by.
#[derive(Component, Clone, PartialEq)]
struct Squeeze(f32);

#[derive(Component, PartialEq)]
struct Kind(Discriminant<Content>);

/// Makes `root` show `element`. `old` is what it was last painted from, with the nodes whose look has changed since.
pub(super) fn paint(
    world: &mut World,
    root: Entity,
    element: &Element,
    old: Option<(&Element, Vec<Entity>)>,
    look: Look,
    contents: &mut Contents,
) {
    let fonts = world.resource::<Fonts>().clone();
    let inherited = Inherited { squeeze: 1.0, ground: Ground::Dark, backing: PANEL, is_eased: false };
    let (old, touched) = old.unzip();
    Painter {
        brush: Brush { fonts, look, inherited },
        touched: touched.unwrap_or_default(),
        contents,
        within: default(),
    }
    .paint(world, root, element, old);
}

struct Painter<'a> {
    brush: Brush,
    touched: Vec<Entity>,
    contents: &'a mut Contents,
    within: Within,
}

impl Painter<'_> {
    fn paint(&mut self, world: &mut World, id: Entity, element: &Element, old: Option<&Element>) {
        let outer = self.brush.inherited;
        let within = self.within;
        self.within = self.contents.note(id, element, within);
        // What is inside takes its colours from the fill, and its labels' size from all their words.
        let mut old = old.filter(|old| {
            (old.fill, old.is_eased, old.room_for_labels.is_some())
                == (element.fill, element.is_eased, element.room_for_labels.is_some())
        });
        let mut entity = world.entity_mut(id);
        if let Some(room) = element.room_for_labels {
            let before = entity.get::<Squeeze>().map(|squeeze| squeeze.0);
            let kept = before.filter(|_| old.is_some_and(|old| old.looks_wholly_like(element)));
            self.brush.inherited.squeeze =
                kept.unwrap_or_else(|| (room / self.brush.width_of_labels(element)).min(1.0));
            old = old.filter(|_| before == Some(self.brush.inherited.squeeze));
            set(&mut entity, &Squeeze(self.brush.inherited.squeeze));
        }
        self.brush.inherited.is_eased |= element.is_eased;
        if old.is_none_or(|old| !old.looks_like(element)) || self.touched.contains(&id) {
            self.brush.paint_node(&mut entity, element);
        } else if let Some((touchable, mut current)) = element.touch.as_ref().zip(entity.get_mut()) {
            // What a control does cannot be compared.
            Touchable::clone_from(&mut current, touchable);
        }
        self.brush.inherited.ground = outer.ground.under(element.fill);
        if element.fill.on(outer.ground).alpha() > 0.5 {
            self.brush.inherited.backing = element.fill;
        }
        self.paint_children(world, id, &element.children, old.map_or(&[], |old| &old.children));
        (self.brush.inherited, self.within) = (outer, within);
    }

    /// Reuses each child that is of the same kind as the one now wanted in its place, or under its key.
    fn paint_children(&mut self, world: &mut World, parent: Entity, wanted: &[Element], old: &[Element]) {
        let before = world.get::<Children>(parent).map(|children| children.to_vec()).unwrap_or_default();
        let mut now = Vec::with_capacity(wanted.len());
        for (index, element) in wanted.iter().enumerate() {
            let kind = Kind(discriminant(&element.content));
            let was_at = match element.key {
                Some(_) if !old.is_empty() => old.iter().position(|old| old.key == element.key),
                _ => Some(index),
            };
            let reusable = was_at
                .and_then(|index| before.get(index).copied())
                .filter(|&child| world.get::<Kind>(child) == Some(&kind));
            let child = reusable.unwrap_or_else(|| world.spawn((Node::default(), kind)).id());
            self.paint(world, child, element, reusable.and(was_at).and_then(|index| old.get(index)));
            now.push(child);
        }
        if now != before {
            for &gone in before.iter().filter(|child| !now.contains(child)) {
                world.despawn(gone);
            }
            world.entity_mut(parent).detach_all_children().add_children(&now);
        }
    }
}
