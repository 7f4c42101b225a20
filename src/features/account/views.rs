//! Who is signed in, and the code to confirm in the browser.

use bevy::prelude::*;
use halma_text::{Phrase, say};

use super::{
    sign_in::{BeginSignIn, SignIn},
    sign_out::SignOut,
};
use crate::{
    services::{
        api::encode,
        server::{OpenPage, Server},
    },
    ui::{
        Element, Icon, View,
        dialog::titled,
        element::{column, label, paragraph, row},
        role::Role,
        theme::{ACCENT, BODY, RADIUS, TITLE, WASH},
        widgets::{aside, button, loud, main_button},
    },
};

pub(super) fn account(view: &View) -> Option<Element> {
    let server = view.get::<Server>();
    let (words, buttons) = match &server.user {
        Some(user) => {
            // With the id, the page can tell if the browser is signed in as someone else.
            let query = user.id.as_ref().map(|id| format!("?{}", encode(&[("id", id)]))).unwrap_or_default();
            let page = OpenPage(format!("{}/account{query}", server.address.as_ref()?));
            let buttons = vec![
                button(Some(Icon::External), say!(account), page),
                button(Some(Icon::SignOut), say!(sign_out), SignOut),
            ];
            (
                paragraph(say!(signed_in_as, name = user.name.as_str()), BODY).bold().breaking_anywhere(),
                buttons,
            )
        }
        None => (
            paragraph(say!(sign_in_offer), BODY),
            vec![loud(button(Some(Icon::SignIn), say!(sign_in), BeginSignIn))],
        ),
    };
    let words =
        column(0.0).grow().style(|node| (node.flex_grow, node.flex_basis) = (100.0, px(220))).child(words);
    let buttons = buttons.into_iter().map(|button| button.padding(8.0, 0.0).stretch());
    let buttons = row(8.0).wrapping().stretch().style(|node| node.max_width = percent(100)).children(buttons);
    Some(row(10.0).wrapping().children([words, buttons]))
}

pub(super) fn sign_in(view: &View) -> Option<Element> {
    let (version, parts) = match view.get::<SignIn>() {
        SignIn::Idle => return None,
        SignIn::Asking(_) => ("asking", vec![aside(say!(asking_for_code))]),
        SignIn::Failed(error) => {
            let again = main_button(Icon::Rematch, say!(try_again), BeginSignIn);
            ("failed", vec![paragraph(error.phrase(), BODY).breaking_anywhere(), again])
        }
        SignIn::Waiting(pending, _) => {
            let code = label(Phrase::verbatim(&pending.code.user_code), TITLE).role(Role::Text).ink(ACCENT);
            let page = OpenPage(pending.code.verification_uri_complete.clone());
            let parts = vec![
                paragraph(say!(confirm_code), BODY),
                row(0.0).centred().padding(0.0, 12.0).fill(WASH, RADIUS).child(code),
                main_button(Icon::External, say!(open_page), page),
                aside(say!(on_another_device, address = pending.code.verification_uri.as_str()))
                    .breaking_anywhere(),
            ];
            ("code", parts)
        }
    };
    Some(titled(view, say!(sign_in), column(12.0).children(parts)).version(version))
}
