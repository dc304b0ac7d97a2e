//! The one table renderer: Markdown whose columns also line up as plain text.

use aula_core::steps::Steps;
use unicode_width::UnicodeWidthStr;

use crate::Lang::{En, Es};
use crate::show::harmless;
use crate::{Console, Style, lang};

impl Console {
    /// Prints the desk check with a row for each step, if one was asked for.
    pub fn desk_check<T, const N: usize>(
        &mut self,
        steps: &Steps<T>,
        headings: [&str; N],
        row: impl FnMut(&T) -> [String; N],
    ) {
        if steps.is_recording() {
            self.table(headings, steps.kept().iter().map(row));
            self.tell_rows_left_out(steps);
        }
    }

    /// Ends a desk check that had more steps than it could keep.
    pub fn tell_rows_left_out<T>(&mut self, steps: &Steps<T>) {
        let (kept, left_out) = (steps.kept().len(), steps.left_out());
        if left_out > 0 {
            self.say(match lang() {
                Es => format!("Tras los primeros {kept} pasos, se omiten {left_out} más"),
                En => format!("After the first {kept} steps, {left_out} more are left out"),
            });
            self.gap();
        }
    }

    /// Prints a table, with the blank lines around it that Markdown needs.
    pub fn table<const N: usize>(
        &mut self,
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) {
        let lines = render(headings, rows);
        self.gap();
        self.say_in(Style::Bold, &lines[0]);
        lines[1..].iter().for_each(|line| self.say(line));
        self.gap();
    }
}

fn render<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> Vec<String> {
    let escape = |cell: &str| harmless(cell).replace('|', "\\|");
    let headings = headings.map(escape);
    let rows: Vec<_> = rows.into_iter().map(|row| row.map(|cell| escape(&cell))).collect();
    let columns: [Column; N] = std::array::from_fn(|at| Column {
        width: rows.iter().chain([&headings]).map(|row| row[at].width()).fold(3, usize::max),
        holds_numbers: rows.iter().all(|row| is_number(&row[at])),
    });

    let line = |row: &[String; N]| {
        let cells: Vec<String> =
            columns.iter().zip(row).map(|(column, cell)| column.pad(cell)).collect();
        format!("| {} |", cells.join(" | "))
    };
    let rule = columns.each_ref().map(Column::rule);
    [&headings, &rule].into_iter().chain(&rows).map(line).collect()
}

struct Column {
    width: usize,
    /// Numbers are aligned to the right.
    holds_numbers: bool,
}

impl Column {
    fn pad(&self, cell: &str) -> String {
        // `format!` pads by characters, and some characters take two columns or none.
        let padding = " ".repeat(self.width - cell.width());
        if self.holds_numbers { padding + cell } else { format!("{cell}{padding}") }
    }

    fn rule(&self) -> String {
        "-".repeat(self.width - 1) + if self.holds_numbers { ":" } else { "-" }
    }
}

fn is_number(cell: &str) -> bool {
    let digits = cell.trim_start_matches(['+', '-', '$', '…']).trim_end_matches([' ', '%']);
    digits.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ',' | '/'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_whatever_is_in_them() {
        let rows = [["日本語", "7"], ["Jose\u{301}", "-1200"], ["a|b\n", "$5"]];
        let expected = [
            "| Año    |     N |",
            "| ------ | ----: |",
            "| 日本語 |     7 |",
            "| Jose\u{301}   | -1200 |",
            r"| a\|b\n |    $5 |",
        ];
        assert_eq!(render(["Año", "N"], rows.map(|row| row.map(String::from))), expected);
    }
}
