//! Photographs of the screens whose layout is checked, for `scripts/contact-sheet`.

use std::{
    env, fs,
    path::{Path, PathBuf},
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};
use halma_text::Language;

use crate::device::Device;

const WINDOWS: [UVec2; 3] = [uvec2(360, 640), uvec2(844, 390), uvec2(1280, 800)];

/// Where photographs go. While they are taken, the tests draw with a real renderer.
pub fn folder() -> Option<PathBuf> {
    env::var_os("HALMA_TEST_PHOTOS").map(PathBuf::from)
}

/// Photographs the screen in each window and language.
pub fn take(device: &mut Device, folder: PathBuf) {
    static SCREENS: AtomicUsize = AtomicUsize::new(0);
    let test = thread::current().name().unwrap().split(':').next().unwrap().to_owned();
    let screen = format!("{:02}-{test}", SCREENS.fetch_add(1, Ordering::Relaxed));
    let tags = env::var("HALMA_TEST_PHOTO_LANGUAGES").unwrap();
    for size in WINDOWS {
        device.resize(size.x as f32, size.y as f32);
        for tag in tags.split(' ') {
            device.speak(Language::best_of([tag]));
            for _ in 0..2 {
                device.painted_frame();
                device.frames(8);
            }
            save(device, size, &folder.join(format!("{screen}.{tag}.{:04}.ppm", size.x)));
        }
    }
    device.speak(Language::ENGLISH);
}

fn save(device: &mut Device, size: UVec2, path: &Path) {
    let header = format!("P6 {} {} 255\n", size.x, size.y).into_bytes();
    let pixels = photograph(device, size).data.unwrap();
    let colours = pixels.chunks(4).flat_map(|pixel| &pixel[..3]).copied();
    fs::write(path, [header, colours.collect()].concat()).unwrap();
}

/// The window has no surface, so the camera draws to an image for a moment.
fn photograph(device: &mut Device, size: UVec2) -> Image {
    let world = device.app.world_mut();
    let film =
        world.add_asset(Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None));
    let camera = world.query_filtered::<Entity, With<Camera>>().single(world).unwrap();
    world.entity_mut(camera).insert((IsDefaultUiCamera, RenderTarget::from(film.clone())));
    device.frames(2);
    let (sender, developed) = mpsc::channel();
    let keep = move |photo: On<ScreenshotCaptured>| sender.send(photo.image.clone()).unwrap();
    device.app.world_mut().spawn(Screenshot::image(film)).observe(keep);
    device.frames(1);
    device.app.world_mut().entity_mut(camera).insert(RenderTarget::default());
    loop {
        device.frames(1);
        if let Ok(photo) = developed.try_recv() {
            return photo;
        }
    }
}
