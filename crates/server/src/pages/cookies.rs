//! Reading and setting the pages' cookies.

use axum::http::{HeaderMap, HeaderName, header};

use crate::base::secret;

pub const SESSION: &str = "halma";
/// The cookie that carries a new recovery code to the page that shows it, as the server keeps only its hash.
pub const RECOVERY_CODE: &str = "halma-recovery";
/// The cookie that keeps the language that the game asked for, from page to page.
pub const LANGUAGE: &str = "halma-language";

/// The values of a cookie in `Cookie` or `Set-Cookie` lines. Other programs' cookies may not be UTF-8.
pub fn values<'a>(headers: &'a HeaderMap, line: HeaderName, name: &'a str) -> impl Iterator<Item = &'a str> {
    let pairs =
        headers.get_all(line).into_iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    pairs.filter_map(move |pair| str::from_utf8(pair).ok()?.trim().strip_prefix(name)?.strip_prefix('='))
}

pub fn session(headers: &HeaderMap, line: HeaderName) -> Option<String> {
    values(headers, line, SESSION).find(|value| secret::is_well_formed(value)).map(str::to_owned)
}

/// The header that sets a cookie. It names no path, so browsers keep it to the sub-path that the pages are under.
pub fn set(name: &str, value: &str, seconds: u32, is_https: bool) -> (HeaderName, String) {
    let secure = if is_https { "; Secure" } else { "" };
    (header::SET_COOKIE, format!("{name}={value}; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}"))
}
