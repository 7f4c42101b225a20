//! Android. The Java in `mobile/android` is the other side.

mod activity;
mod callbacks;
mod files;
pub(in crate::platform) mod language;
mod reader;
mod screen;
mod sheets;

pub(crate) use self::screen::leave_app;
pub(in crate::platform) use self::{files::*, reader::Reader, screen::*, sheets::*};
