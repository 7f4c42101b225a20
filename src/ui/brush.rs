//! Gives one node the components that its element describes.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, ecs::component::Mutable, prelude::*, text::LineHeight};
use halma_text::{Language, Phrase};

use super::{
    element::{Content, Element, Lettering, PIP},
    fonts::Fonts,
    glyphs,
    look::Look,
    shades::{self, Edge},
    text_field,
    theme::{CAPTION, Face, Ground, INK, LOUD, SHEEN, Tone},
    touchable::{Control, Thumb, Touchable},
    transitions::Becoming,
    wrapping::with_whole_words,
};
use crate::services::pictures::Painted;

/// How much of its size a button keeps under the finger.
const PRESSED_SIZE: f32 = 0.97;

/// What the node's `Text` was made from.
#[derive(Component)]
struct Source(Phrase, Language);

/// All that a node's looks depend on, beside its element.
pub(super) struct Brush {
    pub(super) fonts: Fonts,
    pub(super) look: Look,
    pub(super) inherited: Inherited,
}

/// What a node takes over from those around it.
#[derive(Clone, Copy)]
pub(super) struct Inherited {
    /// What the size of labels is multiplied by, to fit their room.
    pub(super) squeeze: f32,
    pub(super) ground: Ground,
    /// The fill that is mostly seen behind it.
    pub(super) backing: Tone,
    pub(super) is_eased: bool,
}

