//! The changes to the copy of a C or C++ source that make it run here as it does on Windows.

use super::blame::clashing_name;
use super::source::{code, defines, file_name, included};
use crate::Source;
use crate::code::Code;
use crate::compiler::has_any;
use crate::paths::base_name;

/// A program is built again for at most so many names of its own.
const MAX_RENAMED: usize = 8;

/// The changes that only some programs need, as the compiler's messages show.
#[derive(Default)]
pub(super) struct Changes {
    /// The student's names that this system, or a header of ours, has too.
    renamed: Vec<String>,
    /// Whether the program counts on a `long` being an `int`, as it is on Windows.
    has_short_longs: bool,
}

impl Changes {
    /// Tells whether the compiler's output calls for another change.
    pub(super) fn learn_from(&mut self, output: &str, sources: &[Source]) -> bool {
        let mixes_longs = |line: &str| {
            let warning = line.split_once("warning: format").map_or("", |(_, warning)| warning);
            let warning = warning.replace("long long", "");
            warning.contains('*')
                && warning.matches("long").count() == 1
                && !has_any(&warning, "float|double|char")
        };
        if !self.has_short_longs && !cfg!(windows) && output.lines().any(mixes_longs) {
            self.has_short_longs = true;
            return true;
        }
        let is_new = |name: &String| {
            !self.renamed.contains(name) && sources.iter().any(|source| code(source).has(name))
        };
        let name =
            clashing_name(output).filter(is_new).filter(|_| self.renamed.len() < MAX_RENAMED);
        name.map(|name| self.renamed.push(name)).is_some()
    }

    pub(super) fn applied(&self, source: &Source, all: &[Source]) -> String {
        let text = with_includes_found(source, all).replace("%I64", "%ll");
        let mut code = code(&Source { text, name: String::new() });
        for name in &self.renamed {
            // In C++, `text.size()` and `std::size` are not the student's own.
            let is_of_library = |before: &str, after: &str| {
                before.ends_with("std::") || before.ends_with(['.', '>']) && after.starts_with('(')
            };
            let is_header = |before: &str| {
                before.rsplit('\n').next().is_some_and(|line| line.contains("include"))
            };
            let places = code.words(name).filter(|place| {
                !is_of_library(code.before(place), code.after(place))
                    && !is_header(code.before(place))
            });
            code.replace(places.collect(), &format!("{name}_"));
        }
        supply_clock_and_pauses(&mut code);
        // Since C23, `auto` takes the type of its value, where it used to mean `int`.
        let has_no_type = |place: &_| {
            code.after(place)
                .split_once('=')
                .is_some_and(|(name, _)| !name.trim().contains([' ', ';']))
        };
        if source.language() == Some(crate::Language::C) {
            code.replace(code.words("auto").filter(has_no_type).collect(), "__auto_type");
        }
        code.rename("RAND_MAX", "32767");
        let is_before_main = |place: &_| {
            code.after(place)
                .strip_prefix("main")
                .is_some_and(|rest| rest.trim_start().starts_with('('))
        };
        code.replace(code.words("void").filter(is_before_main).collect(), "int");
        if self.has_short_longs { with_short_longs(code) } else { code.text }
    }
}

/// Windows ignores the case of a file's name.
fn with_includes_found(source: &Source, all: &[Source]) -> String {
    let line = |line: (&str, &str)| match included(line) {
        None => format!("{}\n", line.0),
        Some(name) => {
            match all.iter().find(|own| base_name(&own.name).eq_ignore_ascii_case(base_name(name)))
            {
                Some(own) => format!("#include \"{}\"\n", file_name(own)),
                None => format!(
                    "{}\n",
                    line.0.replace(name, &name.trim().to_lowercase().replace('\\', "/"))
                ),
            }
        }
    };
    code(source).lines().map(line).collect()
}

fn supply_clock_and_pauses(code: &mut Code) {
    // A key that nobody looks at is a pause.
    for name in ["getch", "_getch", "getche", "_getche"] {
        let is_statement = |start: &str| {
            let is_cast = start.ends_with("char)") || start.ends_with("int)");
            start.ends_with([';', '{', '}', ')', ':']) && !is_cast || start.ends_with("else")
        };
        let pauses = code.calls(name).filter(|(name, inside)| {
            is_statement(code.before(name).trim_end())
                && code.after(&(0..inside.end + 1)).starts_with(';')
        });
        code.replace(pauses.map(|(name, _)| name).collect(), "aula_pause");
    }
    // These are macros or inline functions on Windows, which the linker cannot wrap.
    for (call, ours) in [
        ("std::time", "(time_t)aula_time"),
        ("time", "(time_t)aula_time"),
        ("std::clock", "CLOCKS_PER_SEC / 1000 * aula_milliseconds"),
        ("clock", "CLOCKS_PER_SEC / 1000 * aula_milliseconds"),
        ("GetTickCount", "aula_milliseconds"),
        ("Sleep", "aula_sleep"),
    ] {
        // Finding the functions of a source is slow, and most never mention these.
        let is_theirs = code.has(call) && defines(code, call);
        let calls = code.calls(call).filter(|(name, inside)| {
            let argument = code.inside(inside);
            let fits = !call.ends_with("time")
                || ["NULL", "0", "nullptr"].contains(&argument)
                || argument.starts_with('&');
            fits && !is_theirs && !code.before(name).ends_with(['.', '>', ':'])
        });
        code.replace(calls.map(|(name, _)| name).collect(), ours);
    }
}

fn with_short_longs(mut code: Code) -> String {
    for has_int in [true, false] {
        let places = code.words("long").filter(|place| {
            let (before, after) = (code.before(place).trim_end(), code.after(place));
            let is_longer = before.ends_with("long")
                || after.starts_with("long ")
                || after.starts_with("double");
            !is_longer
                && has_int
                    == matches!(crate::code::names(after).next(), Some("int" | "unsigned"))
                        | before.ends_with(" int")
        });
        code.replace(places.collect(), if has_int { "" } else { "int" });
    }
    let mut parts = code.text.split('%');
    let start = parts.next().unwrap_or_default().to_string();
    parts.fold(start, |text, part| {
        let width = part.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(part.len());
        let is_long = matches!(part.as_bytes()[width..], [b'l', b'd' | b'i' | b'u', ..]);
        format!("{text}%{}{}", &part[..width], &part[width + usize::from(is_long)..])
    })
}
