//! The native methods of `Game.java`.

use jni::{
    Env, NativeMethod,
    errors::Result,
    native_method,
    objects::{JClass, JString},
};

use crate::platform::outside::mailbox::{self, Given, Ticket, UnavailableError};

// Java finds them by their exported names.
const _: [NativeMethod; 5] = [
    native_method! { java_type = "games.halma.Game", static extern fn answer(ticket: jint, text: JString) },
    native_method! { java_type = "games.halma.Game", static extern fn fail(ticket: jint) },
    native_method! { java_type = "games.halma.Game", static extern fn open_file(address: JString) },
    native_method! { java_type = "games.halma.Game", static extern fn open_text(text: JString) },
    native_method! { java_type = "games.halma.Game", static extern fn follow(link: JString) },
];

fn answer(env: &mut Env, _: JClass, ticket: Ticket, text: JString) -> Result<()> {
    let text = (!text.is_null()).then(|| text.try_to_string(env)).transpose();
    mailbox::answer(ticket, text.map_err(|_| UnavailableError));
    Ok(())
}

fn fail(_: &mut Env, _: JClass, ticket: Ticket) -> Result<()> {
    mailbox::answer(ticket, Err(UnavailableError));
    Ok(())
}

fn open_file(env: &mut Env, _: JClass, address: JString) -> Result<()> {
    address.try_to_string(env).map(Given::File).map(mailbox::give)
}

fn open_text(env: &mut Env, _: JClass, text: JString) -> Result<()> {
    text.try_to_string(env).map(Given::Text).map(mailbox::give)
}

fn follow(env: &mut Env, _: JClass, link: JString) -> Result<()> {
    link.try_to_string(env).map(mailbox::follow)
}
