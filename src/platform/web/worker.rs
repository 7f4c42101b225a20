//! Awaits the engine's answers from a Web Worker, as tasks in a browser share the page's only thread.

use std::sync::atomic::AtomicBool;

use halma_worker::{Answer, Question};
use wasm_bindgen_futures::JsFuture;

use super::page::Search;

/// Sends the question to a worker, which cannot see the flag to stop. Dropping the future ends the worker instead.
pub(in crate::platform) async fn ask_engine(question: Question, _stop: &AtomicBool) -> Option<Answer> {
    let search =
        scopeguard::guard(Search::new(&serde_json::to_string(&question).ok()?), |search| search.cancel());
    let answer = JsFuture::from(search.answer()).await.ok()?.as_string()?;
    serde_json::from_str(&answer).ok()?
}
