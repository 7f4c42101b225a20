//! What the top layer says and offers, in reading order: for the keyboard and for screen readers.

use bevy::prelude::*;
use halma_text::{Language, Phrase, say};

use super::{
    action::Action,
    element::{Content, Element},
    places::{Dialog, Screen},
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
    pub(crate) items: Vec<Item>,
    /// The node that scrolls.
    pub(crate) page: Option<Entity>,
    pub(crate) sheet: Option<Entity>,
    /// What keys do. The first entry for a key counts.
    pub(crate) shortcuts: Vec<(Stroke, Action)>,
    /// The layer has opened unasked a moment ago, so a tap was meant for something else.
    pub(crate) too_new_to_tap: bool,
}

/// A text or a control.
#[derive(Clone)]
pub(crate) struct Item {
    pub(crate) entity: Entity,
    pub(crate) id: String,
    name: Phrase,
    /// All that is written on a button.
    face: Vec<Phrase>,
    pub(crate) control: Option<Touchable>,
    /// Whether an option is chosen or a switch is on. Other items have `None`.
    pub(crate) chosen: Option<bool>,
    /// The keyboard starts here.
    pub(crate) preferred: bool,
}

fn phrases_in(element: &Element) -> Vec<Phrase> {
    match &element.content {
        Content::Words(phrase, _) => vec![phrase.clone()],
        _ => element.children.iter().flat_map(phrases_in).collect(),
    }
}

impl Contents {
    pub(crate) fn controls(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.control.is_some())
    }

    /// Adds `element`, and returns whether that has covered everything inside `element` as well.
    pub(super) fn note(&mut self, entity: Entity, element: &Element) -> bool {
        self.shortcuts.extend_from_slice(&element.shortcuts);
        let (name, id) = match (&element.touch, &element.control, &element.content) {
            (Some(Touchable::Page), ..) => {
                self.page = Some(entity);
                return false;
            }
            (Some(Touchable::Sheet { .. }), ..) => {
                self.sheet = Some(entity);
                return false;
            }
            (None, Some(control), _) if !element.disabled => (control.name.clone(), String::new()),
            (Some(_), Some(control), _) => (control.name.clone(), control.id.clone()),
            (.., Content::Words(phrase, _)) => (phrase.clone(), String::new()),
            (.., Content::TextField(text, _)) => (Phrase::verbatim(text), String::new()),
            _ => return element.disabled,
        };
        let &Element { ref touch, chosen, preferred, .. } = element;
        let face = if matches!(touch, Some(Touchable::Button(_))) { phrases_in(element) } else { Vec::new() };
        self.items.push(Item { entity, id, name, face, control: touch.clone(), chosen, preferred });
        matches!(touch, None | Some(Touchable::Button(_) | Touchable::Slider(_)))
    }
}

impl Item {
    pub(crate) fn is_canvas(&self) -> bool {
        matches!(self.control, Some(Touchable::Canvas))
    }

    /// The item's name, and whatever else is written on it.
    pub(crate) fn words(&self, language: Language) -> String {
        let name = language.text(&self.name).to_lowercase();
        let more = self.face.iter().filter(|phrase| !name.contains(&language.text(phrase).to_lowercase()));
        let all = Phrase::commas([&self.name].into_iter().chain(more).cloned());
        all.map(|all| language.text(&all)).unwrap_or_default()
    }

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
