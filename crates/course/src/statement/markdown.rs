//! Writes Markdown in which an instructor's text stays as it was typed.

use aula_console::harmless;

/// A task, with every symbol, number, line break and indentation. Only what cannot be arithmetic,
/// a menu or a figure is left as Markdown: code, fences, tables, and bold between spaces.
pub fn as_typed(task: &str) -> String {
    let lines: Vec<String> =
        task.lines().map(|line| harmless(&line.trim_end().replace('\t', "    "))).collect();
    let is_fence = |line: &String| line.trim_start().starts_with("```");
    let is_drawn = |line: &String| {
        !line.is_empty()
            && !is_fence(line)
            && (!line.contains(char::is_alphabetic) || line.trim().contains("   "))
    };
    let is_rule = |line: &String| {
        line.contains('|') && line.contains("--") && line.chars().all(|c| "|-: ".contains(c))
    };
    let starts_a_table = |rest: &[String]| {
        rest[0].contains('|')
            && rest[0].contains(char::is_alphanumeric)
            && rest.get(1).is_some_and(is_rule)
    };
    let (mut parts, mut rest) = (Vec::new(), &lines[..]);
    while let Some(first) = rest.first() {
        let run = |test: &dyn Fn(usize) -> bool| {
            (1..rest.len()).find(|&at| !test(at)).unwrap_or(rest.len())
        };
        let (length, part) = if is_fence(first) {
            let end = run(&|at| !is_fence(&rest[at]));
            ((end + 1).min(rest.len()), block(&rest[1..end].join("\n")))
        } else if starts_a_table(rest) {
            let end = run(&|at| rest[at].contains('|'));
            let row = |line: &String| {
                if is_rule(line) {
                    line.clone()
                } else {
                    line.trim()
                        .split('|')
                        .map(|cell| inline(cell.trim()))
                        .collect::<Vec<_>>()
                        .join("|")
                }
            };
            (end, rest[..end].iter().map(row).collect::<Vec<_>>().join("\n"))
        } else if is_drawn(first) {
            let end = run(&|at| is_drawn(&rest[at]));
            (end, block(&rest[..end].join("\n")))
        } else {
            let end = run(&|at| {
                !first.is_empty()
                    && !rest[at].is_empty()
                    && !is_fence(&rest[at])
                    && !is_drawn(&rest[at])
                    && !starts_a_table(&rest[at..])
            });
            (end, rest[..end].iter().map(|line| inline(line)).collect::<Vec<_>>().join("\\\n"))
        };
        parts.extend((!part.is_empty()).then_some(part));
        rest = &rest[length..];
    }
    parts.join("\n\n")
}

fn inline(line: &str) -> String {
    let (mut text, mut rest) = (String::new(), line);
    while let Some(first) = rest.chars().next() {
        let before = &line[..line.len() - rest.len()];
        let code = rest
            .strip_prefix('`')
            .and_then(|code| code.split_once('`'))
            .filter(|(code, _)| !code.is_empty());
        let bold = rest.strip_prefix("**").and_then(|bold| bold.split_once("**")).filter(
            |(bold, after)| {
                let is_apart = (before.is_empty() || before.ends_with([' ', '(', '¿', '¡']))
                    && (after.is_empty()
                        || after.starts_with([' ', '.', ',', ':', ';', ')', '?', '!']));
                is_apart && bold.contains(char::is_alphabetic) && bold.trim() == *bold
            },
        );
        let (piece, after) = match (code, bold) {
            (Some((code, after)), _) => (format!("`{code}`"), after),
            (_, Some((bold, after))) => (format!("**{}**", inline(bold)), after),
            _ if first == ' ' && (before.is_empty() || before.ends_with(' ')) => {
                ("\u{a0}".into(), &rest[1..])
            }
            _ => (plain(&first.to_string()), &rest[first.len_utf8()..]),
        };
        text += &piece;
        rest = after;
    }
    text
}

pub(super) fn heading(text: &str) -> String {
    format!("## {text}")
}

/// The fence is longer than any that the text could close it with.
pub(super) fn block(text: &str) -> String {
    let fence = "`".repeat(3 + text.split(|c| c != '`').map(str::len).max().unwrap_or(0));
    format!("{fence}text\n{text}\n{fence}")
}

pub(super) fn table(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let rule = vec!["---".to_string(); headings.len()];
    let lines =
        [headings, rule].into_iter().chain(rows).map(|cells| format!("| {} |", cells.join(" | ")));
    lines.collect::<Vec<_>>().join("\n")
}

/// Rows that keep their spaces, in one cell of a table.
pub(super) fn drawn(rows: &str) -> String {
    let row = |row| format!("`` {} ``", harmless(row).replace(' ', "\u{a0}").replace('|', "\\|"));
    rows.lines().map(row).collect::<Vec<_>>().join("<br>")
}

/// Text that Markdown leaves as it is.
pub(super) fn plain(text: &str) -> String {
    harmless(text)
        .chars()
        .flat_map(|c| c.is_ascii_punctuation().then_some('\\').into_iter().chain([c]))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_cannot_be_arithmetic_a_menu_or_a_figure_is_markdown() {
        for (typed, written) in [
            ("2*15*horas, y a**2 + b**2", r"2\*15\*horas\, y a\*\*2 \+ b\*\*2"),
            ("1. Sumar\n0. Salir", "1\\. Sumar\\\n0\\. Salir"),
            ("Así:\n  *\n ***", "Así\\:\n\n```text\n  *\n ***\n```"),
            ("El 1 **no** es `a*b`", "El 1 **no** es `a*b`"),
            ("| a | b*c |\n| --- | --- |\n| 1 | 2 |", "|a|b\\*c|\n| --- | --- |\n|1|2|"),
        ] {
            assert_eq!(as_typed(typed), written);
        }
    }
}
