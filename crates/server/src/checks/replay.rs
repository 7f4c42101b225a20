//! Replaying a record, to see whether the computer really played its moves.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use halma_engine::{VERSION, choose_move, plays_like};
use halma_ranking::Win;
use halma_rules::{Game, Record};

/// What one turn of replaying a win has found.
#[derive(Debug, PartialEq, Eq)]
pub enum CheckResult {
    /// Time ran out, with this many moves found true.
    SoFar(usize),
    Genuine(Win),
    Refused(String),
    Unchecked(String),
}

/// Why a win whose record names `engine` cannot be checked here, if it cannot.
pub fn why_uncheckable(engine: Option<&str>, win: &Win) -> Option<String> {
    let is_replayable = |version| plays_like(version, win.variant, win.level);
    let cause = match engine {
        Some(engine) if engine.split('+').all(is_replayable) => return None,
        Some(engine) if engine.contains('+') => {
            "The game was resumed across an update of the computer".to_owned()
        }
        Some(engine) => format!("The game was played against version {engine} of the computer"),
        None => "The record does not name the computer's version".to_owned(),
    };
    Some(format!(
        "{cause}, and this server's version {VERSION} cannot replay it. The win still counts on your device."
    ))
}

pub fn can_be_checked(text: &str) -> bool {
    read(text).is_some_and(|(win, record)| why_uncheckable(record.engine.as_deref(), &win).is_none())
}

fn read(text: &str) -> Option<(Win, Record)> {
    let record = Record::parse(text).ok()?;
    Some((Win::of(&record).ok()?, record))
}

/// Replays a record. It goes on after the first `checked` moves until a mismatch, the end or `deadline`, but
/// one move at least.
pub fn check(text: &str, checked: usize, deadline: Instant) -> CheckResult {
    // Both passed when the record was queued, so only an update of the server can make them fail.
    let Some((win, record)) = read(text) else {
        return CheckResult::Unchecked("The server's rules have changed since the game was sent.".to_owned());
    };
    if let Some(reason) = why_uncheckable(record.engine.as_deref(), &win) {
        return CheckResult::Unchecked(reason);
    }
    let (seed, never) = (record.seed.unwrap_or_default(), AtomicBool::new(false));
    let mut game = Game::new(record.game.start().clone());
    for (index, turn) in record.game.turns().iter().enumerate() {
        if index > checked && Instant::now() >= deadline {
            return CheckResult::SoFar(index);
        }
        let position = game.position();
        let is_due = index >= checked && turn.seat != win.seat;
        if is_due && choose_move(&game, win.level, seed, &never) != Some(turn.mv) {
            return CheckResult::Refused(format!(
                "In round {}, {} plays {}, which is not the {} computer's move with this seed.",
                position.round(),
                win.variant.colour(turn.seat),
                position.move_text(turn.mv),
                if win.level.is_named() { win.level.to_string() } else { format!("level {}", win.level) },
            ));
        }
        if let Err(illegal) = game.play(turn.mv) {
            return CheckResult::Refused(format!("The record holds an illegal move: {illegal}."));
        }
    }
    CheckResult::Genuine(win)
}

#[cfg(test)]
mod tests {
    use halma_engine::choose_move;
    use halma_rules::{Level, Player, Position, Variant};

    use super::*;

    #[test]
    fn a_check_that_is_always_out_of_time_still_judges_every_move() {
        let mut game = Game::new(Position::start(Variant::Halma8));
        while let Some(mv) = choose_move(&game, Level::EASY, 1, &AtomicBool::new(false)) {
            game.play(mv).unwrap();
        }
        let person = game.outcome().unwrap().winner();
        let player = |seat| if Some(seat) == person { Player::Person } else { Player::Computer(Level::EASY) };
        let seats = game.variant().seats().map(player).collect();
        let record = Record { seed: Some(1), engine: Some(VERSION.to_owned()), ..Record::new(game, seats) };

        let in_steps = |record: &Record| {
            let mut steps =
                (0..).map(|checked| (checked, check(&record.to_string(), checked, Instant::now())));
            steps.find(|(checked, result)| *result != CheckResult::SoFar(checked + 1)).unwrap()
        };
        let last = record.game.turns().len() - 1;
        assert_eq!(in_steps(&record), (last, CheckResult::Genuine(Win::of(&record).unwrap())));
        let reseeded = Record { seed: Some(2), ..record };
        assert!(matches!(in_steps(&reseeded), (stop, CheckResult::Refused(_)) if stop < last));
    }
}
