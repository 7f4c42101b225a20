//! The web's renderer. It turns Bevy's sprites, nodes and text into quads, and has the page draw those that lie
//! where something has changed. `web/src/drawing.ts` is the other side.

mod interface;
mod table;
mod textures;

use bevy::{
    asset::AssetEventSystems,
    camera::{CameraUpdateSystems, RenderTargetInfo, visibility::update_frusta},
    prelude::*,
    window::PrimaryWindow,
};
use wasm_bindgen::prelude::*;

use self::{
    interface::Interface,
    table::Table,
    textures::{Textures, Uploads},
};
use crate::platform::{
    quad::{self, Quad},
    texture_limit::TextureLimit,
};

#[wasm_bindgen(raw_module = "../src/drawing")]
extern "C" {
    #[wasm_bindgen(js_name = largestTexture)]
    fn largest_texture() -> u32;
    #[wasm_bindgen(js_name = resizeCanvas)]
    fn resize_canvas(width: u32, height: u32);
    /// `part` is left, top, width and height. Each batch is a texture, whether it has shapes, and a number of quads.
    #[wasm_bindgen(js_name = drawPart)]
    fn draw_part(part: &[f32], ground: &[f32], vertices: &[f32], batches: &[u32]);
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(TextureLimit(largest_texture())).init_resource::<Uploads>();
    app.add_systems(PostUpdate, fit_camera.in_set(CameraUpdateSystems).before(update_frusta));
    app.add_systems(PostUpdate, textures::drop_stale.after(AssetEventSystems)).add_systems(Last, draw);
}

/// Layout and text take the window's size and scale from the camera.
fn fit_camera(camera: Single<(&mut Camera, &mut Projection)>, window: Single<&Window, With<PrimaryWindow>>) {
    let (mut camera, mut projection) = camera.into_inner();
    let (physical_size, scale_factor) = (window.physical_size(), window.scale_factor());
    let now = (camera.physical_target_size(), camera.target_scaling_factor());
    if now != (Some(physical_size), Some(scale_factor)) && physical_size.min_element() > 0 {
        projection.update(window.width(), window.height());
        camera.computed.clip_from_view = projection.get_clip_from_view();
        camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
    }
}

fn draw(
    (table, interface, mut textures): (Table, Interface, Textures),
    window: Single<&Window, With<PrimaryWindow>>,
    ground: Res<ClearColor>,
    mut shown: Local<(UVec2, Vec<Quad>)>,
) {
    let size = window.physical_size().max(UVec2::ONE);
    let canvas = Rect { min: Vec2::ZERO, max: size.as_vec2() };
    let mut quads = table.quads(&window, &mut textures);
    interface.add_quads(&mut quads, canvas, &mut textures);
    let parts = if shown.0 == size {
        quad::differences(&shown.1, &quads, canvas)
    } else {
        resize_canvas(size.x, size.y);
        vec![canvas]
    };
    for part in parts {
        let (mut vertices, mut batches) = (Vec::new(), Vec::<[u32; 3]>::new());
        for quad in quads.iter().filter(|quad| !quad.bounds().intersect(part).is_empty()) {
            vertices.extend_from_slice(quad.vertices().as_flattened().as_flattened());
            let kind = [quad.texture, u32::from(!quad.shape.0.is_empty())];
            match batches.last_mut().filter(|batch| batch[..2] == kind) {
                Some([.., count]) => *count += 1,
                None => batches.push([kind[0], kind[1], 1]),
            }
        }
        let part = [part.min.x, part.min.y, part.width(), part.height()];
        draw_part(&part, &ground.to_linear().to_f32_array(), &vertices, batches.as_flattened());
    }
    *shown = (size, quads);
}
