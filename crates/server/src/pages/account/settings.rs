//! The account page for its owner.

use halma_protocol::Entry;
use halma_text::{Argument, Phrase, say};
use maud::{Markup, html};

use super::action::Action;
use super::signed_out::recovery_address;
use crate::pages::fields::Fields;
use crate::pages::visitor::Visitor;
use crate::pages::words;
use crate::pages::{form, recovery};
use crate::store::accounts::Account;

pub fn cards(
    visitor: &Visitor,
    here: &str,
    account: &Account,
    standing: Option<Entry>,
    sent: &Fields<Action>,
) -> Markup {
    let language = visitor.frame.language;
    let hint = |message: Phrase| html! { p.hint { (language.text(&message)) } };
    let password = |id: &str| form::current_password(language, id, say!(site_your_password));
    // The form that was `sent` stays open, so that its refusal makes sense. Opening another closes it.
    let folded = |action: Action, summary: Phrase, fields: Markup| {
        // The hidden name tells a password manager whose password is meant.
        let fields =
            html! { input hidden name="name" value=(account.name) autocomplete="username"; (fields) };
        html! {
            details name="change" open[sent.action == action] {
                summary { (language.text(&summary)) }
                (form::guarded(visitor, here, fields))
            }
        }
    };
    let has_code = account.recovery_hash.is_some();
    html! {
        (overview(visitor, here, account, standing))
        (folded(Action::Rename, say!(site_change_your_name), html! {
            (form::new_name(language, "new_name", say!(site_new_name), &sent.new_name))
            (password("rename-password"))
            (form::submit(language, "rename", say!(site_change_name)))
        }))
        (folded(Action::ChangePassword, say!(site_change_your_password), html! {
            (hint(say!(site_change_password_hint)))
            (form::current_password(language, "current-password", say!(site_current_password)))
            (form::new_password(language, "new_password", say!(site_new_password)))
            (form::submit(language, "change-password", say!(site_change_password)))
            (recovery::link(language, &recovery_address(here)))
        }))
        (folded(Action::RenewRecoveryCode, say!(site_get_recovery_code, has_code), html! {
            (hint(say!(site_get_recovery_code_hint, has_code)))
            (password("recovery-password"))
            (form::submit(language, "renew-recovery-code", say!(site_make_recovery_code)))
        }))
        (folded(Action::Delete, say!(site_delete_your_account), html! {
            (hint(say!(site_delete_hint)))
            (form::current_password(language, "password", say!(site_password)))
            button.danger name="action" value="delete" { (language.text(&say!(site_delete_account))) }
        }))
    }
}

fn overview(visitor: &Visitor, here: &str, account: &Account, standing: Option<Entry>) -> Markup {
    let language = visitor.frame.language;
    let standing = standing.map_or(say!(site_no_wins), |Entry { rank, points, wins, .. }| {
        let points = say!(points, points = Argument::Amount(points));
        say!(site_standing, rank = Argument::Amount(rank), points, wins = words::wins(wins))
    });
    let sign_out = html! {
        button.quiet name="action" value="sign-out" { (language.text(&say!(site_sign_out))) }
        button.quiet name="action" value="sign-out-everywhere" {
            (language.text(&say!(site_sign_out_everywhere)))
        }
        p.hint.centred { (language.text(&say!(site_sign_out_hint))) }
    };
    html! {
        div.card {
            h2.name.centred { (account.name) }
            p.hint.centred { (language.text(&standing)) }
            (form::guarded(visitor, here, sign_out))
        }
    }
}
