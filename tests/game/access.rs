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

/// The nodes in the order in which a screen reader goes through them.
fn in_order(device: &mut Device) -> Vec<(Entity, Node)> {
    let root =
        [Role::Dialog, Role::Group].into_iter().flat_map(|role| nodes(device, role)).collect::<Vec<_>>();
    let world = device.app.world();
    let (root, _) = root.into_iter().find(|&(entity, _)| world.get::<ChildOf>(entity).is_none()).unwrap();
    let (mut all, mut waiting) = (Vec::new(), vec![root]);
    while let Some(entity) = waiting.pop() {
        all.push((entity, world.get::<AccessibilityNode>(entity).unwrap().0.clone()));
        waiting.extend(world.get::<Children>(entity).into_iter().flat_map(|children| children.iter().rev()));
    }
    all
}

#[track_caller]
pub fn ask(device: &mut Device, action: Action, role: Role, name: &str) {
    let is_named = |label: &str| label == name || label.starts_with(&format!("{name},"));
    let found = nodes(device, role).into_iter().find(|(_, node)| is_named(node.label().unwrap_or_default()));
    let (entity, node) = found.unwrap();
    assert!(node.supports_action(action));
    let (target_tree, target_node) = (TreeId::ROOT, NodeId(entity.to_bits()));
    let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
    device.app.world_mut().write_message(ActionRequest(request));
    device.frames(1);
    device.rest();
}

fn focused(device: &mut Device) -> Node {
    let focused = device.app.world().resource::<InputFocus>().get().unwrap();
    device.app.world().get::<AccessibilityNode>(focused).unwrap().0.clone()
}

#[test]
fn every_control_has_its_role_and_its_label_and_a_screen_reader_can_work_it() {
    let mut device = with_screen_reader(Device::title());
    for (action, role, name) in [
        (Action::Click, Role::Button, "Chinese Checkers"),
        (Action::Click, Role::RadioButton, "Board: 3 players"),
        (Action::Click, Role::Button, "Play"),
        (Action::Click, Role::Button, "Menu"),
        (Action::Click, Role::Button, "Settings"),
        (Action::Decrement, Role::Slider, "Sounds"),
        (Action::Click, Role::Switch, "Coordinates"),
    ] {
        let all = in_order(&mut device);
        assert_eq!(
            all[0].1.label(),
            all.iter().find(|(_, node)| node.role() == Role::Heading).unwrap().1.label()
        );
        for shown in device.look().buttons.iter().filter(|button| button.reachable && !button.id.is_empty()) {
            let is_it =
                |node: &Node| node.label() == Some(&shown.label) && node.supports_action(Action::Focus);
            assert!(all.iter().any(|(_, node)| is_it(node)), "{shown:?} has no node");
        }
        ask(&mut device, action, role, name);
    }
    assert_eq!((device.board().coordinates, device.pieces().len()), (121, 30));
    device.assert_shows("Sounds: 75%");
    let switch = focused(&mut device);
    assert_eq!((switch.label(), switch.toggled()), (Some("Coordinates"), Some(true.into())));
}

#[test]
fn the_pieces_that_can_move_come_first_then_the_destinations_and_every_cell_is_named() {
    let mut device =
        with_screen_reader(Device::position("halma8", "human,human", "B7/8/8/8/5A2/8/3A4/2A5 A 1"));
    ask(&mut device, Action::Click, Role::Button, "c1");
    let all = in_order(&mut device);
    let cells: Vec<_> = all[all.len() - 64..].iter().map(|(_, node)| node.label().unwrap()).collect();
    assert_eq!(cells[0], "c1, your piece, at best 8 forward");
    assert!(cells[1..3].iter().all(|name| name.contains("your piece")));
    assert_eq!(cells[3..5], ["g5, 2 hops, 8 forward", "e3, 1 hop, 4 forward"]);
    assert!(["a8, Amber piece", "h8, empty, in the target"].iter().all(|name| cells.contains(name)));
    let bounds = focused(&mut device).bounds().unwrap();
    let middle = vec2((bounds.x0 + bounds.x1) as f32, (bounds.y0 + bounds.y1) as f32) / 2.0;
    assert!(middle.distance(device.cell("g5")) < 1.0);

    ask(&mut device, Action::Focus, Role::Button, "h1");
    assert_eq!(focused(&mut device).label(), Some("h1, empty"));
    ask(&mut device, Action::Click, Role::Button, "a8");
    assert_eq!(device.turns(), 0);
    ask(&mut device, Action::Click, Role::Button, "e3");
    assert_eq!(latest_news(&mut device), "Blue moved c1 to e3. Amber to move.");
}

#[test]
fn the_focus_follows_the_keyboards_cursor_and_the_moves_and_the_board_are_announced() {
    let mut device =
        with_screen_reader(Device::position("halma8", "human,human", "B7/8/8/8/5A2/8/3A4/2A5 A 1"));
    device.keys(&[Key::Tab]);
    assert_eq!(focused(&mut device).label(), Some("c1, your piece, at best 8 forward"));
    device.keys(&[Key::Enter]);
    assert_eq!(focused(&mut device).label(), Some("g5, 2 hops, 8 forward"));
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
