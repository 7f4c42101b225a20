//! The pictures that the table is made of.

use bevy::{prelude::*, window::PrimaryWindow};
use halma_art::{Artwork, Style};

use crate::services::pictures::{Painted, PictureCache, Showing};

/// A sprite, and the picture that it shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawn {
    pub artwork: Artwork,
    pub style: Style,
    pub bounds: Rect,
    /// The width that its image was asked to have.
    pub pixels: u32,
}

/// The sprites that can be seen, from the back to the front.
pub fn sprites(world: &mut World) -> Vec<Drawn> {
    let window = world.query_filtered::<&Window, With<PrimaryWindow>>().single(world).map(Window::size);
    let middle = window.unwrap_or_default() / 2.0;
    let mut query = world.query::<(&Showing, &Sprite, &GlobalTransform)>();
    let mut seen: Vec<_> = query.iter(world).filter(|(_, sprite, _)| sprite.color.alpha() > 0.01).collect();
    seen.sort_by(|a, b| a.2.translation().z.total_cmp(&b.2.translation().z));
    let describe = |(showing, sprite, place): (&Showing, &Sprite, &GlobalTransform)| {
        let (artwork, style, pixels) = showing.0.clone()?;
        let centre = middle + place.translation().xy() * vec2(1.0, -1.0);
        let bounds = Rect::from_center_size(centre, sprite.custom_size? * place.scale().xy().abs());
        Some(Drawn { artwork, style, bounds, pixels: pixels.x })
    };
    seen.into_iter().filter_map(describe).collect()
}

/// The pictures in a screen that are not painted yet, and still show what was there before.
pub fn lagging(world: &mut World) -> Vec<Artwork> {
    let mut pictures = world.query_filtered::<(&Painted, &Showing), With<ImageNode>>();
    let lags = |(wanted, showing): &(&Painted, &Showing)| {
        showing.0.as_ref().is_some_and(|shown| shown.0 != wanted.0)
    };
    pictures.iter(world).filter(lags).map(|(wanted, _)| wanted.0.clone()).collect()
}

/// Paints later pictures with few pixels, which takes far less time, or in full again.
pub fn paint_roughly(world: &mut World, is_rough: bool) {
    world.resource_mut::<PictureCache>().is_rough = is_rough;
}

/// The artworks in the screens and dialogs, which are no sprites.
pub fn pictures(world: &mut World) -> Vec<Artwork> {
    let mut pictures = world.query_filtered::<&Painted, With<ImageNode>>();
    pictures.iter(world).map(|painted| painted.0.clone()).collect()
}
