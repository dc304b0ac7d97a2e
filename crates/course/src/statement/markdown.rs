//! Writes Markdown in which an instructor's text stays as it was typed.

use aula_console::harmless;

/// A task, with every symbol, number, line break and indentation. Only what cannot be arithmetic,
/// a menu or a figure is left as Markdown: code, fences, tables, and bold words between spaces.
pub fn as_typed(task: &str) -> String {
    let lines: Vec<String> =
        task.lines().map(|line| harmless(&line.trim_end().replace('\t', "    "))).collect();
    let is_fence = |line: &String| line.trim_start().starts_with("```");
    let (mut parts, mut rest) = (Vec::new(), &lines[..]);
    while let Some(first) = rest.first() {
        let end = |is_past: &dyn Fn(&String) -> bool| {
            rest.iter().skip(1).position(is_past).map_or(rest.len(), |at| at + 1)
        };
        let length = if is_fence(first) {
            let end = end(&is_fence);
            parts.push(block(&rest[1..end].join("\n")));
            rest.len().min(end + 1)
        } else if first.is_empty() {
            1
        } else {
            let end = end(&|line| line.is_empty() || is_fence(line));
            parts.push(paragraph(&rest[..end]));
            end
        };
        rest = &rest[length..];
    }
    parts.join("\n\n")
}

/// It is one piece: all prose, or all drawn. A table may follow the sentence that brings it in.
fn paragraph(lines: &[String]) -> String {
    let is_rule = |line: &String| line.contains("--") && line.chars().all(|c| "|-: ".contains(c));
    let has_cells = |line: &String| line.trim().trim_matches('|').contains('|');
    let prose =
        |lines: &[String]| lines.iter().map(|line| inline(line)).collect::<Vec<_>>().join("\\\n");
    let (before, table) = lines.split_at(lines.iter().position(has_cells).unwrap_or(lines.len()));
    if table.get(1).is_some_and(is_rule) && table.iter().all(has_cells) && !is_drawn(before) {
        let row = |line: &String| match is_rule(line) {
            true => line.clone(),
            false => {
                line.trim().split('|').map(|cell| inline(cell.trim())).collect::<Vec<_>>().join("|")
            }
        };
        let rows: Vec<String> = table.iter().map(row).collect();
        return format!("{}\n\n{}", prose(before), rows.join("\n")).trim_start().into();
    }
    if is_drawn(lines) { block(&lines.join("\n")) } else { prose(lines) }
}

/// Whether some lines need letters of one width: they have a frame, columns, or rows of a figure.
fn is_drawn(lines: &[String]) -> bool {
    let is_laid_out = |line: &String| {
        let is_framed =
            line.trim_start().starts_with(['|', '│', '║']) && line.ends_with(['|', '│', '║']);
        !line.contains(char::is_alphabetic) || line.trim().contains("   ") || is_framed
    };
    let is_a_row_of_letters = |line: &&String| {
        line.trim().chars().all(char::is_alphabetic)
            || line.split(' ').all(|word| word.chars().count() < 2)
    };
    lines.iter().any(is_laid_out) || lines.iter().filter(is_a_row_of_letters).count() > 1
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
                let is_words = bold.starts_with(|c: char| c.is_alphabetic() || "¿¡".contains(c))
                    && !bold.contains(['+', '*', '/', '%', '=', '('])
                    && !bold.contains(" - ");
                is_apart && is_words && bold.trim() == *bold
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
            ("a **2 + b** 2", r"a \*\*2 \+ b\*\* 2"),
            ("Así:\n\n  *\n ***", "Así\\:\n\n```text\n  *\n ***\n```"),
            ("A\nAB\nABC", "```text\nA\nAB\nABC\n```"),
            (
                "+---+\n| Menú |\n|------|\n| 1. Sí |",
                "```text\n+---+\n| Menú |\n|------|\n| 1. Sí |\n```",
            ),
            ("El 1 **no** es `a*b`", "El 1 **no** es `a*b`"),
            ("| a | b*c |\n| --- | --- |\n| 1 | 2 |", "|a|b\\*c|\n| --- | --- |\n|1|2|"),
        ] {
            assert_eq!(as_typed(typed), written);
        }
    }
}
