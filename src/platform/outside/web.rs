//! The browser. `web/src/network.ts`, `files.ts` and `motion.ts` are the other side.

use std::{io, path::PathBuf, time::Duration};

use halma_rules::{Record, RecordFault};
use halma_text::Language;
use wasm_bindgen::prelude::*;

use super::exchange::{Arrival, FileTrouble, HttpRequest, NETWORK_PATIENCE};

#[wasm_bindgen(raw_module = "../src/network")]
extern "C" {
    type Reply;
    #[wasm_bindgen(method, getter)]
    fn status(this: &Reply) -> u16;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Reply) -> String;

    #[wasm_bindgen(catch)]
    async fn request(
        url: String,
        token: Option<String>,
        kind: Option<String>,
        body: Option<String>,
        patience: f64,
    ) -> Result<JsValue, JsValue>;
    async fn wait(milliseconds: f64);
    #[wasm_bindgen(js_name = openPage)]
    pub(crate) fn open_page(url: String);
    #[wasm_bindgen(js_name = ownOrigin)]
    pub(crate) fn own_origin() -> Option<String>;
}

#[wasm_bindgen(raw_module = "../src/files")]
extern "C" {
    type Given;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter = isTooLarge)]
    fn is_too_large(this: &Given) -> bool;

    #[wasm_bindgen(js_name = nextFile)]
    async fn next_file(most_bytes: usize) -> JsValue;
    #[wasm_bindgen(js_name = askForFile)]
    fn ask_for_file();
    #[wasm_bindgen(js_name = offerDownload)]
    fn offer_download(name: &str, text: &str);
    #[wasm_bindgen(js_name = copyLink)]
    async fn copy_link(record: String) -> JsValue;
}

#[wasm_bindgen(raw_module = "../src/motion")]
extern "C" {
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub(crate) fn prefers_reduced_motion() -> bool;
}

pub(crate) async fn fetch(HttpRequest { url, token, body }: HttpRequest) -> Option<(u16, String)> {
    let (kind, body) = body.map(|(kind, text)| (kind.to_owned(), text)).unzip();
    let reply = request(url, token, kind, body, NETWORK_PATIENCE.as_millis() as f64).await;
    let reply: Reply = reply.ok()?.unchecked_into();
    Some((reply.status(), reply.text()))
}

pub(crate) async fn sleep(length: Duration) {
    wait(length.as_millis() as f64).await;
}

/// A page is never given a path.
pub(crate) async fn read_file(_path: PathBuf) -> Arrival {
    std::future::pending().await
}

/// An upload, a dropped file or a link.
pub(crate) async fn next_arrival() -> Arrival {
    let file: Given = next_file(Record::MAX_BYTES).await.unchecked_into();
    let record = match file.text() {
        Some(text) => Record::from_text(&text).map_err(Into::into),
        None if file.is_too_large() => Err(RecordFault::TooLarge.into()),
        None => Err(io::Error::from(io::ErrorKind::Other).into()),
    };
    Arrival { file_name: file.name(), record }
}

/// The chosen file comes through [`next_arrival`].
pub(crate) async fn pick_file(_language: Language) -> Result<Option<Arrival>, FileTrouble> {
    ask_for_file();
    Ok(None)
}

pub(crate) async fn save_file(
    name: String,
    text: String,
    _language: Language,
) -> Result<Option<String>, FileTrouble> {
    offer_download(&name, &text);
    Ok(Some(name))
}

/// Whether it is on the clipboard. If the browser refuses, the page shows it to be copied by hand.
pub(crate) async fn share_link(record: String) -> bool {
    copy_link(record).await.is_truthy()
}