pub(super) fn set<C: Component<Mutability = Mutable> + PartialEq + Clone>(
    entity: &mut EntityWorldMut,
    value: &C,
) {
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

/// A node that is stretched between margins in too little room gets a negative size, at which Bevy panics.
fn never_negative(element: &Element) -> Node {
    let mut node = element.node.clone();
    // A text would take a least size of 0 for its whole size.
    if element.content == Content::None
        && node.margin != UiRect::DEFAULT
        && node.flex_grow == 0.0
        && node.flex_shrink == 0.0
    {
        for least in [&mut node.min_width, &mut node.min_height].into_iter().filter(|least| **least == auto())
        {
            *least = px(0);
        }
    }
    node
}

/// Keeps screen readers from stopping at a picture.
fn decoration() -> AccessibilityNode {
    let mut node = accesskit::Node::new(Role::Image);
    node.set_hidden();
    AccessibilityNode(node)
}

impl Brush {
    fn faded(&self, colour: Color) -> Color {
        colour.with_alpha(colour.alpha() * self.look.opacity)
    }

    /// Gives a node its fill or its ink: at once, or gradually if it is eased and had one before.
    fn tint<C: Component<Mutability = Mutable> + PartialEq + Clone>(
        &self,
        entity: &mut EntityWorldMut,
        colour: Color,
        component: fn(Color) -> C,
    ) {
        if !(self.inherited.is_eased && self.look.opacity == 1.0 && entity.contains::<Becoming>()) {
            set(entity, &component(self.faded(colour)));
        }
        if self.inherited.is_eased {
            set(entity, &Becoming(self.faded(colour)))
        } else {
            remove::<Becoming>(entity)
        }
    }

    fn size(&self, &Lettering { is_text, size, .. }: &Lettering) -> f32 {
        // Headings are large enough already.
        if self.look.large_text && is_text { (size * 1.2).min(size.max(20.0)) } else { size }
    }

    pub(super) fn width_of_labels(&self, element: &Element) -> f32 {
        let Content::Words(phrase, lettering) = &element.content else {
            return element.children.iter().map(|child| self.width_of_labels(child)).sum();
        };
        let text = self.look.language.text(phrase);
        let unbroken = match lettering.linebreak {
            LineBreak::NoWrap => text.split(&['\n'][..]),
            _ if element.node.width == auto() => text.split(&['\n', ' '][..]),
            _ => return 0.0,
        };
        unbroken.map(|line| glyphs::width(lettering.face, line.chars())).fold(0.0, f32::max)
            * self.size(lettering)
    }

    pub(super) fn paint_node(&self, entity: &mut EntityWorldMut, element: &Element) {
        let (id, ground) = (Some(entity.id()), self.inherited.ground);
        let is_button = matches!(element.touch, Some(Touchable::Button(_)));
        let is_pressed = is_button && self.look.pressed == id;
        set(entity, &never_negative(element));
        if !matches!(element.content, Content::Words(..) | Content::Icon(..) | Content::Pips(..)) {
            let is_touched = is_pressed || (is_button && self.look.hovered == id);
            let fill =
                if is_touched { ground.touched(element.fill, is_pressed) } else { element.fill.on(ground) };
            self.tint(entity, fill, BackgroundColor);
        }
        if let Some(place) = entity.get_mut::<UiTransform>().filter(|_| element.content == Content::None) {
            let scale = if is_pressed && !self.look.reduces_motion { PRESSED_SIZE } else { 1.0 };
            place.map_unchanged(|place| &mut place.scale).set_if_neq(Vec2::splat(scale));
        }
        if element.fill == LOUD && ground == Ground::Dark && element.has_children() {
            entity.insert((shades::shade(self.faded(SHEEN), false), decoration()));
        } else if element.content == Content::None {
            remove::<ImageNode>(entity);
        }
        set(entity, &BorderColor::all(self.faded(element.line.on(ground))));
        if self.look.focused == id && !matches!(element.touch, Some(Touchable::Canvas)) {
            set(entity, &Outline::new(px(2), px(2), self.faded(INK.on(ground))));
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
                if let Some(width) = lettering.cut_at {
                    set(
                        entity,
                        &Text(glyphs::shortened(&language.text(phrase), width / self.fitted_size(lettering))),
                    );
                    remove::<Source>(entity);
                } else if entity
                    .get::<Source>()
                    .is_none_or(|source| (&source.0, source.1) != (phrase, language))
                {
                    let text = language.text(phrase);
                    let wraps = lettering.linebreak != LineBreak::NoWrap;
                    set(entity, &Text(if wraps { with_whole_words(text, language) } else { text }));
                    entity.insert(Source(phrase.clone(), language));
                }
                self.letter(entity, lettering);
            }
            Content::Icon(icon, lettering) => {
                set(entity, &Text(icon.glyph().into()));
                self.letter(entity, lettering);
            }
            &Content::Pips(count, ref lettering) => {
                set(entity, &Text(PIP.to_string().repeat(count)));
                self.letter(entity, lettering);
            }
            Content::Thumb => _ = entity.insert_if_new((Thumb, IgnoreScroll(BVec2::TRUE))),
            &Content::Edge { is_bottom } => {
                let colour = self.inherited.backing.on(self.inherited.ground).with_alpha(0.0);
                entity.insert((
                    shades::shade(colour, is_bottom),
                    Edge { is_bottom, opacity: self.look.opacity },
                ));
                entity.insert_if_new((IgnoreScroll(BVec2::TRUE), decoration()));
            }
            Content::Rows(rows) => set(entity, rows),
            Content::TextField(text, lettering) => {
                entity.insert_if_new(text_field::components(text, lettering.linebreak != LineBreak::NoWrap));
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
        }
    }

    fn letter(&self, entity: &mut EntityWorldMut, lettering: &Lettering) {
        let &Lettering { face, ink, justify, linebreak, .. } = lettering;
        let is_same = |old: &TextLayout| (old.justify, old.linebreak) == (justify, linebreak);
        if !entity.get::<TextLayout>().is_some_and(is_same) {
            entity.insert(TextLayout::new(justify, linebreak));
        }
        let spacing = match face {
            // Pips are far lower than letters.
            Face::Bold if !lettering.is_text => 0.45,
            Face::Regular if linebreak != LineBreak::NoWrap && lettering.size > CAPTION.1 => 1.4,
            _ => 1.2,
        };
        set(entity, &self.fonts.font(face, self.fitted_size(lettering)));
        set(entity, &LineHeight::RelativeToFont(spacing));
        let ink = ink.on(self.inherited.ground);
        self.tint(entity, ink, TextColor);
        // Blending in linear light thins dark letters on a light ground. Drawing them twice makes up for it.
        match self.inherited.ground {
            Ground::Light => set(entity, &TextShadow { offset: Vec2::ZERO, color: self.faded(ink) }),
            Ground::Dark => remove::<TextShadow>(entity),
        }
    }

    fn fitted_size(&self, lettering: &Lettering) -> f32 {
        if self.inherited.squeeze == 1.0 || !lettering.is_text {
            return self.size(lettering);
        }
        // In steps, because each new size draws every glyph again.
        ((self.size(lettering) * self.inherited.squeeze * 2.0).floor() / 2.0).max(CAPTION.1)
    }
}
