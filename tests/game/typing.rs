//! Editing a line of text with a real keyboard and a mouse.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
    text::EditableText,
};
use halma_rules::Seat;

use crate::{device::Device, evening::type_in};

fn typing(text: &str) -> Device {
    let mut device = Device::title();
    device.press("Halma");
    device.push("edit_seat/A type_name");
    type_in(&mut device, text);
    device
}

fn letter(text: &str) -> Key {
    Key::Character(text.into())
}

#[track_caller]
fn assert_typed(device: &mut Device, text: &str) {
    let world = device.app.world_mut();
    assert_eq!(world.query::<&EditableText>().single(world).unwrap().value().to_string(), text);
    assert!(device.look().read_out.iter().any(|words| words == text), "a screen reader has it too");
}

#[test]
fn keys_move_the_caret_and_select() {
    let mut device = typing("Ana Lee");
    device.keys(&[Key::Home, Key::ArrowRight, letter("n")]);
    assert_typed(&mut device, "Anna Lee");
    device.keys(&[Key::End, Key::ArrowLeft, Key::Delete, letter("o")]);
    assert_typed(&mut device, "Anna Leo");
    device.keys(&[Key::Shift, Key::Control, Key::ArrowLeft]);
    type_in(&mut device, "Bo");
    assert_typed(&mut device, "Anna Bo");
    device.keys(&[Key::Control, Key::Backspace]);
    assert_typed(&mut device, "Anna ");
    device.keys(&[Key::Control, letter("a")]);
    // All in one frame.
    device.keys(&[letter("C"), letter("y"), Key::Enter]);
    device.rest();
    device.push("close play");
    assert_eq!(device.record().notes.name(Seat::A), Some("Cy"));
}

#[test]
fn the_mouse_places_the_caret_and_selects() {
    let mut device = typing("da");
    let world = device.app.world_mut();
    let mut fields = world.query_filtered::<(&ComputedNode, &UiGlobalTransform), With<EditableText>>();
    let (node, place) = fields.single(world).unwrap();
    let (start, middle) = (place.translation - vec2(node.size().x / 2.0, 0.0), place.translation);
    device.click_at(start);
    type_in(&mut device, "A");
    assert_typed(&mut device, "Ada");
    device.mouse_button(ButtonState::Pressed);
    device.point_at(middle);
    device.mouse_button(ButtonState::Released);
    type_in(&mut device, "Bo");
    assert_typed(&mut device, "Bo");
}

#[test]
fn what_is_cut_is_pasted_at_the_caret_as_far_as_it_fits() {
    let mut device = typing(&format!("{}12345", "o".repeat(50)));
    device.keys(&[Key::Control, letter("a"), letter("x")]);
    assert_typed(&mut device, "");
    type_in(&mut device, "abcdefgh");
    device.keys(&[Key::Home]);
    device.keys(&[Key::Control, letter("v")]);
    device.await_words("o12abcdefgh");
}

#[test]
fn an_input_method_composes_at_the_caret() {
    let mut device = typing("AB");
    let window = Entity::PLACEHOLDER;
    let allows_input_method = |device: &mut Device| {
        let world = device.app.world_mut();
        world.query::<&Window>().single(world).unwrap().ime_enabled
    };
    assert!(allows_input_method(&mut device));
    device.keys(&[Key::ArrowLeft]);
    device.send(Ime::Preedit { window, value: "やま".into(), cursor: Some((6, 6)) });
    device.frames(2);
    device.assert_shows("AやまB");
    assert_typed(&mut device, "AB");
    device.send(Ime::Commit { window, value: "山".into() });
    device.frames(2);
    assert_typed(&mut device, "A山B");
    device.keys(&[Key::Escape]);
    assert!(!allows_input_method(&mut device));
}
