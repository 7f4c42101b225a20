//! Hands each image to the page as a numbered texture, when it is first drawn.

use bevy::{
    asset::RenderAssetUsages, ecs::system::SystemParam, image::TRANSPARENT_IMAGE_HANDLE,
    platform::collections::HashMap, prelude::*, text::PositionedGlyph,
};
use wasm_bindgen::prelude::*;

use crate::platform::quad::{Quad, corners_of};

#[wasm_bindgen(raw_module = "../src/drawing")]
extern "C" {
    /// No number is given twice, so a quad of a changed image differs from what it was.
    #[wasm_bindgen(js_name = addTexture)]
    fn add_texture(width: u32, height: u32, pixels: &[u8]) -> u32;
    #[wasm_bindgen(js_name = dropTexture)]
    fn drop_texture(number: u32);
}

/// The number and the size of each image's texture.
#[derive(Resource, Default)]
pub(super) struct Uploads(HashMap<AssetId<Image>, (u32, Vec2)>);

pub(super) fn drop_stale(mut events: MessageReader<AssetEvent<Image>>, mut uploads: ResMut<Uploads>) {
    for event in events.read() {
        if let AssetEvent::Modified { id } | AssetEvent::Removed { id } | AssetEvent::Unused { id } = event {
            uploads.0.remove(id).inspect(|&(number, _)| drop_texture(number));
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Textures<'w> {
    uploads: ResMut<'w, Uploads>,
    images: ResMut<'w, Assets<Image>>,
}

impl Textures<'_> {
    fn upload(&mut self, id: AssetId<Image>) -> Option<(u32, Vec2)> {
        if let Some(&known) = self.uploads.0.get(&id) {
            return Some(known);
        }
        let image = self.images.get_mut_untracked(id)?;
        let upload = (add_texture(image.width(), image.height(), image.data.as_ref()?), image.size_f32());
        if image.asset_usage == RenderAssetUsages::RENDER_WORLD {
            image.data = None;
        }
        self.uploads.0.insert(id, upload);
        Some(upload)
    }

    /// A quad of a whole image, unless nothing would be seen of it.
    pub(super) fn picture(&mut self, image: &Handle<Image>, tint: Color, corners: [Vec2; 4]) -> Option<Quad> {
        let is_seen = tint.alpha() > 0.0 && *image != TRANSPARENT_IMAGE_HANDLE;
        let (texture, _) = self.upload(is_seen.then_some(image.id())?)?;
        Some(Quad { texture, corners, part: Rect::new(0.0, 0.0, 1.0, 1.0), tint: tint.into(), ..default() })
    }

    /// A quad of a letter. `place` takes a point of its text to the canvas.
    pub(super) fn glyph(
        &mut self,
        PositionedGlyph { position, atlas_info, .. }: &PositionedGlyph,
        tint: LinearRgba,
        place: impl Fn(Vec2) -> Vec2,
    ) -> Option<Quad> {
        let ((texture, size), Rect { min, max }) = (self.upload(atlas_info.texture)?, atlas_info.rect);
        let corners = corners_of(Rect::from_center_size(*position, max - min)).map(place);
        Some(Quad { texture, corners, part: Rect { min: min / size, max: max / size }, tint, ..default() })
    }
}
