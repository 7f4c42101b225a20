//! As much of a browser as the forms need: cookies, and the hidden fields of the last page.

use halma_protocol::DeviceCode;

use super::http::{Http, Pairs, Reply};

pub const PASSWORD: &str = "correct horse";

#[derive(Clone)]
pub struct Browser {
    http: Http,
    pub cookie: String,
    recovery_cookie: String,
    pub form_token: String,
    page_id: String,
    /// Headers that are sent with every request.
    pub headers: Vec<(&'static str, String)>,
}

impl Browser {
    pub fn new(server: &Http) -> Browser {
        Browser {
            http: Http::new(&server.url),
            cookie: String::new(),
            recovery_cookie: String::new(),
            form_token: String::new(),
            page_id: String::new(),
            headers: Vec::new(),
        }
    }

    /// A browser whose requests come through a proxy.
    pub fn forwarded(server: &Http, addresses: &str) -> Browser {
        Browser { headers: vec![("x-forwarded-for", addresses.to_owned())], ..Browser::new(server) }
    }

    pub fn open(&mut self, path: &str) -> Reply {
        self.remember(self.http.get(path, &self.all_headers()))
    }

    pub fn send(&mut self, path: &str, fields: Pairs) -> Reply {
        let fields = [&[("csrf", self.form_token.as_str()), ("page", &self.page_id)], fields].concat();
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

    pub fn recover(&mut self, name: &str, code: &str, password: &str) -> Reply {
        self.on_account_page(
            "recover",
            &[("name", name), ("recovery_code", code), ("new_password", password)],
        )
    }

    pub fn renew_recovery_code(&mut self) -> String {
        self.on_account_page("renew-recovery-code", &[("password", PASSWORD)]).assert_leads_to("account");
        self.open("/account").recovery_code()
    }

    /// Takes the other browser's cookies. The open page stays as it is.
    pub fn take_cookies_of(&mut self, other: &Browser) {
        (self.cookie, self.recovery_cookie) = (other.cookie.clone(), other.recovery_cookie.clone());
    }

    pub fn is_signed_in(&mut self) -> bool {
        self.open("/account").text.contains("Sign out everywhere")
    }

    fn all_headers(&self) -> Vec<(&str, &str)> {
        let others = self.headers.iter().map(|(name, value)| (*name, value.as_str()));
        others.chain([("cookie", self.cookie.as_str()), ("cookie", &self.recovery_cookie)]).collect()
    }

    fn remember(&mut self, reply: Reply) -> Reply {
        for (kept, sent) in [
            (&mut self.cookie, reply.cookie("halma")),
            (&mut self.recovery_cookie, reply.cookie("halma-recovery")),
            (&mut self.form_token, reply.field("csrf")),
            (&mut self.page_id, reply.field("page")),
        ] {
            if let Some(sent) = sent {
                *kept = sent;
            }
        }
        reply
    }
}
