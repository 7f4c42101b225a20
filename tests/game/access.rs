//! Screen readers, reduced motion, coordinates and a turned board.

use accesskit::{Action, Node, NodeId, Role, TreeId};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    input::keyboard::Key,
    input_focus::InputFocus,
    prelude::*,
};

use crate::{
    device::Device,
    navigation::{linked_summary, lost_game},
};

pub fn with_screen_reader(mut device: Device) -> Device {
    device.app.world().resource::<AccessibilityRequested>().set(true);
    device.frames(2);
    device
}

fn nodes(device: &mut Device, role: Role) -> Vec<(Entity, Node)> {
    let world = device.app.world_mut();
    let mut query = world.query::<(Entity, &AccessibilityNode)>();
    query
        .iter(world)
        .filter(|(_, node)| node.role() == role)
        .map(|(entity, node)| (entity, node.0.clone()))
        .collect()
}

pub fn latest_news(device: &mut Device) -> String {
    let (_, region) = &nodes(device, Role::Status)[0];
    assert_eq!(region.value(), region.label(), "macOS speaks the value");
    region.label().unwrap_or_default().to_owned()
}

#[test]
fn every_button_has_a_name_and_a_screen_reader_can_press_it() {
    let mut device = with_screen_reader(Device::title());
    for name in ["Chinese Checkers", "Play", "Menu", "Settings", "Coordinates"] {
        let buttons = nodes(&mut device, Role::Button);
        let is_named = |label: &str| buttons.iter().any(|(_, node)| node.label().unwrap().starts_with(label));
        for shown in device.look().buttons.iter().filter(|button| button.reachable) {
            assert!(
                is_named(&shown.label) || ["Sounds", "Music"].contains(&shown.label.as_str()),
                "{shown:?} has no name"
            );
        }
        let named = buttons.iter().filter(|(_, node)| node.label().unwrap().starts_with(name));
        let (entity, _) = named.min_by_key(|(_, node)| node.label().unwrap().len()).unwrap();
        let request = accesskit::ActionRequest {
            action: Action::Click,
            target_tree: TreeId::ROOT,
            target_node: NodeId(entity.to_bits()),
            data: None,
        };
        device.app.world_mut().write_message(ActionRequest(request));
        device.rest();
        device.frames(5);
    }
    device.rest();
    assert_eq!(device.board().coordinates, 121);
    let focused = device.app.world().resource::<InputFocus>().get().unwrap();
    let switch = device.app.world().get::<AccessibilityNode>(focused).unwrap();
    assert_eq!((switch.label(), switch.toggled()), (Some("Coordinates"), Some(true.into())));
}

#[test]
fn the_cursor_the_moves_and_the_board_are_announced() {
    let mut device =
        with_screen_reader(Device::position("halma8", "human,human", "B7/8/8/8/5A2/8/3A4/2A5 A 1"));
    device.keys(&[Key::Tab]);
    assert_eq!(latest_news(&mut device), "Blue piece on c1, at best 8 forward. 3 of 3.");
    device.keys(&[Key::Enter]);
    assert_eq!(latest_news(&mut device), "To g5, 2 hops, 8 forward. 1 of 2.");
    device.keys(&[Key::Character("b".into())]);
    assert!(latest_news(&mut device).starts_with("Round 1. Blue: "));
    device.click("g5");
    assert_eq!(latest_news(&mut device), "Blue moved c1 to e3 to g5. Amber to move.");
}

#[test]
fn with_reduced_motion_a_hopping_piece_never_leaves_the_wood() {
    let mut device = Device::position("halma8", "human,human", "B7/8/8/8/5A2/8/3A4/2A5 A 1");
    device.press_all(&["Menu", "Settings", "Reduced motion", "Close"]);
    device.click("c1 g5");
    while !device.board().settled {
        device.frames(1);
        assert_eq!(device.board().airborne, 0);
    }
    device.assert_marbles_match_game();
}

#[test]
fn a_turned_board_has_your_camp_nearest_and_still_plays() {
    let boards = [
        ("halma8", "easy,human", "h8", "a1"),
        ("halma16x4", "easy,human,easy,easy", "a16", "a1"),
        ("star3", "easy,easy,human", "e13", "q1"),
    ];
    for (variant, seats, your_corner, nearest_corner) in boards {
        let mut device = Device::game(variant, seats);
        let nearest = device.cell(nearest_corner);
        device.press_all(&["Menu", "Settings", "Turn my corner towards me", "Close"]);
        device.rest();
        let yours = device.cell(your_corner);
        assert!(yours.distance(nearest) < 0.5, "{variant}: {yours} is not {nearest}");
        device.play_a_good_move();
        device.assert_marbles_match_game();
    }
}

#[test]
fn a_summary_is_read_out_once_it_is_known_and_so_is_a_retried_move() {
    let mut device = with_screen_reader(Device::with_record(lost_game()));
    device.rest();
    device.push("review");
    device.await_news("the analysis", |screen| {
        let is_analysing = screen.texts.iter().any(|text| text.contains("Analysing"));
        assert!(!is_analysing || !screen.read_out.contains(&"0.0".to_owned()));
        !is_analysing
    });
    let (news, texts) = (latest_news(&mut device), device.look().read_out);
    let opening = &texts[texts.iter().position(|text| text == "Opening").unwrap() + 1];
    assert!(news.contains(&format!("Moves that Pink lost. Opening: {opening}. Middle: ")), "{news}");
    assert!(news.contains("cost most") && !news.contains(".."), "{news}");

    device.push("retry_mistakes");
    device.wait_for_turn();
    let played = lost_game().game.turns()[device.turns()].mv;
    device.click_move(played);
    assert!(latest_news(&mut device).starts_with("You moved "));
}

#[test]
fn show_me_in_somebody_elses_game_calls_nobody_you() {
    let mut device = with_screen_reader(linked_summary());
    device.push("close mistake show_me");
    while !latest_news(&mut device).contains(" moved ") {
        device.frames(1);
    }
    assert!(latest_news(&mut device).contains("Pink moved "));
}
