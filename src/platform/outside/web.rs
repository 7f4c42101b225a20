//! The browser. `web/src/network.ts`, `files.ts` and `motion.ts` are the other side.

use std::{path::PathBuf, time::Duration};

use halma_rules::Record;
use wasm_bindgen::prelude::*;

use super::{Arrival, HttpRequest, NETWORK_PATIENCE};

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
    fn name(this: &Given) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Given) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter, js_name = forReview)]
    fn for_review(this: &Given) -> bool;

    #[wasm_bindgen(js_name = nextFile)]
    async fn next_file(most_bytes: usize) -> JsValue;
    #[wasm_bindgen(js_name = askForFile)]
    fn ask_for_file();
    #[wasm_bindgen(js_name = offerDownload)]
    fn offer_download(name: &str, text: &str);
    #[wasm_bindgen(catch, js_name = copyLink)]
    async fn copy_link(record: String) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = forgetLink)]
    pub(crate) fn forget_link();
}

#[wasm_bindgen(raw_module = "../src/motion")]
extern "C" {
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub(crate) fn prefers_reduced_motion() -> bool;
}

pub(crate) async fn fetch(HttpRequest { url, token, body }: HttpRequest) -> Result<(u16, String), String> {
    let (kind, body) = body.map(|(kind, text)| (kind.to_owned(), text)).unzip();
    let reply = request(url, token, kind, body, NETWORK_PATIENCE.as_millis() as f64).await;
    let reply: Reply = reply.map_err(|_| "no connection")?.unchecked_into();
    Ok((reply.status(), reply.text()))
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
    let file: Given = next_file(Record::MAX_BYTES + 1).await.unchecked_into();
    let bytes = file.bytes().ok_or("the browser could not read it".to_owned());
    Arrival { name: file.name(), bytes, for_review: file.for_review() }
}

/// The chosen file comes through [`next_arrival`].
pub(crate) async fn pick_file() -> Option<Arrival> {
    ask_for_file();
    None
}

pub(crate) async fn save_file(name: String, text: String) -> Result<Option<String>, String> {
    offer_download(&name, &text);
    Ok(None)
}

pub(crate) async fn share_link(record: String) -> Result<(), String> {
    copy_link(record).await.map_err(|_| "the browser refused, so copy it from the address bar".to_owned())
}
