//! What the front screen says and offers, in reading order: for the keyboard and for screen readers.

use bevy::prelude::*;

use super::{
    element::{Content, Element},
    theme::Face,
};
use crate::input::Touchable;

#[derive(Resource, Default)]
pub(crate) struct Contents {
    pub(crate) screen: &'static str,
    pub(crate) items: Vec<Item>,
    /// The node that scrolls.
    pub(crate) page: Option<Entity>,
}

pub(crate) struct Item {
    pub(crate) entity: Entity,
    pub(crate) words: String,
    pub(crate) control: Option<Touchable>,
    /// For one of several options, or a switch.
    pub(crate) chosen: Option<bool>,
    /// The keyboard starts here.
    pub(crate) preferred: bool,
}

fn words_in(element: &Element) -> Vec<&str> {
    match &element.content {
        Content::Words { words, face, .. } if *face != Face::Icons => vec![words],
        _ => element.children.iter().flat_map(words_in).collect(),
    }
}

impl Contents {
    pub(crate) fn controls(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.control.is_some())
    }

    /// Returns whether that has covered everything inside `element` as well.
    pub(super) fn note(&mut self, entity: Entity, element: &Element) -> bool {
        let (words, control) = match (&element.touch, &element.content) {
            (Some((Touchable::Page, _)), _) => {
                self.page = Some(entity);
                return false;
            }
            (Some((Touchable::Board, name)), _) => {
                (name.clone(), Some(Touchable::Board).filter(|_| !name.is_empty()))
            }
            (Some((control @ Touchable::Slider(_), name)), _) => (name.clone(), Some(control.clone())),
            (Some((control @ Touchable::Button(_), name)), _) => {
                let more = words_in(element)
                    .into_iter()
                    .filter(|words| !name.to_lowercase().contains(&words.to_lowercase()));
                (
                    std::iter::once(name.as_str()).chain(more).collect::<Vec<_>>().join(", "),
                    Some(control.clone()),
                )
            }
            (_, Content::Words { .. }) => (words_in(element).concat(), None),
            _ if element.disabled => return true,
            _ => return false,
        };
        let covers_children = matches!(control, Some(Touchable::Button(_) | Touchable::Slider(_)));
        if !words.is_empty() {
            self.items.push(Item {
                entity,
                words,
                control,
                chosen: element.chosen,
                preferred: element.preferred,
            });
        }
        covers_children
    }
}

impl Item {
    pub(crate) fn spoken(&self) -> String {
        let words = self.words.trim_end_matches('.');
        match (&self.control, self.chosen) {
            (Some(Touchable::Slider(slider)), _) => {
                format!("{words}, slider, {} of {}.", slider.value, slider.most)
            }
            (Some(Touchable::Button(_)), Some(on)) => format!("{words}, {}.", if on { "on" } else { "off" }),
            (Some(Touchable::Button(_)), None) => format!("{words}, button."),
            _ => format!("{words}."),
        }
    }
}
