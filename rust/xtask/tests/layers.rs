//! Within each crate, the top-level modules never import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// For each top-level module, the others that it names.
type Imports = BTreeMap<String, BTreeSet<String>>;

#[test]
fn no_crate_has_an_import_cycle() {
    let (mut cycles, mut modules) = (Vec::new(), 0);
    for entry in fs::read_dir("..").unwrap().map(Result::unwrap) {
        let (name, source) = (entry.file_name().into_string().unwrap(), entry.path().join("src"));
        if source.is_dir() {
            let imports = imports(&read_sources(&source));
            modules += imports.len();
            cycles.extend(cycle(&imports).map(|cycle| format!("rust/{name}: {cycle}")));
        }
    }
    assert!(modules > 50, "only {modules} modules were found");
    assert!(cycles.is_empty(), "modules import each other in a circle:\n{}", cycles.join("\n"));
}

#[test]
fn every_way_to_name_a_module_closes_a_cycle() {
    let cycle_with = |file: &str, code: &str| {
        let root = "pub use a::{inner::Deep, Old as New};";
        let files = [("lib.rs", root), ("a.rs", "use crate::b::B;"), ("c.rs", ""), (file, code)];
        cycle(&imports(&files.map(|(file, code)| (file.to_owned(), code.to_owned()))))
    };
    for (file, code) in [
        ("b.rs", "fn f() { crate::a::g() }"),
        ("b.rs", "use crate::{c::{x, y}, a::z};"),
        ("b.rs", "use crate::Deep;"),
        ("b.rs", "use crate::{c, New};"),
        ("b/mod.rs", "use super::a;"),
        ("b/part.rs", "use super::super::a;"),
    ] {
        assert_eq!(cycle_with(file, code).as_deref(), Some("a -> b -> a"), "{code}");
    }
    for code in ["// crate::a", "use crate::c::{x, a};", "use super::a;", "use crate::b::a;"] {
        assert_eq!(cycle_with("b/part.rs", code), None, "{code}");
    }
}

/// Each file's path below `folder`, and its code.
fn read_sources(folder: &Path) -> Vec<(String, String)> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |path: &Path| {
        let name = path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
        (name, fs::read_to_string(path).unwrap())
    };
    paths.filter(|path| path.extension() == Some("rs".as_ref())).map(|path| read(&path)).collect()
}

fn imports(files: &[(String, String)]) -> Imports {
    let module_of = |file: &str| file.split(['/', '.']).next().unwrap().to_owned();
    let (roots, files): (Vec<_>, Vec<_>) =
        files.iter().partition(|(file, _)| file == "lib.rs" || file == "main.rs");
    // The module behind each name that can follow `crate::`.
    let mut owners: BTreeMap<_, _> =
        files.iter().map(|(file, _)| (module_of(file), module_of(file))).collect();
    for (_, code) in roots {
        for statement in tokens(code).split(|token| *token == ";") {
            let mut path = statement.iter().skip_while(|token| **token != "use").skip(1);
            let first = path.find(|token| !["crate", "self", ":"].contains(token));
            if let Some(module) = first.and_then(|name| owners.get(*name)).cloned() {
                for name in path.filter(|token| token.starts_with(is_in_word)) {
                    owners.entry((*name).to_owned()).or_insert_with(|| module.clone());
                }
            }
        }
    }
    let mut imports = Imports::new();
    for (file, code) in files {
        let (module, depth) =
            (module_of(file), file.trim_end_matches("/mod.rs").split('/').count());
        let named = names_from_root(&tokens(code), depth);
        let others = named.iter().filter_map(|name| owners.get(*name)).filter(|m| **m != module);
        imports.entry(module.clone()).or_default().extend(others.cloned());
    }
    imports
}

/// The first name of each path that starts at the root, for a module `depth` levels below it.
fn names_from_root<'a>(tokens: &[&'a str], depth: usize) -> Vec<&'a str> {
    let (mut names, starts) =
        (Vec::new(), [vec!["crate", ":", ":"], ["super", ":", ":"].repeat(depth)]);
    for at in 0..tokens.len() {
        match starts.iter().find_map(|start| tokens[at..].strip_prefix(start.as_slice())) {
            Some(group @ ["{", ..]) => {
                let mut braces = 0;
                for pair in group.windows(2) {
                    braces += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
                    match (braces, pair[0]) {
                        (0, _) => break,
                        (1, "{" | ",") => names.push(pair[1]),
                        _ => {}
                    }
                }
            }
            Some([name, ..]) => names.push(name),
            _ => {}
        }
    }
    names
}

/// Words and single signs, without the lines that are comments.
fn tokens(code: &str) -> Vec<&str> {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let pieces = lines.flat_map(|line| line.split_inclusive(|letter| !is_in_word(letter)));
    let split = pieces.flat_map(|piece| {
        <[&str; 2]>::from(piece.split_at(piece.trim_end_matches(|c| !is_in_word(c)).len()))
    });
    split.filter(|token| !token.trim().is_empty()).collect()
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The shortest one, as "a -> b -> a".
fn cycle(imports: &Imports) -> Option<String> {
    let mut paths: Vec<Vec<&str>> = imports.keys().map(|module| vec![module.as_str()]).collect();
    let mut reached = BTreeSet::new();
    while !paths.is_empty() {
        for path in std::mem::take(&mut paths) {
            for next in &imports[*path.last().unwrap()] {
                let longer = [path.as_slice(), &[next.as_str()]].concat();
                if next == path[0] {
                    return Some(longer.join(" -> "));
                }
                if reached.insert((path[0], next)) {
                    paths.push(longer);
                }
            }
        }
    }
    None
}
