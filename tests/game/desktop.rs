//! The desktop's habits: the window's size, full screen, monitors, and what is said after a failure.

use std::{env, fs, path::Path, process::Command, thread, time::Duration};

use bevy::{
    input::keyboard::Key,
    prelude::*,
    tasks::AsyncComputeTaskPool,
    window::{Monitor, OnMonitor, WindowMode},
};
use halma::{GameOptions, Launch, desktop};

use crate::{device::Device, samples::folder_with};

const FIXTURE: &str = include_str!("../fixtures/v1/window.ron");

fn on_desktop(mut device: Device) -> Device {
    desktop::remember_window_size(&mut device.app);
    device.frames(4);
    device
}

fn with_file(text: &str) -> Device {
    on_desktop(Device::open(folder_with(&[("window.ron", text)]), &GameOptions::default()))
}

fn window(device: &mut Device) -> (Entity, Window) {
    let world = device.app.world_mut();
    let (entity, window) = world.query::<(Entity, &Window)>().single(world).expect("the window is open");
    (entity, window.clone())
}

fn size_after_restart(mut device: Device) -> Vec2 {
    device.rest();
    window(&mut on_desktop(device.restart())).1.size()
}

fn plug_in(device: &mut Device, physical_width: u32, physical_height: u32) -> Entity {
    let monitor = Monitor {
        name: None,
        physical_width,
        physical_height,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    let monitor = device.app.world_mut().spawn(monitor).id();
    device.frames(1);
    monitor
}

#[test]
fn version_1_of_the_windows_size_opens_and_is_what_a_resize_writes() {
    assert_eq!(window(&mut with_file(FIXTURE)).1.size(), vec2(900.0, 640.0));
    let mut device = on_desktop(Device::title());
    device.resize(900.0, 640.0);
    device.rest();
    assert_eq!(fs::read_to_string(device.folder().path().join("data/window.ron")).unwrap(), FIXTURE);
}

#[test]
fn a_maximised_window_opens_maximised() {
    let (_, mut window) = window(&mut with_file(&FIXTURE.replace("false", "true")));
    assert_eq!(window.internal.take_maximize_request(), Some(true));
}

#[test]
fn a_size_of_nothing_is_neither_remembered_nor_believed() {
    let mut device = with_file(FIXTURE);
    device.resize(0.0, 0.0);
    assert_eq!(size_after_restart(device), vec2(900.0, 640.0));
    let mut device = with_file(&FIXTURE.replace("900", "0"));
    device.rest();
    device.assert_shows("The note of the window’s size is damaged");
}

#[test]
fn f11_fills_the_screen_and_gives_it_back_and_that_size_is_not_remembered() {
    let mut device = with_file(FIXTURE);
    device.keys(&[Key::F11]);
    assert_eq!(window(&mut device).1.mode, WindowMode::BorderlessFullscreen(MonitorSelection::Current));
    device.resize(1000.0, 700.0);
    device.rest();
    device.keys(&[Key::F11]);
    assert_eq!(window(&mut device).1.mode, WindowMode::Windowed);
    device.keys(&[Key::Character("?".into())]);
    device.rest();
    device.assert_shows("F11");
    assert_eq!(size_after_restart(device), vec2(900.0, 640.0));
}

#[test]
fn a_window_shrinks_only_if_its_monitor_is_too_small() {
    for (height, fitted) in [(640, 640.0), (600, 510.0)] {
        let mut device = with_file(FIXTURE);
        plug_in(&mut device, 1200, height);
        assert_eq!(window(&mut device).1.size(), vec2(900.0, fitted));
    }
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut device = Device::title();
    let (monitor, (entity, _)) = (plug_in(&mut device, 1920, 1080), window(&mut device));
    device.app.world_mut().entity_mut(entity).insert(OnMonitor(monitor));
    device.frames(1);
    device.app.world_mut().despawn(monitor);
    device.frames(2);
    assert_eq!((window(&mut device).0, device.app.should_exit()), (entity, None));
}

/// Runs a command, and returns its status and its standard error.
fn outcome(command: &mut Command) -> (Option<i32>, String) {
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

/// The panic hook belongs to a whole process, so the test runs itself again in one.
#[test]
fn a_crash_leaves_a_log_and_says_where() {
    const FOLDER: &str = "HALMA_TEST_CRASH_IN";
    if let Some(folder) = env::var_os(FOLDER) {
        let _table = Device::title();
        let launch = Launch { data_dir: Some(folder.into()), ..Default::default() };
        desktop::watch_for_crashes(&launch);
        _ = thread::spawn(|| panic!("the sound broke")).join();
        let _task = AsyncComputeTaskPool::get().spawn::<()>(async { panic!("the search broke") });
        return thread::sleep(Duration::from_secs(60));
    }
    let crash_in = |folder: &Path| {
        let test = ["--exact", "desktop::a_crash_leaves_a_log_and_says_where", "--nocapture"];
        outcome(Command::new(env::current_exe().unwrap()).args(test).env(FOLDER, folder))
    };
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("crash.log");
    fs::write(&log, "an old crash").unwrap();
    let (status, said) = crash_in(folder.path());
    assert!(status == Some(101) && said.contains("the game has stopped"), "{said}");
    assert!(said.contains(&format!("The details are in {}", log.display())), "{said}");
    let text = fs::read_to_string(&log).unwrap();
    assert!(text.starts_with(concat!("halma ", env!("CARGO_PKG_VERSION"))), "{text}");
    assert!(text.contains("the sound broke") && text.contains("the search broke"), "{text}");

    let (status, said) = crash_in(&log.join("below a file"));
    assert!(status == Some(101) && said.contains("could not be saved"), "{said}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_display_that_does_not_answer_gets_a_plain_message() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Command::new(env!("CARGO_BIN_EXE_halma"));
    game.arg("--data-dir").arg(folder.path()).env("WAYLAND_DISPLAY", folder.path().join("nobody"));
    assert!(outcome(game.env("LANGUAGE", "de_AT")).1.contains("kein Fenster"));
    let (status, said) = outcome(game.env("LANGUAGE", "en"));
    assert!(status == Some(101) && said.contains("could not open a window"), "{said}");
    assert!(!said.contains("panicked"), "{said}");
}
