//! Soft shades: the sheen on a gold button, and the fading edges of a page that has more beyond them.

use bevy::{
    asset::{RenderAssetUsages, uuid_handle},
    prelude::*,
    ui::{UiSystems, VisualBox},
};
use wgpu_types::{Extent3d, TextureDimension, TextureFormat};

/// White, from opaque at the top to clear at the bottom.
const SHADE: Handle<Image> = uuid_handle!("0c1e6f0a-5a52-4d0b-9a38-1b6f3f7d2c41");
const STEPS: u8 = 64;
/// How far into a page its edges fade.
pub(super) const EDGE: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    let opacity =
        |step: u8| EaseFunction::SmoothStep.sample_clamped(1.0 - f32::from(step) / f32::from(STEPS - 1));
    let pixels = (0..STEPS).flat_map(|step| [255, 255, 255, (255.0 * opacity(step)) as u8]).collect();
    let size = Extent3d { width: 1, height: STEPS.into(), depth_or_array_layers: 1 };
    let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    let image = Image::new(size, TextureDimension::D2, pixels, format, usage);
    app.world_mut().resource_mut::<Assets<Image>>().insert(&SHADE, image).expect("a fixed id cannot expire");
    app.add_systems(PostUpdate, show_edges.after(UiSystems::PostLayout));
}

/// The top or the bottom edge of its parent, a page.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct Edge {
    pub(super) is_bottom: bool,
    pub(super) opacity: f32,
}

pub(super) fn shade(color: Color, is_rising: bool) -> ImageNode {
    let (image_mode, visual_box) = (NodeImageMode::Stretch, VisualBox::BorderBox);
    ImageNode { color, flip_y: is_rising, image_mode, visual_box, ..ImageNode::new(SHADE) }
}

fn show_edges(mut edges: Query<(&Edge, &ChildOf, &mut ImageNode)>, pages: Query<&ComputedNode>) {
    for (edge, page, mut image) in &mut edges {
        let Ok(page) = pages.get(page.parent()) else { continue };
        let (above, hidden) = (page.scroll_position.y, page.content_size.y - page.size.y);
        let beyond = (if edge.is_bottom { hidden - above } else { above } - 1.0) * page.inverse_scale_factor;
        let opacity = (beyond / EDGE).clamp(0.0, 1.0) * edge.opacity;
        if image.color.alpha() != opacity {
            image.color.set_alpha(opacity);
        }
    }
}
