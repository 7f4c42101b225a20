//! Brings Bevy's nodes into line with a description, and changes only what differs.

use std::mem::{Discriminant, discriminant};

use accesskit::Role;
use bevy::{
    a11y::AccessibilityNode, ecs::component::Mutable, image::TRANSPARENT_IMAGE_HANDLE, prelude::*,
    text::LineHeight,
};
use halma_text::{Language, Phrase};

use super::{
    contents::Contents,
    element::{Content, Element, Lettering},
    fonts::Fonts,
    glyphs, text_field,
    theme::{Face, HOVER_GLOW, INK},
    touchable::{Control, Touchable},
};
use crate::services::{frames::Wake, pictures::Painted, preferences::Preferences};

const PICTURE_FADE_SECONDS: f32 = 0.16;
/// A label that does not fit at this size needs shorter words.
const LEAST_SIZE: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (fade_in_pictures, ease_bars).before(bevy::ui::UiSystems::Prepare));
}

/// What a layer's looks depend on, beside its description.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    pub(super) hovered: Option<Entity>,
    pub(super) pressed: Option<Entity>,
    pub(super) focused: Option<Entity>,
    pub(super) large_text: bool,
    pub(super) language: Language,
    pub(super) opacity: f32,
}

#[derive(Component, PartialEq)]
struct Kind(Discriminant<Content>);

/// What the node's `Text` was made from.
#[derive(Component)]
struct Source(Phrase, Language);

/// A bar's share of its track, and the share that it is drawn with on its way there.
#[derive(Component)]
struct Bar {
    share: f32,
    shown: f32,
}

/// Makes `root` show `element`. `old` is what it was last painted from, if that was with the same `look`.
pub(super) fn paint(
    world: &mut World,
    root: Entity,
    element: &Element,
    old: Option<&Element>,
    look: Look,
    contents: &mut Contents,
) {
    let fonts = world.resource::<Fonts>().clone();
    Painter { fonts, look, contents, squeeze: 1.0 }.paint(world, root, element, old, false);
}

struct Painter<'a> {
    fonts: Fonts,
    look: Look,
    contents: &'a mut Contents,
    /// What the size of labels is multiplied by, to fit their room.
    squeeze: f32,
}

fn set<C: Component<Mutability = Mutable> + PartialEq + Clone>(entity: &mut EntityWorldMut, value: &C) {
    match entity.get_mut::<C>() {
        Some(current) if *current == *value => {}
        Some(mut current) => *current = value.clone(),
        None => drop(entity.insert(value.clone())),
    }
}

fn remove<C: Component>(entity: &mut EntityWorldMut) {
    if entity.contains::<C>() {
        entity.remove::<C>();
    }
}

/// Keeps screen readers from stopping at a picture.
fn decoration() -> AccessibilityNode {
    let mut node = accesskit::Node::new(Role::Image);
    node.set_hidden();
    AccessibilityNode(node)
}

