//! Paints each picture in the background, at the number of pixels that it covers on screen.

use std::{hash::BuildHasher, time::Duration};

use bevy::{
    asset::RenderAssetUsages,
    platform::{collections::HashMap, hash::FixedHasher, time::Instant},
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    window::PrimaryWindow,
};
use halma_art::{Artwork, Style};
use wgpu_types::{Extent3d, TextureDimension, TextureFormat};

use super::{frames::Wake, preferences::Preferences};
use crate::platform;

/// By this frame the first screen has been laid out, and has asked for all its pictures.
pub(crate) const FIRST_FULL_FRAME: u32 = 3;
/// The longest side of any picture, which is enough for a board that fills a 4K screen.
const LARGEST_SIDE: u32 = 2560;
/// The cloth is a soft gradient, and gains nothing from more.
const CLOTH_SIDE: u32 = 768;
/// A board is first painted no larger than this, which takes a few frames.
const COARSE_SIDE: u32 = 300;
/// The side of a rough picture's pixel, in those of the screen.
const ROUGH_PIXEL: u32 = 16;
/// How long painting runs without a pause. In a browser, it shares its thread with the frames.
const SLICE: Duration = Duration::from_millis(8);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PictureCache>().init_resource::<SpritePitch>().add_observer(hide_until_painted);
    app.add_systems(
        PostUpdate,
        (collect_finished, fill_sprites, fill_nodes, start_wanted).chain().after(TransformSystems::Propagate),
    );
}

/// Gives this picture to the entity's `Sprite` or `ImageNode`, which keeps its last until then.
#[derive(Component, Clone, PartialEq)]
#[require(Showing)]
pub(crate) struct Painted(pub(crate) Artwork);

/// What the entity's image is of, and its size.
#[derive(Component, Default)]
pub(crate) struct Showing(pub(crate) Option<(Artwork, Style, UVec2)>);

/// The logical pixels to a unit of a sprite's `custom_size`.
#[derive(Resource, Default)]
pub(crate) struct SpritePitch(pub(crate) f32);

enum Pixels {
    Waiting,
    Pending(Task<Image>),
    Ready(Handle<Image>),
}

#[derive(Clone, Copy, PartialEq)]
enum Need {
    /// Nothing stands in for the picture.
    Missing,
    /// The picture is shown at another size, so this size can wait for all that is missing.
    Sharper,
}

struct Entry {
    pixels: Pixels,
    need: Need,
    wanted: bool,
    /// The picture stays while nothing shows it.
    kept: bool,
}

/// The pictures that are painted, or are still to be.
#[derive(Resource, Default)]
pub(crate) struct PictureCache {
    entries: HashMap<(Artwork, Style, UVec2), Entry>,
    style: Style,
    /// Each picture gets a fraction of the pixels that it asks for, to save time in tests.
    pub(crate) is_rough: bool,
}

impl PictureCache {
    pub(crate) fn is_painting(&self) -> bool {
        self.unfinished().next().is_some()
    }

    /// Whether a task is at work on a picture at this moment.
    pub(crate) fn is_busy(&self) -> bool {
        self.unfinished().any(|entry| matches!(&entry.pixels, Pixels::Pending(task) if !task.is_finished()))
    }

    /// Whether every picture is there, if only coarsely.
    pub(crate) fn shows_all(&self) -> bool {
        self.unfinished().all(|entry| entry.need == Need::Sharper)
    }

    fn unfinished(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values().filter(|entry| !matches!(entry.pixels, Pixels::Ready(_)))
    }

    fn image(&mut self, artwork: &Artwork, pixels: UVec2, need: Need) -> Option<&Handle<Image>> {
        let entry = self.entry(artwork, pixels, need);
        entry.wanted = true;
        match &entry.pixels {
            Pixels::Ready(image) => Some(image),
            _ => None,
        }
    }

    fn entry(&mut self, artwork: &Artwork, pixels: UVec2, need: Need) -> &mut Entry {
        let waiting = Entry { pixels: Pixels::Waiting, need, wanted: false, kept: false };
        self.entries.entry((artwork.clone(), self.style, pixels)).or_insert(waiting)
    }
}

async fn paint(artwork: &Artwork, style: Style, pixels: UVec2) -> Vec<u8> {
    let mut painting = artwork.painting(style, pixels.x, pixels.y);
    loop {
        // Before the first slice too, or all that one frame asks for would run as one long task.
        platform::yield_to_others().await;
        let start = Instant::now();
        while start.elapsed() < SLICE {
            if !painting.paint_row() {
                return painting.finish();
            }
        }
    }
}

