//! Many sign-ins at once, and the memory that they leave the server with.

use std::{fs, thread};

use super::browser::{Browser, PASSWORD};
use super::player::Player;
use super::server::Server;

pub const MOST_MEGABYTES: u64 = 150;
const BROWSERS: u32 = 8;

/// Starts a server, signs in `count` times, and returns the most megabytes that it ever held. Needs Linux.
pub fn peak_megabytes_after(count: u32) -> u64 {
    let server = Server::behind_proxy();
    Player::register(&server, "Ada");
    let sign_in = |number: u32| {
        // Each from a network of its own, to stay within the rate limits.
        let mut browser = Browser::forwarded(&server, &format!("2001:db8:{number:x}::1"));
        browser.sign_in("Ada", PASSWORD).assert_leads_to("account");
    };
    thread::scope(|scope| {
        for first in 0..BROWSERS {
            scope.spawn(move || (first..count).step_by(BROWSERS as usize).for_each(sign_in));
        }
    });
    let status = fs::read_to_string(format!("/proc/{}/status", server.process_id())).unwrap();
    let kibibytes = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    kibibytes.parse::<u64>().unwrap() * 1024 / 1_000_000
}
