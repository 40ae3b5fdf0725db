//! Every relative link of the manual leads to a file, and to a heading if it names one.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use suns_schemas::checkout;
use walkdir::WalkDir;

#[test]
fn every_link_of_the_manual_resolves() {
    let places = ["README.md", "CHANGELOG.md", "docs"].map(|place| checkout().join(place));
    let files = places.iter().flat_map(WalkDir::new).map(|entry| entry.unwrap().into_path());
    let (mut broken, mut count) = (Vec::new(), 0);
    for page in files.filter(|file| file.extension() == Some("md".as_ref())) {
        for link in Page::read(&page).links.iter().filter(|link| !link.contains(':')) {
            count += 1;
            if !resolves(&page, link) {
                let name = page.strip_prefix(checkout()).unwrap().display();
                broken.push(format!("{name}: {link}"));
            }
        }
    }
    assert!(count > 100, "only {count} links were found");
    assert!(broken.is_empty(), "these links lead nowhere:\n{}", broken.join("\n"));
}

#[test]
fn a_missing_file_or_heading_does_not_resolve() {
    let readme = checkout().join("README.md");
    let links =
        ["#limits", "docs/glossary.md", "#no-such", "no-such.md", "docs/glossary.md#limits"];
    assert_eq!(links.map(|link| resolves(&readme, link)), [true, true, false, false, false]);
}

#[test]
fn headings_get_the_anchors_that_github_gives_them() {
    let page = Page::parse("# A ship's `hull_pct`, re-rolled\n## Code\n```\n# No\n```\n## Code");
    assert_eq!(page.anchors, ["a-ships-hull_pct-re-rolled", "code", "code-1"]);
}

fn resolves(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name("").join(file) };
    target.exists() && (anchor.is_empty() || Page::read(&target).anchors.contains(&anchor.into()))
}

#[derive(Default)]
struct Page {
    links: Vec<String>,
    anchors: Vec<String>,
}

impl Page {
    fn read(path: &Path) -> Self {
        Self::parse(&fs::read_to_string(path).unwrap_or_default())
    }

    fn parse(markdown: &str) -> Self {
        let (mut page, mut heading, mut seen) = (Self::default(), String::new(), BTreeMap::new());
        for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Start(Tag::Heading { .. }) => heading.clear(),
                Event::Text(text) | Event::Code(text) => heading += &text,
                Event::End(TagEnd::Heading(_)) => {
                    let mut anchor = heading.to_lowercase().replace(' ', "-");
                    anchor.retain(|sign| sign.is_alphanumeric() || "-_".contains(sign));
                    let repeats = *seen.entry(anchor.clone()).and_modify(|n| *n += 1).or_insert(0);
                    page.anchors.push(if repeats > 0 {
                        format!("{anchor}-{repeats}")
                    } else {
                        anchor
                    });
                }
                _ => {}
            }
        }
        page
    }
}
