//! The browser. `web/src/network.ts`, `files.ts`, `links.ts`, `text-dialog.ts` and `motion.ts` are the other side.

use std::{io, path::PathBuf, time::Duration};

use halma_rules::{Record, RecordError, file_text};
use halma_text::Language;
use wasm_bindgen::prelude::*;

use super::exchange::{Arrival, FileError, HttpRequest, OutgoingFile, ShareOutcome, TextKind};

#[wasm_bindgen(raw_module = "../src/network")]
extern "C" {
    type Reply;
    #[wasm_bindgen(method, getter)]
    fn status(this: &Reply) -> u16;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Reply) -> String;

    type Exchange;
    #[wasm_bindgen(constructor)]
    fn new(
        url: String,
        token: Option<String>,
        kind: Option<String>,
        body: Option<String>,
        timeout: f64,
    ) -> Exchange;
    #[wasm_bindgen(method, catch)]
    async fn reply(this: &Exchange) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    fn cancel(this: &Exchange);

    async fn wait(milliseconds: f64);
    #[wasm_bindgen(js_name = ownOrigin)]
    pub(crate) fn own_origin() -> Option<String>;
}

#[wasm_bindgen(raw_module = "../src/files")]
extern "C" {
    type Given;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Given) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Given) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter = isTooLarge)]
    fn is_too_large(this: &Given) -> bool;

    #[wasm_bindgen(js_name = nextFile)]
    async fn next_file(most_bytes: usize) -> JsValue;
    #[wasm_bindgen(js_name = askForFile)]
    fn ask_for_file();
    #[wasm_bindgen(js_name = offerDownload)]
    fn offer_download(name: &str, media_type: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = canShareFile)]
    pub(crate) fn can_share_file(media_type: &str) -> bool;
    #[wasm_bindgen(js_name = shareFile)]
    async fn offer_in_sheet(name: String, media_type: String, bytes: Vec<u8>) -> JsValue;
    #[wasm_bindgen(js_name = chooseFile)]
    async fn choose_file(most_bytes: usize) -> JsValue;
}

#[wasm_bindgen(raw_module = "../src/links")]
extern "C" {
    #[wasm_bindgen(js_name = openPage)]
    pub(crate) fn open_page(url: String);
    #[wasm_bindgen(js_name = ownPage)]
    pub(crate) fn own_page() -> Option<String>;
    #[wasm_bindgen(js_name = hasShareSheet)]
    pub(crate) fn has_share_sheet() -> bool;
    #[wasm_bindgen(js_name = shareLink)]
    async fn share(link: String, by_sheet: bool) -> JsValue;
    #[wasm_bindgen(js_name = paste)]
    async fn read_clipboard() -> JsValue;
}

#[wasm_bindgen(raw_module = "../src/text-dialog")]
extern "C" {
    #[wasm_bindgen(js_name = askText)]
    async fn show_text_dialog(title: String, text: String, kind: &str, refusal: Option<String>) -> JsValue;
}

#[wasm_bindgen(raw_module = "../src/motion")]
extern "C" {
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub(crate) fn prefers_reduced_motion() -> bool;
}

pub(crate) async fn fetch(HttpRequest { url, token, body, timeout }: HttpRequest) -> Option<(u16, String)> {
    let (kind, body) = body.map(|(kind, text)| (kind.to_owned(), text)).unzip();
    // A request that nobody waits for would hold one of the browser's six connections.
    let exchange =
        scopeguard::guard(Exchange::new(url, token, kind, body, timeout.as_millis() as f64), |exchange| {
            exchange.cancel()
        });
    let reply: Reply = exchange.reply().await.ok()?.unchecked_into();
    Some((reply.status(), reply.text()))
}

pub(crate) async fn sleep(length: Duration) {
    wait(length.as_millis() as f64).await;
}

/// Never returns, as a page is never given a path.
pub(crate) async fn read_file(_path: PathBuf) -> Arrival {
    std::future::pending().await
}

/// Waits for an upload, a dropped file or a link.
pub(crate) async fn next_arrival() -> Arrival {
    let file: Given = next_file(Record::MAX_BYTES).await.unchecked_into();
    let Some(name) = file.name() else {
        return Arrival::Link(file_text(&file.bytes().unwrap_or_default()).into_owned());
    };
    let record = match file.bytes() {
        Some(bytes) => Record::read(&bytes[..]),
        None if file.is_too_large() => Err(RecordError::TooLarge),
        None => Err(RecordError::Io(io::ErrorKind::Other)),
    };
    Arrival::File { name, record: record.map(Box::new) }
}

/// Never returns, as a page is never given a path.
pub(crate) async fn read_text(_path: PathBuf, _most_bytes: usize) -> Result<String, FileError> {
    std::future::pending().await
}

pub(crate) async fn pick_text(most_bytes: usize) -> Result<Option<String>, FileError> {
    let file: Given = choose_file(most_bytes).await.unchecked_into();
    match file.bytes() {
        None if file.is_too_large() => Err(FileError::too_large(most_bytes)),
        bytes => Ok(Some(file_text(&bytes.ok_or(io::Error::from(io::ErrorKind::Other))?).into_owned())),
    }
}

/// Opens the browser's file chooser. The chosen file comes through [`next_arrival`].
pub(crate) async fn pick_file(_language: Language) -> Result<Option<Arrival>, FileError> {
    ask_for_file();
    Ok(None)
}

pub(crate) async fn save_file(
    OutgoingFile { name, media_type, bytes, .. }: OutgoingFile,
    _language: Language,
) -> Result<Option<String>, FileError> {
    offer_download(&name, media_type, bytes);
    Ok(Some(name))
}

/// Offers a file in the share sheet, if one can be shown, and returns whether the player has sent it.
pub(crate) async fn share_file(file: &OutgoingFile) -> Option<bool> {
    offer_in_sheet(file.name.clone(), file.media_type.to_owned(), file.bytes.clone()).await.as_bool()
}

pub(crate) async fn share_link(link: String, by_sheet: bool) -> ShareOutcome {
    if share(link, by_sheet).await.is_truthy() { ShareOutcome::Copied } else { ShareOutcome::Shown }
}

pub(crate) async fn paste() -> Option<String> {
    read_clipboard().await.as_string()
}

/// Asks for a line of text in the page's own field. `refusal` says why the last answer was refused.
pub(crate) async fn ask_text(
    title: String,
    text: String,
    kind: TextKind,
    refusal: Option<String>,
) -> Option<String> {
    let kind = match kind {
        TextKind::Name => "name",
        TextKind::Short => "short",
        TextKind::Prose => "prose",
    };
    show_text_dialog(title, text, kind, refusal).await.as_string()
}
