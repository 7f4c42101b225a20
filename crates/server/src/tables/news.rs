//! Hearing what other servers have changed.

use std::sync::Arc;

use super::hall::Hall;
use super::live::Live;
use crate::store::driver::notices::{Heard, Listener};
use crate::store::tables::write::TOPIC;

pub fn listen(hall: &Hall) -> Listener {
    hall.app.store.listen(TOPIC)
}

pub async fn run(hall: Arc<Hall>, mut listener: Listener) {
    loop {
        let outdated = match listener.next().await {
            Heard::Notice(notice) => Vec::from_iter(outdated_by(&hall, &notice)),
            Heard::Missed => hall.lives().values().cloned().collect(),
        };
        if outdated.is_empty() {
            continue;
        }
        let hall = hall.clone();
        tokio::spawn(async move {
            for live in outdated {
                // If this fails, waiting requests look for themselves when their time is up.
                hall.refresh(&live).await.ok();
            }
        });
    }
}

fn outdated_by(hall: &Hall, notice: &str) -> Option<Arc<Live>> {
    let mut words = notice.split(' ');
    let (id, revision, writer) = (words.next()?, words.next()?.parse::<i64>().ok()?, words.next()?);
    hall.in_use(id).filter(|live| writer != hall.server && live.latest().revision < revision)
}
