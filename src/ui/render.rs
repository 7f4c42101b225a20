//! Keeps Bevy's nodes in step with what the screens describe.

use std::mem::{Discriminant, discriminant};

use accesskit::Role;
use bevy::{
    a11y::AccessibilityNode, ecs::component::Mutable, image::TRANSPARENT_IMAGE_HANDLE, prelude::*,
    text::LineHeight,
};

use super::{
    Contents,
    element::{Content, Element},
    theme::{Face, Fonts, HOVER_GLOW, INK},
};
use crate::{
    Step,
    board::BoardArea,
    frames::Wake,
    gallery::Painted,
    input::{Focus, Pointing, Touchable},
    storage::{Settings, Switch},
};

const FADE_IN_SECONDS: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().init_resource::<Contents>();
    app.configure_sets(Update, Describe.in_set(Step::Show));
    app.add_systems(Update, render.after(Describe).in_set(Step::Show));
}

/// The systems that draw on the [`Canvas`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Describe;

/// From the back to the front.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    Screen,
    Dialog,
    Notice,
}

#[derive(Default)]
struct Sheet {
    next: Option<(&'static str, Element)>,
    shown: Option<(&'static str, Entity)>,
    opacity: f32,
}

#[derive(Resource, Default)]
pub(super) struct Canvas([Sheet; 3]);

impl Canvas {
    /// Shows `element` for this frame. Under a new `key` it starts afresh and fades in.
    pub(super) fn show(&mut self, layer: Layer, key: &'static str, element: Element) {
        self.0[layer as usize].next = Some((key, element.width(percent(100)).height(percent(100))));
    }
}

#[derive(Component, PartialEq)]
struct Kind(Discriminant<Content>);

struct Brush<'a> {
    fonts: &'a Fonts,
    hovered: Option<Entity>,
    pressed: Option<Entity>,
    focused: Option<Entity>,
    large_text: bool,
    contents: Contents,
    opacity: f32,
    fade_step: f32,
    fading: bool,
}

fn render(world: &mut World) {
    let mut canvas = std::mem::take(&mut *world.resource_mut::<Canvas>());
    let fade_step = world.resource::<Time>().delta_secs() / FADE_IN_SECONDS;
    let &Pointing { hovered, pressed, .. } = world.resource();
    let (focused, large_text) =
        (world.resource::<Focus>().shown(), world.resource::<Settings>().is_on(Switch::LargeText));
    let mut front = Contents::default();
    world.resource_scope(|world, fonts: Mut<Fonts>| {
        for (depth, sheet) in (0..).zip(&mut canvas.0) {
            let next = sheet.next.take();
            if let Some((_, root)) =
                sheet.shown.take_if(|(key, _)| Some(*key) != next.as_ref().map(|(key, _)| *key))
            {
                world.despawn(root);
            }
            let Some((key, element)) = next else { continue };
            sheet.opacity = (sheet.shown.map_or(0.0, |_| sheet.opacity) + fade_step).min(1.0);
            let (_, root) = *sheet
                .shown
                .get_or_insert_with(|| (key, world.spawn((Node::default(), GlobalZIndex(depth))).id()));
            let opacity = sheet.opacity;
            let mut brush = Brush {
                fonts: &fonts,
                hovered,
                pressed,
                focused,
                large_text,
                contents: Contents { screen: key, ..default() },
                opacity,
                fade_step,
                fading: opacity < 1.0,
            };
            brush.paint(world, root, element, false);
            if depth == Layer::Notice as i32 {
                front.items.splice(..0, brush.contents.items);
            } else {
                front = brush.contents;
            }
            if brush.fading {
                world.resource_mut::<Wake>().keep();
            }
        }
    });
    *world.resource_mut::<Canvas>() = canvas;
    *world.resource_mut::<Contents>() = front;
}

fn set<C: Component<Mutability = Mutable> + PartialEq>(entity: &mut EntityWorldMut, value: C) {
    match entity.get_mut::<C>() {
        Some(mut current) => drop(current.set_if_neq(value)),
        None => drop(entity.insert(value)),
    }
}

/// Keeps screen readers from stopping at a picture.
fn decoration() -> AccessibilityNode {
    let mut node = accesskit::Node::new(Role::Image);
    node.set_hidden();
    AccessibilityNode(node)
}

impl Brush<'_> {
    fn faded(&self, colour: Color) -> Color {
        colour.with_alpha(colour.alpha() * self.opacity)
    }

