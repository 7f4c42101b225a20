//! The code to confirm in the browser.

use crate::{
    online::{Command, SignIn},
    ui::{
        Action,
        element::{Element, column, label, paragraph, row},
        icon::Icon,
        theme::{GOLD, RADIUS, WELL},
        widgets::{aside, main_button},
    },
};

/// With a key that differs for each stage.
pub(super) fn body(sign_in: &SignIn) -> (&'static str, Element) {
    let (key, parts) = match sign_in {
        SignIn::Idle | SignIn::Asking(_) => {
            ("asking for a code", vec![aside("Asking the leaderboard for a code…")])
        }
        SignIn::Failed(reason) => {
            let again = main_button(Icon::Rematch, "Try again", Action::Online(Command::SignIn));
            ("sign-in failed", vec![paragraph(reason, 15.0).breaking_anywhere(), again])
        }
        SignIn::Waiting(code, _) => (
            "sign-in code",
            vec![
                paragraph("Sign in or make an account in your browser, and confirm this code there.", 15.0),
                row(0.0)
                    .centred()
                    .padding(0.0, 12.0)
                    .fill(WELL, RADIUS)
                    .child(label(&code.user_code, 34.0).bold().ink(GOLD)),
                main_button(Icon::External, "Open the page", Action::Online(Command::OpenSignInPage)),
                aside(format!("On another device, go to {}", code.verification_uri)).breaking_anywhere(),
            ],
        ),
    };
    (key, column(12.0).children(parts))
}
