//! A signed-in game, and the browser that signed it in.

use halma_protocol::{Account, Leaderboard, Status, Submission, Token};

use super::browser::{Browser, PASSWORD};
use super::eventually;
use super::http::{Http, Reply};
use super::server::Server;

pub struct Player {
    pub token: Token,
    pub browser: Browser,
    http: Http,
}

impl Player {
    pub fn register(server: &Server, name: &str) -> Player {
        Player::by_device_flow(server, "register", name)
    }

    pub fn sign_in(server: &Server, name: &str) -> Player {
        Player::by_device_flow(server, "sign-in", name)
    }

    fn by_device_flow(server: &Server, action: &str, name: &str) -> Player {
        let (code, mut browser) = (server.device_code(), Browser::new(server));
        browser.answer(&code, action, name, PASSWORD).assert_leads_to("device?done=confirmed");
        Player { token: server.poll(&code).json(200), browser, http: Http::new(&server.url) }
    }

    /// Follows a restart, as a server that starts again has another port.
    pub fn follow(&mut self, server: &Server) {
        self.http = Http::new(&server.url);
    }

    pub fn get(&self, path: &str) -> Reply {
        self.http.get(path, &[("authorization", &self.authorization())])
    }

    pub fn post(&self, path: &str, body: impl ureq::AsSendBody) -> Reply {
        self.http.post(
            path,
            &[("authorization", &self.authorization()), ("content-type", "text/plain")],
            body,
        )
    }

    pub fn send(&self, record: &impl ToString) -> Reply {
        self.post("/api/v1/wins", record.to_string())
    }

    #[track_caller]
    pub fn queue(&self, record: &impl ToString) -> u64 {
        let submission: Submission = self.send(record).json(202);
        assert_eq!((submission.status, submission.points), (Status::Queued, 0));
        submission.id
    }

    pub fn submission(&self, id: u64) -> Submission {
        self.get(&format!("/api/v1/wins/{id}")).json(200)
    }

    pub fn verdict(&self, id: u64) -> Submission {
        eventually(|| Some(self.submission(id)).filter(|submission| submission.status != Status::Queued))
    }

    /// Sends a true win, and returns its points.
    #[track_caller]
    pub fn score(&self, record: &impl ToString) -> u32 {
        let verdict = self.verdict(self.queue(record));
        assert_eq!((verdict.status, verdict.reason), (Status::Accepted, None));
        verdict.points
    }

    pub fn account(&self) -> Account {
        self.get("/api/v1/account").json(200)
    }

    /// Signs in one more game, by a tap in this browser.
    pub fn confirm_another(&mut self, server: &Server) -> Player {
        let code = server.device_code();
        self.browser.answer(&code, "confirm", "", "").assert_leads_to("device?done=confirmed");
        Player {
            token: server.poll(&code).json(200),
            browser: Browser::new(server),
            http: Http::new(&server.url),
        }
    }

    pub fn leaderboard(&self, query: &str) -> Leaderboard {
        self.get(&format!("/api/v1/leaderboard?{query}")).json(200)
    }

    pub fn is_signed_in(&self) -> bool {
        self.get("/api/v1/leaderboard").status != 401
    }

    fn authorization(&self) -> String {
        format!("Bearer {}", self.token.access_token)
    }
}
