//! The Fluent files and the code agree. That each message in the code exists is the compiler's check, and
//! `crates/text` holds the translations against the English.

use std::collections::BTreeSet;

use fluent_syntax::{ast::Entry, parser};

use super::sources;

fn ids<'a>(file: &str, source: &'a str) -> Vec<&'a str> {
    let resource = parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{file}: {errors:?}"));
    let id = |entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None };
    resource.body.into_iter().filter_map(id).collect()
}

/// The ids that follow any of the marks.
fn ids_after<'a>(text: &'a str, marks: &'a [&str]) -> impl Iterator<Item = &'a str> {
    let rests = marks.iter().flat_map(|mark| text.split(mark).skip(1));
    rests.filter_map(|rest| rest.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next())
}

#[test]
fn every_english_message_is_used() {
    let locales = sources::read("crates/text/locales", &["ftl"]);
    let folders =
        ["src", "crates/coach/src", "crates/server/src", "crates/text/src", "web/src", "web/tools", "assets"];
    let code = folders.map(|folder| sources::read(folder, &["rs", "ts", "html", "ron"]));
    let marks = [
        "say!(",
        "say(\"",
        "{{say:",
        "data-say=\"",
        "data-early=\"",
        "title: \"",
        "summary: \"",
        "say: \"",
        "moral: \"",
    ];
    let mut used: BTreeSet<_> =
        code.iter().flat_map(|files| files.values()).flat_map(|text| ids_after(text, &marks)).collect();
    used.extend(ids_after(&locales["en.ftl"], &["{ "]));
    let unused: Vec<_> =
        ids("en.ftl", &locales["en.ftl"]).into_iter().filter(|id| !used.contains(id)).collect();
    assert_eq!(unused, [""; 0]);
}
