//! Adapters to each system, and nothing else. Outside them, only the launchers have a `cfg`.

#[cfg(not(target_arch = "wasm32"))]
mod band;
#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
mod desktop;
mod engine;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(any(test, target_os = "android", target_os = "ios"))]
mod graphics_failure;
#[cfg(not(target_arch = "wasm32"))]
mod language;
#[cfg(not(target_arch = "wasm32"))]
mod mixer;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod mobile;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod outside;
mod permission;
#[cfg(any(test, target_arch = "wasm32"))]
mod quad;
#[cfg(not(target_arch = "wasm32"))]
mod renderer;
#[cfg(not(target_arch = "wasm32"))]
mod sound;
#[cfg(not(target_arch = "wasm32"))]
mod speaker;
#[cfg(not(target_arch = "wasm32"))]
mod stamps;
mod store;
mod texture_limit;
mod warped;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
pub(crate) use self::desktop::*;
#[cfg(any(target_os = "android", target_os = "ios"))]
pub(crate) use self::mobile::*;
pub use self::permission::Permission;
#[cfg(target_arch = "wasm32")]
pub(crate) use self::web::*;
pub(crate) use self::{engine::*, outside::*, store::Store, texture_limit::TextureLimit, warped::Warped};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::{language::*, native::*, renderer::plugin as rendering, sound::*};

pub(crate) const IS_PAGE: bool = cfg!(target_arch = "wasm32");
pub(crate) const HAS_FULL_SCREEN_KEY: bool =
    !cfg!(any(target_arch = "wasm32", target_os = "android", target_os = "ios"));

/// Answers the system's Back button on the title screen, which only Android leaves to the game.
#[cfg(not(target_os = "android"))]
pub(crate) fn leave_app() {}

/// The date where the player is, at that moment.
#[cfg(not(target_os = "ios"))]
pub(crate) fn local_date(moment: chrono::DateTime<chrono::Utc>) -> chrono::NaiveDate {
    moment.with_timezone(&chrono::Local).date_naive()
}

/// The date where the player is.
pub(crate) fn today() -> chrono::NaiveDate {
    local_date(chrono::Utc::now())
}
