//! How a student's files differ from those that they handed in before.

use std::collections::BTreeSet;

use aula_console::{harmless, pick, shorten};
use maud::{Markup, html};

use crate::grade::evidence::Files;

const MAX_FILES: usize = 20;
const MAX_CHANGED_LINES: usize = 8;

pub(super) fn differences(before: &Files, now: &Files) -> Markup {
    let is_in = |files: &Files, (_, hash): &(String, String)| {
        files.hashes.iter().any(|(_, other)| other == hash)
    };
    let has = |files: &Files, name: &str| files.hashes.iter().any(|(other, _)| other == name);
    let only_in = |one: &Files, other: &Files, name: &str| -> Vec<String> {
        let text = |files: &Files| {
            files
                .texts
                .iter()
                .find(|listing| listing.name == name)
                .map(|listing| listing.text.clone())
                .unwrap_or_default()
        };
        let (one, other) = (text(one), text(other));
        let others: BTreeSet<&str> = other.lines().collect();
        one.lines()
            .filter(|line| !others.contains(line))
            .take(MAX_CHANGED_LINES)
            .map(|line| shorten(line, 200))
            .collect()
    };
    html! {
        @for (name, _) in now.hashes.iter().filter(|file| !is_in(before, file)).take(MAX_FILES) {
            @if has(before, name) {
                p { (pick("Cambió ", "Changed: ")) b { (harmless(name)) } }
                @let (gone, new) = (only_in(before, now, name), only_in(now, before, name));
                @if gone.len() + new.len() > 0 { pre { @for line in gone { del { "− " (line) } "\n" } @for line in new { ins { "+ " (line) } "\n" } } }
            } @else { p { (pick("Es nuevo ", "New: ")) b { (harmless(name)) } } }
        }
        @for (name, _) in before.hashes.iter().filter(|file| !is_in(now, file) && !has(now, &file.0)).take(MAX_FILES) {
            p { (pick("Ya no está ", "Gone: ")) b { (harmless(name)) } }
        }
    }
}
