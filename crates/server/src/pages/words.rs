//! Messages that need more than plain text: large numbers, and names set in bold.

use halma_text::{Language, Phrase, say};
use maud::{Markup, html};

/// As in "1,234".
pub fn number(number: u32) -> Phrase {
    if number < 1000 {
        return Phrase::verbatim(number);
    }
    say!(site_thousands, thousands = self::number(number / 1000), rest = format!("{:03}", number % 1000))
}

pub fn wins(count: u32) -> Phrase {
    say!(site_wins, count, number = number(count))
}

/// Sets `name` in bold, wherever the language puts it.
pub fn with_name(language: Language, name: &str, message: impl Fn(&str) -> Phrase) -> Markup {
    const GAP: &str = "\0";
    let sentence = language.text(&message(GAP));
    let (before, after) = sentence.split_once(GAP).unwrap_or((&sentence, ""));
    html! { (before) strong.name { (name) } (after) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_counted() {
        let texts = [1, 999, 1000, 12_034_005].map(|count| Language::ENGLISH.text(&wins(count)));
        assert_eq!(texts, ["1 win", "999 wins", "1,000 wins", "12,034,005 wins"]);
    }
}
