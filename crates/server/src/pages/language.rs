//! Which language a page is in.

use axum::http::{HeaderMap, Uri, header};
use halma_text::Language;

use super::cookies;

/// The language that an address names. The game adds `lang` to the addresses that it opens, as its language
/// need not be the browser's.
pub fn named_in(address: &Uri) -> Option<Language> {
    let (_, tag) = form_urlencoded::parse(address.query()?.as_bytes()).find(|(name, _)| name == "lang")?;
    Language::nearest(&tag)
}

pub fn of_browser(headers: &HeaderMap) -> Language {
    let kept = cookies::values(headers, header::COOKIE, cookies::LANGUAGE).find_map(Language::nearest);
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|tags| tags.to_str().ok());
    let accepted = fluent_langneg::parse_accepted_languages(accepted.unwrap_or_default());
    kept.unwrap_or_else(|| Language::best_of(accepted.iter().map(ToString::to_string)))
}
