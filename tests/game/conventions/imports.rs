//! Works out which file of a crate names which other, in a `use` or anywhere else.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::sources::Sources;

type Path = Vec<String>;

/// For each file, the files that it imports from.
pub type Imports = BTreeMap<String, BTreeSet<String>>;

fn module_of(file: &str) -> Path {
    let parts = file.trim_end_matches(".rs").split('/');
    parts.filter(|part| !matches!(*part, "mod" | "lib" | "main")).map(str::to_owned).collect()
}

fn is_separator(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(a), TokenTree::Punct(b), ..] if a.as_char() == ':' && b.as_char() == ':')
}

/// Takes `a::b::{c, d::e}` from the front, and gives each path that it stands for.
fn take_paths(tokens: &mut &[TokenTree], mut path: Path) -> Vec<Path> {
    while let Some((first, rest)) = tokens.split_first() {
        *tokens = rest;
        match first {
            TokenTree::Ident(name) => path.push(name.to_string()),
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                let inner: Vec<_> = group.stream().into_iter().collect();
                let branches =
                    inner.split(|token| token.to_string() == ",").filter(|branch| !branch.is_empty());
                return branches.flat_map(|mut branch| take_paths(&mut branch, path.clone())).collect();
            }
            _ => break,
        }
        if !is_separator(tokens) {
            break;
        }
        *tokens = &tokens[2..];
    }
    vec![path]
}

/// Every path in the code of `module`, from the crate's root. One into another crate leads back to `module`.
fn paths_in(stream: TokenStream, module: &Path) -> Vec<Path> {
    let (all, mut found) = (stream.into_iter().collect::<Vec<_>>(), Vec::new());
    let mut tokens = &all[..];
    loop {
        tokens = match tokens {
            [] => return found,
            [TokenTree::Ident(keyword), name, TokenTree::Group(body), rest @ ..] if keyword == "mod" => {
                found.extend(paths_in(body.stream(), &[&module[..], &[name.to_string()]].concat()));
                rest
            }
            // `pub(in …)` names who may import, and imports nothing.
            [TokenTree::Ident(keyword), TokenTree::Group(_), rest @ ..] if keyword == "pub" => rest,
            [TokenTree::Group(group), rest @ ..] => {
                found.extend(paths_in(group.stream(), module));
                rest
            }
            [TokenTree::Ident(_), rest @ ..] if is_separator(rest) => {
                found.extend(
                    take_paths(&mut tokens, Path::new()).into_iter().map(|path| resolve(module, path)),
                );
                tokens
            }
            [_, rest @ ..] => rest,
        };
    }
}

fn resolve(module: &Path, path: Path) -> Path {
    path.into_iter().fold(module.clone(), |mut whole, part| {
        match part.as_str() {
            "crate" => whole.clear(),
            "super" => _ = whole.pop(),
            "self" => {}
            _ => whole.push(part),
        }
        whole
    })
}

pub fn of(sources: &Sources) -> Imports {
    let files: BTreeMap<Path, &String> = sources.keys().map(|file| (module_of(file), file)).collect();
    let file_of = |path: Path| (0..=path.len()).rev().find_map(|length| files.get(&path[..length]).copied());
    let imports = |(file, text): (&String, &String)| {
        let targets = paths_in(text.parse().unwrap(), &module_of(file)).into_iter().filter_map(file_of);
        (file.clone(), targets.filter(|&target| target != file).cloned().collect())
    };
    sources.iter().map(imports).collect()
}

/// Files that import each other in a circle, with the first of them again at the end.
pub fn circle(imports: &Imports) -> Option<Vec<&str>> {
    fn visit<'a>(
        imports: &'a Imports,
        trail: &mut Vec<&'a str>,
        done: &mut BTreeSet<&'a str>,
        file: &'a str,
    ) -> Option<Vec<&'a str>> {
        if let Some(start) = trail.iter().position(|&earlier| earlier == file) {
            return Some([&trail[start..], &[file]].concat());
        }
        if !done.insert(file) {
            return None;
        }
        trail.push(file);
        imports[file]
            .iter()
            .find_map(|next| visit(imports, trail, done, next))
            .or_else(|| trail.pop().and(None))
    }
    let mut done = BTreeSet::new();
    imports.keys().find_map(|file| visit(imports, &mut Vec::new(), &mut done, file))
}
