//! A table with a clock that the test turns.

use halma_protocol::{Act, Action, NewTable, PlayMove, Table};
use halma_referee::{Fresh, Millis, Name, Obstacle, Referee, Refusal, Task, Visitor};
use halma_rules::{Move, Seat};

pub const A: Seat = Seat::A;
pub const DAY: Millis = 86_400_000;

pub fn seat(letter: &str) -> Seat {
    letter.parse().unwrap()
}

pub fn fresh(id: &str) -> Fresh {
    Fresh::new(id.to_owned(), "BCDF-GHJK".to_owned(), 42)
}

pub fn wish(variant: &str, seats: &str, clock: Option<u32>) -> NewTable {
    NewTable::new(variant.to_owned(), seats.split_whitespace().map(str::to_owned).collect(), clock)
}

pub fn holder(key: &str) -> Visitor {
    Visitor::new(Some(key.to_owned()), None)
}

pub fn blocked(obstacle: Obstacle) -> Result<(), Refusal> {
    Err(obstacle.into())
}

pub struct Scene {
    pub table: Referee,
    pub now: Millis,
}

impl Scene {
    pub fn lobby(variant: &str, seats: &str, clock: Option<u32>) -> Scene {
        let now = 1_000_000;
        Scene { table: Referee::open(&wish(variant, seats, clock), fresh("first"), now).unwrap(), now }
    }

    /// Each person's name and key is their seat's letter.
    pub fn playing(variant: &str, seats: &str, clock: Option<u32>) -> Scene {
        let mut scene = Scene::lobby(variant, seats, clock);
        for seat in Vec::from_iter(scene.table.game().seats().people()) {
            scene.sit(&seat.to_string()).unwrap();
        }
        scene
    }

    pub fn sit(&mut self, name: &str) -> Result<Seat, Refusal> {
        self.table.sit(&Name::parse(name)?, &holder(name), self.now)
    }

    pub fn view(&self) -> Table {
        self.table.view(None, self.now)
    }

    pub fn act(&mut self, letter: &str, action: Action) -> Result<(), Refusal> {
        self.table.act(seat(letter), &Act::new(action, None), self.now)
    }

    pub fn play(&mut self, letter: &str, ply: u32, text: &str) -> Result<(), Refusal> {
        self.table.play(seat(letter), &PlayMove::new(ply, text.to_owned(), None), self.now)
    }

    pub fn any_move(&self) -> Move {
        self.table.game().position().moves().next().unwrap()
    }

    /// Plays for whoever is to move, as themselves.
    pub fn advance(&mut self, moves: u32) {
        for _ in 0..moves {
            let (position, mv) = (self.table.game().position().clone(), self.any_move());
            if self.table.game().seats().is_person(position.turn()) {
                self.play(&position.turn().to_string(), self.view().ply, &position.move_text(mv)).unwrap();
            } else {
                self.think();
            }
        }
    }

    /// Waits until the computer's move is due, and plays it.
    pub fn think(&mut self) {
        let chore = self.table.chore().unwrap();
        assert!(matches!(chore.task, Task::Think(_)));
        self.now = self.now.max(chore.due);
        self.table.play_computer(chore, self.any_move(), "2", self.now).unwrap();
    }

    /// The next task, and how long it is until then.
    pub fn next(&self) -> Option<(Task, Millis)> {
        self.table.chore().map(|chore| (chore.task, chore.due.saturating_sub(self.now)))
    }

    pub fn wait(&mut self, time: Millis) {
        self.now += time;
        self.table.check_clock(self.now);
    }
}
