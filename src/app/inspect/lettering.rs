//! Languages, sizes of text, and the glyphs that they come out as.

use std::collections::BTreeMap;

use bevy::{prelude::*, text::ComputedTextBlock};
use halma_text::Language;

use crate::services::preferences::Preferences;

/// Chooses a language as Settings does, but on any screen.
pub fn choose_language(world: &mut World, language: Language) {
    world.resource_mut::<Preferences>().chosen_language = Some(language);
}

/// Chooses the size of text as Settings does, but on any screen. Returns whether the text was larger before.
pub fn choose_large_text(world: &mut World, large: bool) -> bool {
    std::mem::replace(&mut world.resource_mut::<Preferences>().large_text, large)
}

/// The texts in which a character has come out as the box for a missing one.
pub fn undrawn(world: &mut World) -> Vec<String> {
    let has_box = |block: &ComputedTextBlock| {
        let mut runs = block.buffer().lines().flat_map(|line| line.runs());
        runs.any(|run| run.clusters().any(|cluster| cluster.glyphs().any(|glyph| glyph.id == 0)))
    };
    let mut texts = world.query::<(&Text, &ComputedTextBlock)>();
    texts.iter(world).filter(|(_, block)| has_box(block)).map(|(text, _)| text.0.clone()).collect()
}

/// The size of each text's letters, in the window's logical pixels.
pub fn letter_sizes(world: &mut World) -> BTreeMap<String, f32> {
    let scale = world.resource::<UiScale>().0;
    let mut texts = world.query::<(&Text, &TextFont)>();
    let words = texts.iter(world).filter(|(text, _)| text.chars().any(char::is_alphanumeric));
    words.map(|(text, font)| (text.0.clone(), font.font_size.eval(Vec2::ZERO, 0.0) * scale)).collect()
}
