//! Android's text dialog, share sheet, clipboard and browser.

use jni::{JValue, jni_sig, jni_str};

use super::activity::request;
use crate::platform::outside::{exchange::TextKind, mailbox::Ticket};

pub(in crate::platform) fn ask_text(
    ticket: Ticket,
    title: String,
    text: String,
    kind: TextKind,
    refusal: Option<String>,
) {
    request(ticket, |env, activity| {
        let (title, text) = (env.new_string(title)?, env.new_string(text)?);
        let refusal = env.new_string(refusal.unwrap_or_default())?;
        env.call_method(
            activity,
            jni_str!("askText"),
            jni_sig!("(ILjava/lang/String;Ljava/lang/String;ZLjava/lang/String;)V"),
            &[
                JValue::Int(ticket),
                JValue::Object(&title),
                JValue::Object(&text),
                JValue::Bool(kind != TextKind::Prose),
                JValue::Object(&refusal),
            ],
        )?
        .v()
    });
}

pub(in crate::platform) fn share(ticket: Ticket, text: String) {
    request(ticket, |env, activity| {
        let text = env.new_string(text)?;
        let arguments = [JValue::Int(ticket), JValue::Object(&text)];
        env.call_method(activity, jni_str!("share"), jni_sig!("(ILjava/lang/String;)V"), &arguments)?.v()
    });
}

pub(in crate::platform) fn share_file(ticket: Ticket, address: String, media_type: &str) {
    request(ticket, |env, activity| {
        let (address, media_type) = (env.new_string(address)?, env.new_string(media_type)?);
        env.call_method(
            activity,
            jni_str!("shareFile"),
            jni_sig!("(ILjava/lang/String;Ljava/lang/String;)V"),
            &[JValue::Int(ticket), JValue::Object(&address), JValue::Object(&media_type)],
        )?
        .v()
    });
}

pub(in crate::platform) fn copy(ticket: Ticket, text: String) {
    request(ticket, |env, activity| {
        let text = env.new_string(text)?;
        let arguments = [JValue::Int(ticket), JValue::Object(&text)];
        env.call_method(activity, jni_str!("copy"), jni_sig!("(ILjava/lang/String;)V"), &arguments)?.v()
    });
}

pub(in crate::platform) fn paste(ticket: Ticket) {
    request(ticket, |env, activity| {
        env.call_method(activity, jni_str!("paste"), jni_sig!("(I)V"), &[JValue::Int(ticket)])?.v()
    });
}

pub(in crate::platform) fn open_page(url: String) {
    blocking::unblock(move || webbrowser::open(&url)).detach();
}
