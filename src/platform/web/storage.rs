//! A store in the browser's `localStorage`.

use std::io;

use js_sys::Reflect;
use wasm_bindgen::JsValue;

use super::{Store, page};

pub(super) struct LocalStorage;

fn explain(exception: JsValue) -> io::Error {
    let name = Reflect::get(&exception, &"name".into()).ok().and_then(|name| name.as_string());
    let full = name.is_some_and(|name| name == "QuotaExceededError");
    io::Error::other(if full { "its storage is full" } else { "its storage is blocked" })
}

impl Store for LocalStorage {
    fn place(&self) -> String {
        "this browser".to_owned()
    }

    fn names(&self) -> io::Result<Vec<String>> {
        page::stored_names().map_err(explain)
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read_stored(name).map_err(explain)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        page::write_stored(name, text).map_err(explain)?;
        // Taken from the file, as the game moves to a new one when another tab has played on in the old.
        if let Some(game) = name.strip_suffix(".ron").filter(|stem| stem.starts_with("game-")) {
            page::set_open_game(Some(game));
        }
        Ok(())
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
