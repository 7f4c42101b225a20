//! Where a phone's main thread leaves what the game's tasks wait for: answers, and what other apps hand over.

use std::{
    collections::BTreeMap,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use async_channel::{Receiver, Sender};

/// The number of a question. Android takes it as a request code.
pub(in crate::platform) type Ticket = i32;

/// The system could not put the question.
#[derive(Debug, PartialEq)]
pub(in crate::platform) struct UnavailableError;

/// The answer to a question. No text means that the player has called it off.
pub(in crate::platform) type Answer = Result<Option<String>, UnavailableError>;

/// What another app has handed over.
#[derive(Debug, PartialEq)]
pub(in crate::platform) enum Given {
    /// A file's address, which only the system can read.
    File(String),
    /// A text that should hold a link.
    Text(String),
}

struct Questions {
    latest: Ticket,
    open: BTreeMap<Ticket, Sender<Answer>>,
}

static QUESTIONS: Mutex<Questions> = Mutex::new(Questions { latest: 0, open: BTreeMap::new() });
static GIVEN: LazyLock<(Sender<Given>, Receiver<Given>)> = LazyLock::new(async_channel::unbounded);

fn questions() -> MutexGuard<'static, Questions> {
    QUESTIONS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Puts a question to the system under a new ticket, and waits for its answer.
pub(in crate::platform) async fn ask(question: impl FnOnce(Ticket)) -> Answer {
    let (sender, receiver) = async_channel::bounded(1);
    let ticket = {
        let Questions { latest, open } = &mut *questions();
        *latest += 1;
        open.insert(*latest, sender);
        *latest
    };
    question(ticket);
    receiver.recv().await.unwrap_or(Err(UnavailableError))
}

/// Answers a question. Only the first answer counts, so a dialog may answer both when it is confirmed and
/// when it closes.
pub(in crate::platform) fn answer(ticket: Ticket, answer: Answer) {
    if let Some(sender) = questions().open.remove(&ticket) {
        _ = sender.try_send(answer);
    }
}

/// Hands something to the game. It is kept until the game has started.
pub(in crate::platform) fn give(given: Given) {
    _ = GIVEN.0.try_send(given);
}

/// Hands a link to the game. The site's bare address leads to no game, and only opens the app.
pub(in crate::platform) fn follow(link: String) {
    if link.contains('#') {
        give(Given::Text(link));
    }
}

pub(in crate::platform) async fn next_given() -> Given {
    GIVEN.1.recv().await.expect("the sender is never dropped")
}

#[cfg(test)]
mod tests {
    use bevy::tasks::futures_lite::future::{block_on, poll_once, zip};

    use super::*;

    fn text(text: &str) -> Answer {
        Ok(Some(text.to_owned()))
    }

    #[test]
    fn the_first_answer_counts() {
        let confirm_and_close =
            |ticket| [text("小明"), Ok(None)].into_iter().for_each(|it| answer(ticket, it));
        assert_eq!(block_on(ask(confirm_and_close)), text("小明"));
    }

    #[test]
    fn each_answer_finds_its_question() {
        let first = std::cell::Cell::new(0);
        let answer_both = |second| {
            answer(second, Err(UnavailableError));
            answer(first.get(), text("first"));
        };
        let answers = block_on(zip(ask(|ticket| first.set(ticket)), ask(answer_both)));
        assert_eq!(answers, (text("first"), Err(UnavailableError)));
    }

    #[test]
    fn a_late_answer_is_not_taken_for_the_next() {
        let mut abandoned = 0;
        assert_eq!(block_on(poll_once(ask(|ticket| abandoned = ticket))), None);
        assert_eq!(block_on(poll_once(ask(|_| answer(abandoned, text("late"))))), None);
    }

    #[test]
    fn what_is_given_before_the_start_waits_in_order() {
        follow("https://example.org/halma/".into());
        follow("https://example.org/halma/#table=1.b7f3".into());
        give(Given::File("content://files/7".into()));
        assert_eq!(block_on(next_given()), Given::Text("https://example.org/halma/#table=1.b7f3".into()));
        assert_eq!(block_on(next_given()), Given::File("content://files/7".into()));
        assert_eq!(block_on(poll_once(next_given())), None);
    }
}
