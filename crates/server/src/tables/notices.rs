//! Hearing what other servers have changed.

use std::sync::Arc;

use super::cached::CachedTable;
use super::service::TableService;
use crate::store::driver::notices::{Heard, Listener};
use crate::store::tables::write::TOPIC;

pub fn listen(service: &TableService) -> Listener {
    service.app.store.listen(TOPIC)
}

pub async fn run(service: Arc<TableService>, mut listener: Listener) {
    loop {
        let outdated = match listener.next().await {
            Heard::Notice(notice) => outdated_by(&service, &notice).into_iter().collect::<Vec<_>>(),
            Heard::Missed => service.cache().values().cloned().collect(),
        };
        if outdated.is_empty() {
            continue;
        }
        let service = service.clone();
        tokio::spawn(async move {
            for cached in outdated {
                // If this fails, waiting requests look for themselves when their time is up.
                service.refresh(&cached).await.ok();
            }
        });
    }
}

fn outdated_by(service: &TableService, notice: &str) -> Option<Arc<CachedTable>> {
    let mut words = notice.split(' ');
    let (id, revision, writer) = (words.next()?, words.next()?.parse::<i64>().ok()?, words.next()?);
    service.in_use(id).filter(|cached| writer != service.server && cached.latest().revision < revision)
}
