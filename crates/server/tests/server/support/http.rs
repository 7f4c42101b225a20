//! Requests and their replies.

use halma_protocol::Refusal;
use serde::de::DeserializeOwned;
use ureq::http::{HeaderMap, Response};
use ureq::typestate::{WithBody, WithoutBody};
use ureq::{Agent, Body, RequestBuilder};

pub type Pairs<'a> = &'a [(&'a str, &'a str)];

#[derive(Clone)]
pub struct Http {
    pub url: String,
    agent: Agent,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub text: String,
    headers: HeaderMap,
}

impl Http {
    pub fn new(url: &str) -> Http {
        let config = Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        Http { url: url.to_owned(), agent: config.build().into() }
    }

    pub fn get(&self, path: &str, headers: Pairs) -> Reply {
        Reply::of(with_headers(self.agent.get(format!("{}{path}", self.url)), headers).call())
    }

    pub fn options(&self, path: &str, headers: Pairs) -> Reply {
        let request: RequestBuilder<WithoutBody> = self.agent.options(format!("{}{path}", self.url));
        Reply::of(with_headers(request, headers).call())
    }

    pub fn post(&self, path: &str, headers: Pairs, body: impl ureq::AsSendBody) -> Reply {
        Reply::of(self.posting(path, headers).send(body))
    }

    pub fn post_form(&self, path: &str, headers: Pairs, fields: Pairs) -> Reply {
        Reply::of(self.posting(path, headers).send_form(fields.iter().copied()))
    }

    fn posting(&self, path: &str, headers: Pairs) -> RequestBuilder<WithBody> {
        with_headers(self.agent.post(format!("{}{path}", self.url)), headers)
    }
}

fn with_headers<B>(request: RequestBuilder<B>, headers: Pairs) -> RequestBuilder<B> {
    headers.iter().fold(request, |request, &(name, value)| request.header(name, value))
}

impl Reply {
    fn of(response: Result<Response<Body>, ureq::Error>) -> Reply {
        let (head, mut body) = response.unwrap().into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec().unwrap()).into_owned();
        Reply { status: head.status.as_u16(), text, headers: head.headers }
    }

    /// A header's value, which is empty if it is missing.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// A cookie that the reply sets, as `name=value`.
    pub fn cookie(&self, name: &str) -> Option<String> {
        let lines = self.headers.get_all("set-cookie").into_iter();
        let mut pairs = lines.filter_map(|line| line.to_str().unwrap().split(';').next());
        pairs.find(|pair| pair.starts_with(&format!("{name}="))).map(str::to_owned)
    }

    /// The value of a form's field.
    pub fn field(&self, name: &str) -> Option<String> {
        let (_, rest) = self.text.split_once(&format!(r#"name="{name}" value=""#))?;
        rest.split('"').next().map(str::to_owned)
    }

    #[track_caller]
    pub fn recovery_code(&self) -> String {
        let (_, rest) =
            self.text.split_once(r#"id="recovery-code""#).expect("the page shows a recovery code");
        rest.split(['>', '<']).nth(1).unwrap().to_owned()
    }

    #[track_caller]
    pub fn json<T: DeserializeOwned>(&self, status: u16) -> T {
        assert_eq!(self.status, status, "{}", self.text);
        assert_eq!(self.header("content-type"), "application/json");
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, error: &str) -> Refusal {
        let refusal: Refusal = self.json(status);
        assert_eq!(refusal.error, error, "{}", refusal.reason);
        assert!(!refusal.reason.is_empty());
        refusal
    }

    #[track_caller]
    pub fn assert_says(&self, status: u16, words: &str) {
        assert!(self.status == status && self.text.contains(words), "{} {}", self.status, self.text);
    }

    #[track_caller]
    pub fn assert_leads_to(&self, location: &str) {
        assert_eq!((self.status, self.header("location")), (303, location), "{}", self.text);
    }

    #[track_caller]
    pub fn assert_names_a_wait(&self) {
        assert!(self.header("retry-after").parse::<u32>().unwrap() > 0);
    }
}
