//! As much of a browser as the forms need: a cookie, and the hidden token of the last page.

use halma_ranking::api::DeviceCode;

use super::http::{Http, Pairs, Reply};

pub const PASSWORD: &str = "correct horse";

pub struct Browser {
    http: Http,
    pub cookie: String,
    pub form_token: String,
    /// Sent with every request.
    pub headers: Vec<(&'static str, String)>,
}

impl Browser {
    pub fn new(server: &Http) -> Browser {
        let http = Http::new(&server.url);
        Browser { http, cookie: String::new(), form_token: String::new(), headers: Vec::new() }
    }

    /// One whose requests come through a proxy.
    pub fn forwarded(server: &Http, addresses: &str) -> Browser {
        Browser { headers: vec![("x-forwarded-for", addresses.to_owned())], ..Browser::new(server) }
    }

    pub fn open(&mut self, path: &str) -> Reply {
        self.remember(self.http.get(path, &self.all_headers()))
    }

    pub fn send(&mut self, path: &str, fields: Pairs) -> Reply {
        let fields = [&[("csrf", self.form_token.as_str())], fields].concat();
        self.remember(self.http.post_form(path, &self.all_headers(), &fields))
    }

    /// Follows the game's link and sends the form there.
    pub fn answer(&mut self, code: &DeviceCode, action: &str, name: &str, password: &str) -> Reply {
        self.open(&format!("/device?code={}", code.user_code)).assert_says(200, &code.user_code);
        let fields =
            [("code", code.user_code.as_str()), ("action", action), ("name", name), ("password", password)];
        self.send("/device", &fields)
    }

    pub fn on_account_page(&mut self, action: &str, fields: Pairs) -> Reply {
        self.open("/account");
        self.send("/account", &[&[("action", action)], fields].concat())
    }

    pub fn sign_in(&mut self, name: &str, password: &str) -> Reply {
        self.on_account_page("sign-in", &[("name", name), ("password", password)])
    }

    pub fn is_signed_in(&mut self) -> bool {
        self.open("/account").text.contains("Sign out everywhere")
    }

    fn all_headers(&self) -> Vec<(&str, &str)> {
        let others = self.headers.iter().map(|(name, value)| (*name, value.as_str()));
        others.chain([("cookie", self.cookie.as_str())]).collect()
    }

    fn remember(&mut self, reply: Reply) -> Reply {
        if let Some((cookie, _attributes)) = reply.header("set-cookie").split_once(';') {
            self.cookie = cookie.to_owned();
        }
        if let Some((_, rest)) = reply.text.split_once(r#"name="csrf" value=""#) {
            self.form_token = rest.split('"').next().unwrap().to_owned();
        }
        reply
    }
}
