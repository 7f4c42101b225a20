//! Turns a panic into a log, and a plain message that says where the log is.

use std::{
    backtrace::Backtrace,
    env::consts::{ARCH, OS},
    fs::{self, File},
    io::{self, Write},
    panic::{self, PanicHookInfo},
    path::{Path, PathBuf},
    process,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::{error_handler::RenderErrorHandler, renderer::RenderAdapterInfo},
};
use halma_text::{Phrase, say};

use super::message_box;
use crate::platform::language::shown_language;

const LOG: &str = "crash.log";
/// The number of frames after which the window has been drawn in.
const FRAMES_TO_START: u32 = 3;
/// The exit status after a task's panic, which is that of a panic on the main thread.
const STATUS: i32 = 101;

static HAS_STARTED: AtomicBool = AtomicBool::new(false);
static GRAPHICS: OnceLock<String> = OnceLock::new();

pub(crate) fn plugin(app: &mut App) {
    // Bevy would close the window without a word.
    app.insert_resource(RenderErrorHandler(|error, _, _| panic!("the renderer failed: {error:?}")));
    app.add_systems(Startup, |adapter: Res<RenderAdapterInfo>| _ = GRAPHICS.set(format!("{:?}", *adapter.0)));
    app.add_systems(Last, |frames: Res<FrameCount>| {
        HAS_STARTED.fetch_or(frames.0 >= FRAMES_TO_START, Ordering::Relaxed);
    });
}

/// From now on, a panic is written to a log in `folder`.
pub(crate) fn watch(folder: PathBuf) {
    let log = std::path::absolute(&folder).unwrap_or(folder).join(LOG);
    let (has_logged, has_told) = (AtomicBool::new(false), AtomicBool::new(false));
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let thread = thread::current();
        let thread = thread.name().unwrap_or("unnamed");
        let written = write(&log, &report(panic, thread), has_logged.swap(true, Ordering::Relaxed));
        let cause = start_up_cause(panic);
        if cause.is_none() || written.is_err() {
            print(panic);
        }
        // The game plays on without a library's thread, such as the sound's, but would wait for a task for ever.
        let is_task = thread.contains("Task Pool");
        if (thread == "main" || is_task) && !has_told.swap(true, Ordering::Relaxed) {
            let (place, language) = (log.display().to_string(), shown_language());
            let details = match written {
                Ok(()) => say!(desktop_log_kept, place),
                Err(_) => say!(desktop_log_not_kept, place, why = say!(file_not_written)),
            };
            let words = [cause.unwrap_or(say!(app_crash)), details].map(|part| language.text(&part));
            message_box::tell(&words.join("\n\n"), language);
            if is_task {
                process::exit(STATUS);
            }
        }
    }));
}

/// The likely cause of a panic during start-up. Bevy reports a missing driver or display only by panicking,
/// so the place of the panic tells them apart.
fn start_up_cause(panic: &PanicHookInfo) -> Option<Phrase> {
    let file = panic.location().filter(|_| !HAS_STARTED.load(Ordering::Relaxed))?.file();
    let is_in = |library| file.split(['/', '\\']).any(|folder| folder.starts_with(library));
    if is_in("bevy_render") || is_in("wgpu") {
        let needs = match OS {
            "windows" => say!(desktop_graphics_of_windows),
            "macos" => Phrase::verbatim("Metal"),
            _ => Phrase::verbatim("Vulkan"),
        };
        Some(say!(desktop_no_graphics, needs))
    } else {
        (is_in("bevy_winit") || is_in("winit")).then_some(say!(desktop_no_window))
    }
}

fn report(panic: &PanicHookInfo, thread: &str) -> String {
    format!(
        "halma {} on {OS} {ARCH}, {}\nGraphics: {}\nThread '{thread}' {panic}\n{}\n",
        env!("CARGO_PKG_VERSION"),
        chrono::Utc::now(),
        GRAPHICS.get().map_or("none yet", String::as_str),
        Backtrace::force_capture(),
    )
}

/// Writes a report to the log. That holds the panics of one run, so it never grows.
fn write(log: &Path, report: &str, follows_another: bool) -> io::Result<()> {
    log.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = if follows_another { File::options().append(true).open(log) } else { File::create(log) }?;
    file.write_all(report.as_bytes())
}
