//! What the top layer says and offers, in reading order: for the keyboard and for screen readers.

use bevy::prelude::*;
use halma_text::{Language, Phrase, say};

use super::{
    action::Action,
    element::{Content, Element},
    places::{Dialog, Screen},
    role::{PartId, Role},
    touchable::{Stroke, Touchable},
};

/// Identifies what a layer shows. Under another key, the layer starts afresh and fades in.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct LayerKey {
    pub(crate) screen: Screen,
    pub(crate) dialog: Dialog,
    pub(crate) version: &'static str,
}

/// The texts, controls and shortcuts of the top layer.
#[derive(Resource, Clone, Default)]
pub(crate) struct Contents {
    pub(crate) layer: LayerKey,
    /// A group comes before the items that are in it.
    pub(crate) items: Vec<Item>,
    /// The node that scrolls.
    pub(crate) page: Option<Entity>,
    pub(crate) sheet: Option<Entity>,
    /// What keys do. The first entry for a key counts.
    pub(crate) shortcuts: Vec<(Stroke, Action)>,
    /// The layer has opened unasked a moment ago, so a tap was meant for something else.
    pub(crate) too_new_to_tap: bool,
}

/// A text, a control, or a group of them.
#[derive(Clone)]
pub(crate) struct Item {
    pub(crate) entity: Entity,
    pub(crate) id: String,
    pub(super) role: Role,
    pub(super) group: Option<PartId>,
    pub(super) name: Phrase,
    /// All that is written on a button.
    pub(super) face: Vec<Phrase>,
    /// What it does. A control that is out of use has `None`.
    pub(crate) control: Option<Touchable>,
    /// Whether an option is chosen or a switch is on. Other items have `None`.
    pub(crate) chosen: Option<bool>,
    /// The keyboard starts here.
    pub(crate) preferred: bool,
}

/// Where among the items an element lies.
#[derive(Clone, Copy, Default)]
pub(super) struct Within {
    group: Option<(PartId, Role)>,
    /// An item around it has said all that there is to say of it.
    is_covered: bool,
}

fn phrases_in(element: &Element) -> Vec<Phrase> {
    match &element.content {
        Content::Words(phrase, _) => vec![phrase.clone()],
        _ => element.children.iter().flat_map(phrases_in).collect(),
    }
}

/// The role that the element was given, or else the one that follows from what it is.
fn role_of(element: &Element, group: Option<Role>) -> Option<Role> {
    element.role.or(match (&element.touch, &element.control, &element.content) {
        (Some(Touchable::Page), ..) => Some(Role::Page),
        (Some(Touchable::Canvas), ..) => Some(Role::Board),
        (Some(Touchable::Slider(_)), Some(_), _) => Some(Role::Slider),
        (Some(_), Some(_), _) if group == Some(Role::RadioGroup) => Some(Role::Radio),
        (Some(_), Some(_), _) => Some(Role::Button),
        (_, Some(_), _) if element.disabled => Some(Role::Button),
        (.., Content::Words(_, lettering)) if lettering.is_heading => Some(Role::Heading),
        (_, Some(_), _) | (.., Content::Words(..) | Content::TextField(..)) => Some(Role::Text),
        _ => None,
    })
}

impl Contents {
    pub(crate) fn controls(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.control.is_some())
    }

    /// The texts, and the controls that are in use.
    pub(crate) fn read_out(&self) -> impl Iterator<Item = &Item> {
        self.items
            .iter()
            .filter(|item| item.control.is_some() || matches!(item.role, Role::Text | Role::Heading))
    }

    /// Adds `element`, and returns where its children lie.
    pub(super) fn note(&mut self, entity: Entity, element: &Element, mut within: Within) -> Within {
        within.is_covered |= element.is_unspoken;
        if within.is_covered {
            return within;
        }
        self.shortcuts.extend_from_slice(&element.shortcuts);
        match element.touch {
            Some(Touchable::Page) => self.page = Some(entity),
            Some(Touchable::Sheet { .. }) => self.sheet = Some(entity),
            _ => {}
        }
        let is_row = element.has_children() || element.content != Content::None;
        if is_row && matches!(within.group, Some((_, Role::List))) {
            within = self.push(Item::new(entity, Role::ListItem, within), within);
        }
        let Some(role) = role_of(element, within.group.map(|(_, role)| role)) else { return within };
        let name = match (&element.control, &element.content) {
            (Some(control), _) => control.name.clone(),
            (_, Content::Words(phrase, _)) => phrase.clone(),
            (_, Content::TextField(text, _)) => Phrase::verbatim(text),
            _ => Phrase::verbatim(""),
        };
        let (control, id) =
            element.touch.clone().zip(element.control.as_ref().map(|control| control.id.clone())).unzip();
        let face =
            if matches!(control, Some(Touchable::Button(_))) { phrases_in(element) } else { Vec::new() };
        let (id, &Element { chosen, preferred, .. }) = (id.unwrap_or_default(), element);
        self.push(
            Item { id, name, face, control, chosen, preferred, ..Item::new(entity, role, within) },
            within,
        )
    }

    fn push(&mut self, item: Item, within: Within) -> Within {
        let inside = match item.role {
            Role::Page | Role::List | Role::ListItem | Role::RadioGroup => {
                Within { group: Some((item.part(), item.role)), ..within }
            }
            // The plates lie on the board, but are none of its cells.
            Role::Board => within,
            _ => Within { is_covered: true, ..within },
        };
        self.items.push(item);
        inside
    }
}

/// What a control's `face` says that its `name` does not.
pub(crate) fn beyond_name(name: &Phrase, face: &[Phrase], language: Language) -> Option<Phrase> {
    let name = language.text(name).to_lowercase();
    Phrase::commas(
        face.iter().filter(|phrase| !name.contains(&language.text(phrase).to_lowercase())).cloned(),
    )
}

impl Item {
    fn new(entity: Entity, role: Role, within: Within) -> Self {
        let (group, (id, face)) = (within.group.map(|(group, _)| group), default());
        let name = Phrase::verbatim("");
        Self { entity, id, role, group, name, face, control: None, chosen: None, preferred: false }
    }

    pub(super) fn part(&self) -> PartId {
        if self.role == Role::ListItem { PartId::of_row(self.entity) } else { PartId::of(self.entity) }
    }

    pub(crate) fn is_canvas(&self) -> bool {
        self.role == Role::Board
    }

    /// The item's name, and whatever else is written on it.
    pub(crate) fn words(&self, language: Language) -> String {
        let all = [self.name.clone()].into_iter().chain(beyond_name(&self.name, &self.face, language));
        Phrase::commas(all).map(|all| language.text(&all)).unwrap_or_default()
    }

    /// The words with the role and the state, much as a screen reader says them.
    pub(crate) fn spoken(&self, language: Language) -> Phrase {
        let text = self.words(language);
        let words = text.trim_end_matches(['.', '。']);
        match (&self.control, self.chosen) {
            (Some(Touchable::Slider(slider)), _) => {
                say!(spoken_slider, words, value = slider.value, most = slider.most)
            }
            (Some(Touchable::Button(_)), Some(on)) => say!(spoken_switch, words, on),
            (Some(Touchable::Button(_)), None) => say!(spoken_button, words),
            _ => say!(sentence, words = text.as_str()),
        }
    }
}
