//! A store in the browser's `localStorage`.

use std::io;

use halma_text::{Phrase, say};
use js_sys::Reflect;
use wasm_bindgen::JsValue;

use super::page;
use crate::platform::store::Store;

pub(super) struct LocalStorage;

fn explain(exception: JsValue) -> io::Error {
    let name = Reflect::get(&exception, &"name".into()).ok().and_then(|name| name.as_string());
    let full = name.is_some_and(|name| name == "QuotaExceededError");
    if full { io::ErrorKind::QuotaExceeded } else { io::ErrorKind::PermissionDenied }.into()
}

impl Store for LocalStorage {
    fn place(&self) -> Phrase {
        say!(this_browser)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        page::stored_names().map_err(explain)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read_stored(name).map_err(explain)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        page::write_stored(name, text).map_err(explain)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let text = page::read_stored(name).map_err(explain)?.ok_or(io::ErrorKind::NotFound)?;
        page::write_stored(new_name, &text).map_err(explain)?;
        self.remove(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        page::remove_stored(name).map_err(explain)
    }
}
