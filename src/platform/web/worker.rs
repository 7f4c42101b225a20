//! Awaits the engine's answers from a Web Worker, as tasks in a browser share the page's only thread.

use std::sync::atomic::AtomicBool;

use halma_worker::{Answer, Question};
use wasm_bindgen_futures::JsFuture;

use super::page::Search;

struct CancelOnDrop(Search);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Sends the question to a worker, which cannot see the flag to stop. Dropping the future ends the worker instead.
pub(in crate::platform) async fn ask_engine(question: Question, _stop: &AtomicBool) -> Option<Answer> {
    let search = CancelOnDrop(Search::new(&serde_json::to_string(&question).ok()?));
    let answer = JsFuture::from(search.0.answer()).await.ok()?.as_string()?;
    serde_json::from_str(&answer).ok()?
}
