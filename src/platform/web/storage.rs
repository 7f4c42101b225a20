//! A store in the browser. `web/src/storage.ts` is the other side.

use std::io;

use halma_text::{Phrase, say};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use crate::platform::store::Store;

#[wasm_bindgen(raw_module = "../src/storage")]
extern "C" {
    #[wasm_bindgen(catch, js_name = storedNames)]
    fn stored_names() -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(js_name = hasEveryFile)]
    fn has_every_file() -> bool;
    #[wasm_bindgen(js_name = takeTouchedNames)]
    fn take_touched_names() -> Vec<String>;
    #[wasm_bindgen(catch, js_name = readStored)]
    fn read_stored(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeStored)]
    fn write_stored(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeStored)]
    fn remove_stored(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = fetchOlderFiles)]
    async fn fetch_older() -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = finishWriting)]
    async fn finish() -> Result<(), JsValue>;
}

pub(super) struct BrowserStore;

fn io_error(exception: JsValue) -> io::Error {
    let name = Reflect::get(&exception, &"name".into()).ok().and_then(|name| name.as_string());
    match name.as_deref() {
        Some("QuotaExceededError") => io::ErrorKind::QuotaExceeded,
        Some("SecurityError" | "TypeError") => io::ErrorKind::PermissionDenied,
        _ => io::ErrorKind::Other,
    }
    .into()
}

/// Fetches every file. Until then, the store may list and read only its latest files.
pub(crate) async fn fetch_older_files() -> io::Result<()> {
    fetch_older().await.map_err(io_error)
}

/// Waits for the database. Fails if something that the store has accepted is still only in memory.
pub(crate) async fn finish_writing() -> io::Result<()> {
    finish().await.map_err(io_error)
}

impl Store for BrowserStore {
    fn place(&self) -> Phrase {
        say!(this_browser)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        stored_names().map_err(io_error)
    }

    fn latest_names(&self) -> Option<Vec<String>> {
        (!has_every_file()).then(|| stored_names().unwrap_or_default())
    }

    fn take_touched_names(&mut self) -> Vec<String> {
        take_touched_names()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(read_stored(name).map_err(io_error)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write_stored(name, text).map_err(io_error)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let text = read_stored(name).map_err(io_error)?.ok_or(io::ErrorKind::NotFound)?;
        self.write(new_name, &text)?;
        self.remove(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove_stored(name).map_err(io_error)
    }
}