impl Painter<'_> {
    fn faded(&self, colour: Color) -> Color {
        colour.with_alpha(colour.alpha() * self.look.opacity)
    }

    fn fill(&self, id: Entity, element: &Element) -> Color {
        let glow = match element.touch {
            Some(Touchable::Button(_)) if self.look.pressed == Some(id) => 0.15,
            Some(Touchable::Button(_)) if self.look.hovered == Some(id) => HOVER_GLOW,
            _ => return element.fill,
        };
        if element.fill.is_fully_transparent() {
            Color::WHITE.with_alpha(glow * 0.3)
        } else {
            element.fill.mix(&Color::WHITE, glow)
        }
    }

    fn paint(
        &mut self,
        world: &mut World,
        id: Entity,
        element: &Element,
        old: Option<&Element>,
        noted: bool,
    ) {
        let noted = noted || self.contents.note(id, element);
        let outer_squeeze = self.squeeze;
        if let Some(room) = element.room_for_labels {
            self.squeeze = (room / self.width_of_labels(element)).min(1.0);
        }
        // A label's size may change with its neighbour's words.
        let old = old.filter(|old| old.room_for_labels.or(element.room_for_labels).is_none());
        if old.is_none_or(|old| !old.is_same_as(element)) {
            self.paint_node(&mut world.entity_mut(id), element);
        }
        self.paint_children(world, id, &element.children, old.map_or(&[], |old| &old.children), noted);
        self.squeeze = outer_squeeze;
    }

    fn size(&self, &Lettering { face, size, .. }: &Lettering) -> f32 {
        // Headings are large enough already.
        if self.look.large_text && face != Face::Icons { (size * 1.2).min(size.max(20.0)) } else { size }
    }

    fn width_of_labels(&self, element: &Element) -> f32 {
        let Content::Words(phrase, lettering) = &element.content else {
            return element.children.iter().map(|child| self.width_of_labels(child)).sum();
        };
        let widest = self
            .look
            .language
            .text(phrase)
            .lines()
            .map(|line| glyphs::width(line.chars()))
            .fold(0.0, f32::max);
        if lettering.linebreak == LineBreak::NoWrap { widest * self.size(lettering) } else { 0.0 }
    }

    fn paint_node(&self, entity: &mut EntityWorldMut, element: &Element) {
        let id = entity.id();
        set(entity, &element.node);
        set(entity, &BackgroundColor(self.faded(self.fill(id, element))));
        set(entity, &BorderColor::all(self.faded(element.line)));
        if self.look.focused == Some(id) && !matches!(element.touch, Some(Touchable::Canvas)) {
            set(entity, &Outline::new(px(3), px(2), self.faded(INK)));
        } else {
            remove::<Outline>(entity);
        }
        match &element.touch {
            Some(touchable) => drop(entity.insert(touchable.clone())),
            None => remove::<Touchable>(entity),
        }
        match element.control.as_ref().filter(|_| element.touch.is_some()) {
            Some(control) => set(entity, control),
            None => remove::<Control>(entity),
        }
        self.fill_in(entity, &element.content);
    }

    fn fill_in(&self, entity: &mut EntityWorldMut, content: &Content) {
        match content {
            Content::None => {}
            Content::Words(phrase, lettering) => {
                let language = self.look.language;
                if entity.get::<Source>().is_none_or(|source| (&source.0, source.1) != (phrase, language)) {
                    set(entity, &Text(language.text(phrase)));
                    entity.insert(Source(phrase.clone(), language));
                }
                self.letter(entity, lettering);
            }
            Content::Icon(icon, lettering) => {
                set(entity, &Text(icon.glyph().into()));
                self.letter(entity, lettering);
            }
            Content::TextField(text, lettering) => {
                entity.insert_if_new(text_field::components(text));
                self.letter(entity, lettering);
            }
            Content::Picture(picture) => {
                set(entity, &Painted(picture.clone()));
                entity.entry::<AccessibilityNode>().or_insert_with(decoration);
                let color = Color::WHITE.with_alpha(0.0);
                entity.entry().or_insert_with(|| ImageNode {
                    color,
                    image_mode: NodeImageMode::Stretch,
                    ..default()
                });
            }
            &Content::Bar(share) => {
                entity.entry().or_insert(Bar { share, shown: share }).into_mut().share = share
            }
        }
    }

    fn letter(&self, entity: &mut EntityWorldMut, lettering: &Lettering) {
        let &Lettering { face, ink, justify, linebreak, .. } = lettering;
        let is_same = |old: &TextLayout| (old.justify, old.linebreak) == (justify, linebreak);
        if !entity.get::<TextLayout>().is_some_and(is_same) {
            entity.insert(TextLayout::new(justify, linebreak));
        }
        let airy = linebreak != LineBreak::NoWrap && face == Face::Regular;
        let mut size = self.size(lettering);
        if self.squeeze < 1.0 && face != Face::Icons {
            // In steps, because each new size draws every glyph again.
            size = ((size * self.squeeze * 2.0).floor() / 2.0).max(LEAST_SIZE.min(size));
        }
        set(entity, &self.fonts.font(face, size));
        set(entity, &LineHeight::RelativeToFont(if airy { 1.42 } else { 1.2 }));
        set(entity, &TextColor(self.faded(ink)));
    }

    /// Reuses each child that is of the same kind as the one now wanted in its place.
    fn paint_children(
        &mut self,
        world: &mut World,
        parent: Entity,
        wanted: &[Element],
        old: &[Element],
        noted: bool,
    ) {
        let before = world.get::<Children>(parent).map(|children| children.to_vec()).unwrap_or_default();
        let mut now = Vec::with_capacity(wanted.len());
        for (index, element) in wanted.iter().enumerate() {
            let kind = Kind(discriminant(&element.content));
            let reusable =
                before.get(index).copied().filter(|&child| world.get::<Kind>(child) == Some(&kind));
            let child = reusable.unwrap_or_else(|| world.spawn((Node::default(), kind)).id());
            self.paint(world, child, element, old.get(index).filter(|_| reusable.is_some()), noted);
            now.push(child);
        }
        if now != before {
            for (_, &gone) in
                before.iter().enumerate().filter(|&(index, child)| now.get(index) != Some(child))
            {
                world.despawn(gone);
            }
            world.entity_mut(parent).detach_all_children().add_children(&now);
        }
    }
}

fn fade_in_pictures(mut nodes: Query<&mut ImageNode>, time: Res<Time>, mut wake: ResMut<Wake>) {
    for mut node in &mut nodes {
        if node.image != TRANSPARENT_IMAGE_HANDLE && node.color.alpha() < 1.0 {
            let opacity = (node.color.alpha() + time.delta_secs() / PICTURE_FADE_SECONDS).min(1.0);
            node.color.set_alpha(opacity);
            wake.keep();
        }
    }
}

/// By stretching, as a change of width would lay the whole screen out again on every frame.
fn ease_bars(
    mut bars: Query<(&mut Bar, &mut UiTransform)>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut wake: ResMut<Wake>,
) {
    /// About the share of a bar that is only a dot.
    const LEAST: f32 = 0.03;
    for (mut bar, mut transform) in bars.iter_mut().filter(|(bar, _)| bar.shown != bar.share) {
        let share = bar.share;
        bar.shown.smooth_nudge(&share, 9.0, time.delta_secs());
        if (bar.shown - share).abs() < 0.002 || preferences.reduces_motion() {
            bar.shown = share;
        }
        transform.scale.x = bar.shown.max(LEAST) / share.max(LEAST);
        transform.translation.x = percent(50.0 * (transform.scale.x - 1.0));
        wake.keep();
    }
}
