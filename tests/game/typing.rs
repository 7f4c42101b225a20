//! Editing a line of text with a real keyboard and a mouse.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
    text::EditableText,
};
use halma_rules::Seat;

use crate::{evening::type_in, table::Table};

fn typing(text: &str) -> Table {
    let mut table = Table::title();
    table.press("Halma");
    table.push("edit_seat/A type_name");
    type_in(&mut table, text);
    table
}

fn letter(text: &str) -> Key {
    Key::Character(text.into())
}

#[track_caller]
fn assert_typed(table: &mut Table, text: &str) {
    let world = table.app.world_mut();
    assert_eq!(world.query::<&EditableText>().single(world).unwrap().value().to_string(), text);
    assert!(table.look().read_out.iter().any(|words| words == text), "a screen reader has it too");
}

#[test]
fn keys_move_the_caret_and_select() {
    let mut table = typing("Ana Lee");
    table.keys(&[Key::Home, Key::ArrowRight, letter("n")]);
    assert_typed(&mut table, "Anna Lee");
    table.keys(&[Key::End, Key::ArrowLeft, Key::Delete, letter("o")]);
    assert_typed(&mut table, "Anna Leo");
    table.keys(&[Key::Shift, Key::Control, Key::ArrowLeft]);
    type_in(&mut table, "Bo");
    assert_typed(&mut table, "Anna Bo");
    table.keys(&[Key::Control, Key::Backspace]);
    assert_typed(&mut table, "Anna ");
    table.keys(&[Key::Control, letter("a")]);
    // All in one frame.
    table.keys(&[letter("C"), letter("y"), Key::Enter]);
    table.rest();
    table.push("close play");
    assert_eq!(table.record().notes.name(Seat::A), Some("Cy"));
}

#[test]
fn the_mouse_places_the_caret_and_selects() {
    let mut table = typing("da");
    let world = table.app.world_mut();
    let mut fields = world.query_filtered::<(&ComputedNode, &UiGlobalTransform), With<EditableText>>();
    let (node, place) = fields.single(world).unwrap();
    let (start, middle) = (place.translation - vec2(node.size().x / 2.0, 0.0), place.translation);
    table.click_at(start);
    type_in(&mut table, "A");
    assert_typed(&mut table, "Ada");
    table.mouse_button(ButtonState::Pressed);
    table.point_at(middle);
    table.mouse_button(ButtonState::Released);
    type_in(&mut table, "Bo");
    assert_typed(&mut table, "Bo");
}

#[test]
fn what_is_cut_is_pasted_at_the_caret_as_far_as_it_fits() {
    let mut table = typing(&format!("{}12345", "o".repeat(50)));
    table.keys(&[Key::Control, letter("a"), letter("x")]);
    assert_typed(&mut table, "");
    type_in(&mut table, "abcdefgh");
    table.keys(&[Key::Home]);
    table.keys(&[Key::Control, letter("v")]);
    table.await_words("o12abcdefgh");
}

#[test]
fn an_input_method_composes_at_the_caret() {
    let mut table = typing("AB");
    let window = Entity::PLACEHOLDER;
    let allows_input_method = |table: &mut Table| {
        let world = table.app.world_mut();
        world.query::<&Window>().single(world).unwrap().ime_enabled
    };
    assert!(allows_input_method(&mut table));
    table.keys(&[Key::ArrowLeft]);
    table.send(Ime::Preedit { window, value: "やま".into(), cursor: Some((6, 6)) });
    table.frames(2);
    table.assert_shows("AやまB");
    assert_typed(&mut table, "AB");
    table.send(Ime::Commit { window, value: "山".into() });
    table.frames(2);
    assert_typed(&mut table, "A山B");
    table.keys(&[Key::Escape]);
    assert!(!allows_input_method(&mut table));
}