/// Paints a picture. The large ones that every visit needs are kept for the next.
async fn make_image(artwork: Artwork, style: Style, pixels: UVec2) -> Image {
    let data = if matches!(artwork, Artwork::Board(_) | Artwork::Cloth) {
        let key = format!("{:x}", FixedHasher.hash_one((&artwork, style, pixels)));
        match platform::recall_picture(&key, 4 * pixels.element_product() as usize).await {
            Some(kept) => kept,
            None => {
                let painted = paint(&artwork, style, pixels).await;
                platform::keep_picture(&key, &painted);
                painted
            }
        }
    } else {
        paint(&artwork, style, pixels).await
    };
    let size = Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        data,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// A sprite with no image yet would be a white square.
fn hide_until_painted(added: On<Add, Painted>, mut sprites: Query<&mut Sprite>) {
    if let Ok(mut sprite) = sprites.get_mut(added.entity) {
        sprite.image = bevy::image::TRANSPARENT_IMAGE_HANDLE;
    }
}

fn fill_sprites(
    mut sprites: Query<(&Painted, &mut Sprite, &mut Showing)>,
    mut cache: ResMut<PictureCache>,
    pitch: Res<SpritePitch>,
    window: Single<&Window, With<PrimaryWindow>>,
    limit: Option<Res<platform::TextureLimit>>,
) {
    let largest = limit.map_or(LARGEST_SIDE, |limit| limit.0.min(LARGEST_SIDE));
    let (pixels_a_cell, style) = (pitch.0 * window.scale_factor(), cache.style);
    for (Painted(artwork), mut sprite, mut showing) in &mut sprites {
        let covered = sprite.custom_size.unwrap_or_default() * pixels_a_cell;
        let within =
            |side: u32| (covered * (side as f32 / covered.max_element()).min(1.0)).round().as_uvec2();
        let is_shown = showing.0.as_ref().is_some_and(|shown| (&shown.0, shown.1) == (artwork, style));
        let pixels = match artwork {
            Artwork::Cloth => UVec2::splat(CLOTH_SIDE),
            _ if covered.min_element() < 1.0 => continue,
            Artwork::Board(_) => within(if is_shown { largest } else { COARSE_SIDE }),
            Artwork::Sign(sign) if sign.is_in_place() => within(largest),
            // These move between pixels and grow as they come nearer, so they get some to spare.
            _ => (covered * 1.4).ceil().as_uvec2().min(UVec2::splat(largest)),
        };
        let need = if is_shown { Need::Sharper } else { Need::Missing };
        if let Some(image) = cache.image(artwork, pixels, need).filter(|&image| *image != sprite.image) {
            sprite.image = image.clone();
            showing.0 = Some((artwork.clone(), style, pixels));
            if matches!(artwork, Artwork::Board(_)) {
                // At once, so that no frame takes the coarse one for finished.
                cache.image(artwork, within(largest), Need::Sharper);
            }
        }
    }
}

fn fill_nodes(
    mut nodes: Query<(&Painted, &ComputedNode, &mut ImageNode, &mut Showing)>,
    mut cache: ResMut<PictureCache>,
) {
    for (Painted(artwork), node, mut shown, mut showing) in
        nodes.iter_mut().filter(|(_, node, ..)| !node.is_empty())
    {
        let pixels = node.size().as_uvec2().clamp(UVec2::ONE, UVec2::splat(2048));
        if let Some(image) =
            cache.image(artwork, pixels, Need::Missing).filter(|&image| *image != shown.image)
        {
            shown.image = image.clone();
            showing.0 = Some((artwork.clone(), cache.style, pixels));
            // The piece beside a headline changes with each turn, and must not lag behind the words.
            cache.entry(artwork, pixels, Need::Missing).kept = matches!(artwork, Artwork::Piece(..));
        }
    }
}

/// Starts painting what is wanted, and drops the pictures that nothing shows, which cancels the unfinished ones.
fn start_wanted(mut cache: ResMut<PictureCache>, mut wake: ResMut<Wake>) {
    cache.entries.retain(|_, entry| std::mem::take(&mut entry.wanted) || entry.kept);
    let (shows_all, is_rough) = (cache.shows_all(), cache.is_rough);
    for ((artwork, style, pixels), entry) in &mut cache.entries {
        if matches!(entry.pixels, Pixels::Waiting) && (shows_all || entry.need == Need::Missing) {
            let pixels = if is_rough { pixels.map(|side| side.div_ceil(ROUGH_PIXEL)) } else { *pixels };
            let task = AsyncComputeTaskPool::get().spawn(make_image(artwork.clone(), *style, pixels));
            entry.pixels = Pixels::Pending(task);
        }
    }
    if cache.is_painting() {
        wake.keep();
    }
}

fn collect_finished(
    mut cache: ResMut<PictureCache>,
    mut images: ResMut<Assets<Image>>,
    preferences: Res<Preferences>,
) {
    cache.style = Style { set: preferences.shown_set(), symbols: preferences.symbols };
    for entry in cache.entries.values_mut() {
        if let Pixels::Pending(task) = &mut entry.pixels
            && let Some(image) = check_ready(task)
        {
            entry.pixels = Pixels::Ready(images.add(image));
        }
    }
}
