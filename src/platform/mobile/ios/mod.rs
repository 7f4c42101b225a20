//! iOS, through UIKit.

mod application;
mod backups;
mod browser;
mod clock;
mod files;
mod presenting;
mod reader;
mod screen;
mod sheets;

use bevy::prelude::App;

pub(crate) use self::clock::local_date;
pub(in crate::platform) use self::{
    backups::*, browser::open_page, files::*, reader::Reader, screen::*, sheets::*,
};

pub(super) fn plugin(app: &mut App) {
    application::register_application();
    app.add_plugins(browser::plugin);
}
