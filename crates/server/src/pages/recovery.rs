//! The recovery code: showing a new one, and the form that takes it.

use halma_text::{Language, say};
use maud::{Markup, html};

use super::form;
use super::visitor::Visitor;

/// The card that shows a new recovery code. It is empty unless the browser has just been given a code.
pub fn new_code_card(visitor: &mut Visitor) -> Markup {
    let language = visitor.frame.language;
    html! {
        @if let Some(code) = visitor.take_recovery_code() {
            section.card.recovery.centred {
                h2 { (language.text(&say!(site_save_recovery_code))) }
                p.code #recovery-code translate="no" { (code) }
                p.hint { (language.text(&say!(site_save_recovery_code_hint))) }
            }
        }
    }
}

pub fn link(language: Language, address: &str) -> Markup {
    html! { p.hint.centred { a href=(address) { (language.text(&say!(site_forgot_password))) } } }
}

pub fn fields(language: Language, name: &str) -> Markup {
    html! {
        (form::own_name(language, name))
        label for="recovery_code" { (language.text(&say!(site_recovery_code))) }
        input #recovery_code name="recovery_code" required aria-describedby="recovery-hint"
            autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false";
        p.hint #recovery-hint { (language.text(&say!(site_recovery_code_hint))) }
        (form::new_password(language, "new_password", say!(site_new_password)))
        (form::submit(language, "recover", say!(site_reset_password)))
    }
}
