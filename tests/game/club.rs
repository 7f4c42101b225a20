//! The real server, and people at its tables.

use std::{fs, sync::Arc};

use bevy::{input::keyboard::Key, prelude::*};
use halma::{Launch, inspect::Snapshot};
use halma_protocol::{Link, TableLink};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{device::Device, evening::type_in, leaderboard::open, samples::folder_with, server::Server};

/// The real server with a database of its own, and ways to bring games to its tables.
pub struct Club {
    pub server: Server,
    database: TempDir,
}

impl Club {
    pub fn new() -> Self {
        Self::with_options(&[])
    }

    /// A server that has an address for other devices, so its invitations have a QR code.
    pub fn public() -> Self {
        Self::with_options(&["--public-url", "https://example.org"])
    }

    fn with_options(options: &[&str]) -> Self {
        let database = TempDir::new().unwrap();
        Self { server: Server::with_options("127.0.0.1:0", &database.path().join("db"), options), database }
    }

    /// Kills the server, and starts it again afterwards.
    pub fn while_down(self, meanwhile: impl FnOnce()) -> Self {
        let listen = self.server.listens_on();
        drop(self.server);
        meanwhile();
        Self { server: Server::start(&listen, &self.database.path().join("db")), database: self.database }
    }

    /// Restarts the server as if each table's turn had begun that much earlier. In a copy of the database, a
    /// table is plain text.
    pub fn later(self, seconds: u64) -> Self {
        let [database, copy] = ["db", "copy"].map(|name| self.database.path().join(name));
        self.while_down(|| {
            Server::back_up(&database, &copy);
            let mut bytes = fs::read(&copy).unwrap();
            for field in [&b"\"since\":"[..], b"\"seen_at\":", b"\"moved_at\":"] {
                for start in field.len()..bytes.len() - 13 {
                    if bytes[..start].ends_with(field) && bytes[start].is_ascii_digit() {
                        let digits = &mut bytes[start..start + 13];
                        let moment: u64 = str::from_utf8(digits).unwrap().parse().unwrap();
                        digits.copy_from_slice((moment - 1000 * seconds).to_string().as_bytes());
                    }
                }
            }
            fs::remove_file(copy).unwrap();
            ["db-wal", "db-shm"]
                .into_iter()
                .for_each(|name| _ = fs::remove_file(database.with_file_name(name)));
            fs::write(database, bytes).unwrap();
        })
    }

    /// The table as a watcher gets it.
    pub fn look(&self, id: &str) -> halma_protocol::Table {
        let answer = ureq::get(format!("{}/api/v1/tables/{id}", self.server.address)).call();
        serde_json::from_str(&answer.unwrap().body_mut().read_to_string().unwrap()).unwrap()
    }

    /// The device that opens the seat's private link.
    pub fn switch_device(&self, old: &Device, id: &str) -> Device {
        let mut new = self.follow(folder_with(&[]), &format!("{id}.{}", stored_key(old, id)));
        await_delivery(&mut new, id);
        new
    }

    pub fn device(&self) -> Device {
        open(folder_with(&[]), &self.server.address)
    }

    fn post(&self, route: &str, key: Option<&str>, body: Value) -> Value {
        let request = ureq::post(format!("{}/api/v1/tables{route}", self.server.address));
        let signed =
            |request: ureq::RequestBuilder<_>, key| request.header("Authorization", format!("Bearer {key}"));
        let answer = key.into_iter().fold(request, signed).send(body.to_string());
        serde_json::from_str(&answer.unwrap().body_mut().read_to_string().unwrap()).unwrap()
    }

    /// Opens a table as a bot would, and returns its id.
    pub fn table(&self, body: Value) -> String {
        self.post("", None, body)["id"].as_str().unwrap().to_owned()
    }

    /// Seats a bot that does not stay connected, and returns its key.
    pub fn bot(&self, id: &str, name: &str) -> String {
        self.post(&format!("/{id}/seats"), None, json!({"name": name}))["key"].as_str().unwrap().to_owned()
    }

    pub fn play(&self, id: &str, key: &str, ply: usize, text: &str) {
        self.post(&format!("/{id}/moves"), Some(key), json!({"ply": ply, "move": text}));
    }

    pub fn act(&self, id: &str, key: &str, action: Value) {
        self.post(&format!("/{id}/actions"), Some(key), action);
    }

