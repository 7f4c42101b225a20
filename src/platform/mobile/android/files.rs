//! Android's documents, whose addresses begin with `content:`.

use std::io;

use jni::{
    JValue, jni_sig, jni_str,
    objects::{JByteArray, JString},
};

use super::activity::{request, with_activity};
use crate::platform::outside::{
    exchange::OutgoingFile,
    mailbox::{self, Answer, Ticket},
};

pub(in crate::platform) fn choose_file(ticket: Ticket) {
    request(ticket, |env, activity| {
        env.call_method(activity, jni_str!("chooseFile"), jni_sig!("(I)V"), &[JValue::Int(ticket)])?.v()
    });
}

fn create_file(ticket: Ticket, name: &str, media_type: &str) {
    request(ticket, |env, activity| {
        let (name, media_type) = (env.new_string(name)?, env.new_string(media_type)?);
        let arguments = [JValue::Int(ticket), JValue::Object(&name), JValue::Object(&media_type)];
        env.call_method(
            activity,
            jni_str!("createFile"),
            jni_sig!("(ILjava/lang/String;Ljava/lang/String;)V"),
            &arguments,
        )?
        .v()
    });
}

/// Saves a file where the player chooses, and answers with its name. Java writes the file, also if this
/// process has ended behind the chooser.
pub(in crate::platform) async fn save_file(
    OutgoingFile { name, media_type, bytes, .. }: OutgoingFile,
) -> io::Result<Answer> {
    blocking::unblock(move || hold(&bytes)).await?;
    match mailbox::ask(|ticket| create_file(ticket, &name, media_type)).await {
        Ok(Some(address)) => {
            blocking::unblock(move || await_written().map(|()| Ok(Some(file_name(&address))))).await
        }
        other => Ok(other),
    }
}

fn hold(bytes: &[u8]) -> io::Result<()> {
    let held = with_activity(|env, activity| {
        let bytes = env.byte_array_from_slice(bytes)?;
        env.call_method(activity, jni_str!("holdFile"), jni_sig!("([B)V"), &[JValue::Object(&bytes)])?.v()
    });
    held.map_err(io::Error::other)
}

/// Puts a file where the share sheet can take it from, and returns its address. It may block.
pub(in crate::platform) fn offer_file(name: &str, bytes: &[u8]) -> io::Result<String> {
    let address = with_activity(|env, activity| {
        let (name, bytes) = (env.new_string(name)?, env.byte_array_from_slice(bytes)?);
        let address = env.call_method(
            activity,
            jni_str!("offerFile"),
            jni_sig!("(Ljava/lang/String;[B)Ljava/lang/String;"),
            &[JValue::Object(&name), JValue::Object(&bytes)],
        )?;
        env.cast_local::<JString>(address.l()?)?.try_to_string(env)
    });
    address.map_err(io::Error::other)
}

fn await_written() -> io::Result<()> {
    let written = with_activity(|env, activity| {
        env.call_method(activity, jni_str!("awaitWritten"), jni_sig!("()V"), &[])?.v()
    });
    written.map_err(io::Error::other)
}

pub(in crate::platform) fn read_start(address: &str, most_bytes: usize) -> io::Result<Vec<u8>> {
    let bytes = with_activity(|env, activity| {
        let address = env.new_string(address)?;
        let arguments = [JValue::Object(&address), JValue::Int(most_bytes.try_into().unwrap_or(i32::MAX))];
        let bytes =
            env.call_method(activity, jni_str!("readFile"), jni_sig!("(Ljava/lang/String;I)[B"), &arguments)?;
        let bytes = env.cast_local::<JByteArray>(bytes.l()?)?;
        env.convert_byte_array(bytes)
    });
    bytes.map_err(io::Error::other)
}

/// A file's name, or the last part of its address if its app tells no name.
pub(in crate::platform) fn file_name(address: &str) -> String {
    let name = with_activity(|env, activity| {
        let address = env.new_string(address)?;
        let name = env.call_method(
            activity,
            jni_str!("fileName"),
            jni_sig!("(Ljava/lang/String;)Ljava/lang/String;"),
            &[JValue::Object(&address)],
        )?;
        env.cast_local::<JString>(name.l()?)?.try_to_string(env)
    });
    name.unwrap_or_else(|_| address.rsplit('/').next().unwrap_or_default().to_owned())
}