    fn paint(&mut self, world: &mut World, id: Entity, element: Element, noted: bool) {
        let noted = noted || self.contents.note(id, &element);
        let Element { node, mut fill, line, content, touch, children, .. } = element;
        let mut entity = world.entity_mut(id);
        if matches!(touch, Some((Touchable::Button(_), _))) {
            let glow = if self.pressed == Some(id) {
                0.15
            } else {
                HOVER_GLOW * f32::from(self.hovered == Some(id))
            };
            fill = if fill.is_fully_transparent() {
                Color::WHITE.with_alpha(glow * 0.3)
            } else {
                fill.mix(&Color::WHITE, glow)
            };
        }
        set(&mut entity, node);
        set(&mut entity, BackgroundColor(self.faded(fill)));
        set(&mut entity, BorderColor::all(self.faded(line)));
        if self.focused == Some(id) && !matches!(touch, Some((Touchable::Board, _))) {
            set(&mut entity, Outline::new(px(3), px(2), self.faded(INK)));
        } else if entity.contains::<Outline>() {
            entity.remove::<Outline>();
        }
        if entity.get::<Touchable>() != touch.as_ref().map(|(touchable, _)| touchable) {
            entity.remove::<(Touchable, Name, BoardArea)>();
        }
        if let Some((touchable, name)) = touch {
            if touchable == Touchable::Board {
                entity.insert_if_new(BoardArea);
            }
            set(&mut entity, touchable);
            set(&mut entity, Name::new(name));
        }
        self.fill_in(&mut entity, content);
        self.paint_children(world, id, children, noted);
    }

    fn fill_in(&mut self, entity: &mut EntityWorldMut, content: Content) {
        match content {
            Content::None => {}
            Content::Words { words, face, size, ink, layout } => {
                if !entity
                    .get::<TextLayout>()
                    .is_some_and(|old| (old.justify, old.linebreak) == (layout.justify, layout.linebreak))
                {
                    entity.insert(layout);
                }
                let airy = layout.linebreak != LineBreak::NoWrap && face == Face::Regular;
                // Headings are large enough already.
                let size = if self.large_text && face != Face::Icons {
                    (size * 1.2).min(size.max(20.0))
                } else {
                    size
                };
                set(entity, Text(words));
                set(entity, self.fonts.font(face, size));
                set(entity, LineHeight::RelativeToFont(if airy { 1.42 } else { 1.2 }));
                set(entity, TextColor(self.faded(ink)));
            }
            Content::Picture(picture) => {
                set(entity, Painted(picture));
                entity.entry::<AccessibilityNode>().or_insert_with(decoration);
                let unseen = ImageNode {
                    color: Color::WHITE.with_alpha(0.0),
                    image_mode: NodeImageMode::Stretch,
                    ..default()
                };
                let mut node = entity.entry::<ImageNode>().or_insert(unseen).into_mut();
                if node.image != TRANSPARENT_IMAGE_HANDLE && node.color.alpha() < 1.0 {
                    let opacity = (node.color.alpha() + self.fade_step).min(1.0);
                    node.color.set_alpha(opacity);
                    self.fading = true;
                }
            }
        }
    }

    /// Reuses each child that is of the same kind as the one now wanted in its place.
    fn paint_children(&mut self, world: &mut World, parent: Entity, wanted: Vec<Element>, noted: bool) {
        let before = world.get::<Children>(parent).map(|children| children.to_vec()).unwrap_or_default();
        let mut now = Vec::with_capacity(wanted.len());
        for (index, element) in wanted.into_iter().enumerate() {
            let kind = Kind(discriminant(&element.content));
            let reusable =
                before.get(index).copied().filter(|&child| world.get::<Kind>(child) == Some(&kind));
            let child = reusable.unwrap_or_else(|| world.spawn((Node::default(), kind)).id());
            self.paint(world, child, element, noted);
            now.push(child);
        }
        if now != before {
            for &gone in before.iter().filter(|child| !now.contains(child)) {
                world.despawn(gone);
            }
            world.entity_mut(parent).detach_all_children().add_children(&now);
            self.fading = true;
        }
    }
}
