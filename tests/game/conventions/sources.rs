//! Reads the source files that the other tests check.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// The text of each file, by its path from the folder, with `/` between the parts.
pub type Sources = BTreeMap<String, String>;

/// Reads the files below a folder of the workspace that have one of the endings.
pub fn read(folder: &str, endings: &[&str]) -> Sources {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut sources, mut waiting) = (Sources::new(), Vec::<PathBuf>::from([root.clone()]));
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if endings.iter().any(|&ending| path.extension().is_some_and(|own| own == ending)) {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            sources.insert(name, fs::read_to_string(path).unwrap());
        }
    }
    assert!(!sources.is_empty(), "{folder} has no such files");
    sources
}
