//! Finds touchable nodes by where they are. Points are in the window's logical pixels.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiStack, window::PrimaryWindow};

use crate::ui::touchable::{Control, Touchable};

/// The room that is left between a control that is scrolled into sight and its page's edge.
const SCROLL_MARGIN: f32 = 16.0;

type Placed = (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>);

/// Looks up where nodes are on screen.
#[derive(SystemParam)]
pub(crate) struct Surfaces<'w, 's> {
    stack: Res<'w, UiStack>,
    nodes: Query<'w, 's, Placed>,
    touchables: Query<'w, 's, (Entity, &'static Touchable)>,
    controls: Query<'w, 's, &'static Control>,
    parents: Query<'w, 's, &'static ChildOf>,
    windows: Query<'w, 's, &'static Window, With<PrimaryWindow>>,
}

impl Surfaces<'_, '_> {
    fn logical(&self, physical: Rect) -> Rect {
        let scale = self.windows.single().map_or(1.0, Window::scale_factor);
        Rect { min: physical.min / scale, max: physical.max / scale }
    }

    pub(crate) fn bounds(&self, entity: Entity) -> Option<Rect> {
        let (node, place, _) = self.nodes.get(entity).ok()?;
        Some(self.logical(Rect::from_center_size(place.translation, node.size().max(Vec2::ZERO))))
    }

    /// The part of a node that is not scrolled out of sight.
    pub(crate) fn visible_bounds(&self, entity: Entity) -> Option<Rect> {
        let (bounds, (.., clip)) = (self.bounds(entity)?, self.nodes.get(entity).ok()?);
        Some(clip.map_or(bounds, |clip| bounds.intersect(self.logical(clip.clip))))
            .filter(|part| !part.is_empty())
    }

    pub(crate) fn topmost(&self, at: Vec2) -> Option<(Entity, &Touchable)> {
        let mut touchables =
            self.stack.uinodes.iter().rev().filter_map(|&entity| self.touchables.get(entity).ok());
        touchables.find(|&(entity, _)| self.visible_bounds(entity).is_some_and(|part| part.contains(at)))
    }

    pub(crate) fn canvas(&self) -> Option<Rect> {
        self.bounds(self.touchables.iter().find(|(_, kind)| matches!(kind, Touchable::Canvas))?.0)
    }

    pub(super) fn id(&self, entity: Entity) -> Option<String> {
        Some(self.controls.get(entity).ok()?.id.clone())
    }

    pub(super) fn page_at(&self, at: Vec2) -> Option<Entity> {
        self.page_of(self.topmost(at)?.0)
    }

    fn page_of(&self, entity: Entity) -> Option<Entity> {
        let is_page = |&entity: &Entity| matches!(self.touchables.get(entity), Ok((_, Touchable::Page)));
        std::iter::once(entity).chain(self.parents.iter_ancestors(entity)).find(is_page)
    }

    pub(super) fn can_scroll(&self, page: Entity) -> bool {
        self.nodes.get(page).is_ok_and(|(node, ..)| node.content_size.y > node.size.y + 1.0)
    }

    /// How far a page has scrolled, and how far it can.
    pub(crate) fn scrolled(&self, page: Entity) -> Option<(f32, f32)> {
        let (node, ..) = self.nodes.get(page).ok()?;
        let most = (node.content_size.y - node.size.y).max(0.0);
        Some(self.logical(Rect { min: vec2(node.scroll_position.y, most), ..default() }).min.into())
    }

    /// The page that a node is on, and how far down its content must go to show all of the node.
    pub(crate) fn way_into_sight(&self, entity: Entity) -> Option<(Entity, f32)> {
        let page = self.page_of(entity)?;
        let (sight, node) = (self.bounds(page)?, self.bounds(entity)?.inflate(SCROLL_MARGIN));
        Some((page, (sight.min.y - node.min.y).max(0.0) + (sight.max.y - node.max.y).min(0.0)))
    }

    pub(super) fn is_at_top(&self, page: Entity) -> bool {
        self.nodes.get(page).is_ok_and(|(node, ..)| node.scroll_position.y < 1.0)
    }

    pub(super) fn is_canvas(&self, at: Vec2) -> bool {
        matches!(self.topmost(at), Some((_, Touchable::Canvas)))
    }
}