    /// Starts a game that has no server of its own, and follows a table's link.
    pub fn follow(&self, folder: Arc<TempDir>, rest: &str) -> Device {
        let launch = Launch {
            link: Link::find(&format!("{}/#table=1.{rest}", self.server.address)).ok(),
            ..Default::default()
        };
        Device::start(folder, launch)
    }

    /// Starts a game at a table. It has this server as its own, so it may be signed in.
    pub fn visit(&self, folder: Arc<TempDir>, id: &str) -> Device {
        let launch = Launch {
            server: Some(self.server.address.clone()),
            link: Some(Link::Table(TableLink::new(None, id.to_owned(), None))),
            ..Default::default()
        };
        Device::start(folder, launch)
    }

    pub fn guest(&self, id: &str, name: &str) -> Device {
        let mut guest = self.follow(folder_with(&[]), id);
        sit(&mut guest, name);
        await_delivery(&mut guest, id);
        guest
    }

    pub fn ada_and_bo(&self, seconds: Option<u32>) -> (String, Device, Device) {
        let id =
            self.table(json!({"variant": "star2", "seats": ["human", "human"], "seconds_a_move": seconds}));
        let (mut ada, mut bo) = (self.guest(&id, "Ada"), self.guest(&id, "Bo"));
        for device in [&mut ada, &mut bo] {
            device.await_news("the board", |screen| screen.board.as_ref().is_some_and(|board| board.settled));
        }
        (id, ada, bo)
    }
}

pub fn answer(device: &mut Device, text: &str) {
    (0..20).for_each(|_| device.keys(&[Key::Backspace]));
    type_in(device, text);
    device.push("ok");
}

pub fn has(screen: &Snapshot, id: &str) -> bool {
    screen.buttons.iter().any(|button| button.id.starts_with(id) && button.reachable)
}

#[track_caller]
pub fn push_when_there(device: &mut Device, id: &str) {
    // An ending opens once the board is painted and at rest, and would take a tap that is meant for the panel.
    let is_still =
        |screen: &Snapshot| !screen.painting && screen.board.as_ref().is_none_or(|board| board.settled);
    device.await_news(id, |screen| has(screen, id) && is_still(screen));
    // A dialog that opens by itself takes no tap for a moment.
    device.frames(15);
    device.push(id);
}

pub fn sit(device: &mut Device, name: &str) {
    push_when_there(device, "take_seat");
    answer(device, name);
    device.await_news("a seat", |screen| screen.board.is_some() || has(screen, "leave_table"));
}

#[track_caller]
pub fn await_turns(device: &mut Device, turns: usize) {
    let count = |record: &str| halma_rules::Record::parse(record).unwrap().game.turns().len();
    device.await_news(&format!("{turns} turns"), |screen| {
        screen.board.as_ref().is_some_and(|board| board.settled && count(&board.record) == turns)
    });
}

pub fn title(device: &mut Device) -> String {
    device.app.world_mut().query::<&Window>().single(device.app.world()).unwrap().title.clone()
}

fn read_file(folder: &TempDir, id: &str) -> String {
    fs::read_to_string(folder.path().join(format!("data/table-{id}.ron"))).unwrap_or_default()
}

pub fn stored_file(device: &Device, id: &str) -> String {
    read_file(&device.folder(), id)
}

/// Waits for a change to what the device itself has stored of a table. The server's copy of the table is left out, as
/// it names actions and reactions too.
#[track_caller]
pub fn await_file(device: &mut Device, id: &str, is_wanted: impl Fn(&str) -> bool) {
    let folder = device.folder();
    let own_fields =
        |file: String| file.lines().filter(|line| !line.contains(" table: ")).collect::<String>();
    device.await_news("a change to the table's file", |_| is_wanted(&own_fields(read_file(&folder, id))));
}

/// Waits until the server knows that the device has the seat.
#[track_caller]
pub fn await_delivery(device: &mut Device, id: &str) {
    await_file(device, id, |file| file.contains("device: Some") && !file.contains("acts:"));
}

/// Clears a table from Games, and waits until the server has heard of it.
#[track_caller]
pub fn clear(device: &mut Device, id: &str) {
    device.push(&format!("leave_table/{id} leave"));
    await_file(device, id, |file| {
        file.contains("key: None") && file.contains("removed_at") && !file.contains("acts:")
    });
}

pub fn stored_key(device: &Device, id: &str) -> String {
    stored_file(device, id).split("key: Some(\"").nth(1).unwrap().split('"').next().unwrap().to_owned()
}
