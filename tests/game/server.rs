//! The real server on loopback, and what a player does on its pages.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

pub const NAME: &str = "<b>'; -- Жд";

pub struct Server {
    process: Child,
    pub address: String,
}

impl Server {
    fn command() -> Command {
        let name = format!("halma-server{}", std::env::consts::EXE_SUFFIX);
        Command::new(Path::new(env!("CARGO_BIN_EXE_halma")).with_file_name(name))
    }

    pub fn back_up(database: &Path, copy: &Path) {
        assert!(
            Self::command()
                .arg("--database")
                .arg(database)
                .arg("--backup")
                .arg(copy)
                .output()
                .unwrap()
                .status
                .success()
        );
    }

    pub fn start(listen: &str, database: &Path) -> Self {
        let mut command = Self::command();
        command.args(["--listen", listen, "--database"]).arg(database).stdout(Stdio::piped());
        let mut process =
            command.spawn().expect("the server is built: run scripts/test, or cargo build -p halma-server");
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        Self { address: line.split_whitespace().last().unwrap().to_owned(), process }
    }

    pub fn listens_on(&self) -> String {
        self.address.trim_start_matches("http://").to_owned()
    }

    pub fn browser(&self) -> Browser {
        let agent = ureq::Agent::config_builder().max_redirects(0).http_status_as_error(false).build().into();
        Browser { agent, address: self.address.clone(), cookie: String::new() }
    }
}

pub struct Browser {
    agent: ureq::Agent,
    address: String,
    cookie: String,
}

impl Browser {
    pub fn answer_code(&mut self, code: &str, action: &str, name: &str) {
        assert_eq!(
            self.send(&format!("/device?code={code}"), &[("code", code), ("name", name), ("action", action)]),
            303
        );
    }

    /// Opens the page and sends its form, with the password. Gives the answer's status.
    pub fn send(&mut self, page: &str, fields: &[(&str, &str)]) -> u16 {
        let mut shown =
            self.agent.get(format!("{}{page}", self.address)).header("Cookie", &self.cookie).call().unwrap();
        self.keep_cookie(shown.headers());
        let html = shown.body_mut().read_to_string().unwrap();
        let csrf = html.split("name=\"csrf\" value=\"").nth(1).unwrap().split('"').next().unwrap();
        let form = [&[("csrf", csrf), ("password", "a long enough password")], fields].concat();
        let request = self.agent.post(format!("{}{}", self.address, page.split('?').next().unwrap()));
        let answer = request.header("Cookie", &self.cookie).send_form(form).unwrap();
        self.keep_cookie(answer.headers());
        answer.status().as_u16()
    }

    fn keep_cookie(&mut self, headers: &ureq::http::HeaderMap) {
        if let Some(cookie) = headers.get("set-cookie") {
            cookie.to_str().unwrap().split(';').next().unwrap().clone_into(&mut self.cookie);
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
