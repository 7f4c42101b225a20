//! Paints each picture in the background, at the number of pixels that it covers on screen.

use bevy::{
    asset::RenderAssetUsages,
    platform::{collections::HashMap, time::Instant},
    prelude::*,
    render::{
        render_resource::{Extent3d, TextureDimension, TextureFormat},
        renderer::RenderDevice,
    },
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    window::PrimaryWindow,
};
use halma_art::{Painting, Picture, Scene};

use super::{frames::Wake, preferences::Preferences};
use crate::platform;

/// Enough for a board that fills a 4K screen.
const LARGEST_SIDE: u32 = 2560;
/// The table is a soft gradient, and gains nothing from more.
const TABLE_SIDE: u32 = 768;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PictureCache>().init_resource::<SpritePitch>().add_observer(hide_until_painted);
    app.add_systems(
        PostUpdate,
        (fill_sprites, fill_nodes, collect_finished).chain().after(TransformSystems::Propagate),
    );
}

/// Gives this picture to the entity's `Sprite` or `ImageNode`.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Painted(pub(crate) Picture);

/// The logical pixels to a unit of a sprite's `custom_size`.
#[derive(Resource, Default)]
pub(crate) struct SpritePitch(pub(crate) f32);

enum Pixels {
    Pending(Task<Vec<u8>>),
    Ready(Handle<Image>),
}

struct Entry {
    pixels: Pixels,
    wanted: bool,
}

#[derive(Resource, Default)]
pub(crate) struct PictureCache {
    entries: HashMap<(Picture, UVec2), Entry>,
    symbols: bool,
}

impl PictureCache {
    pub(crate) fn is_painting(&self) -> bool {
        self.entries.values().any(|entry| matches!(entry.pixels, Pixels::Pending(_)))
    }

    fn image(&mut self, picture: &Picture, pixels: UVec2) -> Option<&Handle<Image>> {
        let picture = match picture.clone() {
            Picture::Marble(colour, _) if self.symbols => Picture::Badge(colour),
            Picture::Scene(scene) => Picture::Scene(Scene { symbols: self.symbols, ..scene }),
            other => other,
        };
        let entry = self.entries.entry((picture.clone(), pixels)).or_insert_with(|| Entry {
            pixels: Pixels::Pending(AsyncComputeTaskPool::get().spawn(paint(picture, pixels))),
            wanted: true,
        });
        entry.wanted = true;
        match &entry.pixels {
            Pixels::Ready(image) => Some(image),
            Pixels::Pending(_) => None,
        }
    }
}

async fn paint(picture: Picture, pixels: UVec2) -> Vec<u8> {
    let mut painting = Painting::new(&picture, pixels.x, pixels.y);
    let mut last_breath = Instant::now();
    while painting.paint_row() {
        if last_breath.elapsed().as_millis() >= 8 {
            platform::breathe().await;
            last_breath = Instant::now();
        }
    }
    painting.finish()
}

/// A sprite with no image yet would be a white square.
fn hide_until_painted(added: On<Add, Painted>, mut sprites: Query<&mut Sprite>) {
    if let Ok(mut sprite) = sprites.get_mut(added.entity) {
        sprite.image = bevy::image::TRANSPARENT_IMAGE_HANDLE;
    }
}

fn fill_sprites(
    mut sprites: Query<(&Painted, &mut Sprite)>,
    mut cache: ResMut<PictureCache>,
    pitch: Res<SpritePitch>,
    window: Single<&Window, With<PrimaryWindow>>,
    device: Option<Res<RenderDevice>>,
) {
    let largest = device.map_or(LARGEST_SIDE, |gpu| gpu.limits().max_texture_dimension_2d.min(LARGEST_SIDE));
    let pixels_a_cell = pitch.0 * window.scale_factor();
    for (Painted(picture), mut sprite) in &mut sprites {
        let covered = sprite.custom_size.unwrap_or_default() * pixels_a_cell;
        let pixels = match picture {
            Picture::Table => UVec2::splat(TABLE_SIDE),
            _ if covered.min_element() < 1.0 => continue,
            Picture::Board(_) => {
                (covered * (largest as f32 / covered.max_element()).min(1.0)).round().as_uvec2()
            }
            // These move between pixels and grow when lifted, so they get some to spare.
            _ => (covered * 1.4).ceil().as_uvec2().min(UVec2::splat(largest)),
        };
        if let Some(image) = cache.image(picture, pixels).filter(|&image| *image != sprite.image) {
            sprite.image = image.clone();
        }
    }
}

fn fill_nodes(mut nodes: Query<(&Painted, &ComputedNode, &mut ImageNode)>, mut cache: ResMut<PictureCache>) {
    for (Painted(picture), node, mut shown) in nodes.iter_mut().filter(|(_, node, _)| !node.is_empty()) {
        let pixels = node.size().as_uvec2().clamp(UVec2::ONE, UVec2::splat(2048));
        if let Some(image) = cache.image(picture, pixels).filter(|&image| *image != shown.image) {
            shown.image = image.clone();
        }
    }
}

/// Collects finished paintings, and drops those that nothing shows, which cancels the unfinished ones.
fn collect_finished(
    mut cache: ResMut<PictureCache>,
    mut images: ResMut<Assets<Image>>,
    preferences: Res<Preferences>,
    mut wake: ResMut<Wake>,
) {
    cache.symbols = preferences.symbols;
    cache.entries.retain(|_, entry| std::mem::take(&mut entry.wanted));
    for ((_, pixels), entry) in &mut cache.entries {
        let Pixels::Pending(task) = &mut entry.pixels else { continue };
        wake.keep();
        if let Some(rgba) = check_ready(task) {
            let size = Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 };
            let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
            entry.pixels =
                Pixels::Ready(images.add(Image::new(size, TextureDimension::D2, rgba, format, usage)));
        }
    }
}
