//! The one table renderer: Markdown whose columns also line up as plain text.

use unicode_width::UnicodeWidthStr;

use crate::show::harmless;
use crate::{Console, Style};

/// Headings, and rows that each have a cell for every heading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    /// What each column holds.
    pub headings: Vec<String>,
    /// The cells, as plain text.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// The table with these headings and rows.
    pub fn new<const N: usize>(
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Table {
        let rows = rows.into_iter().map(Vec::from).collect();
        Table { headings: headings.map(String::from).into(), rows }
    }

    /// The table as Markdown, without a final line break.
    pub fn markdown(&self) -> String {
        self.render().join("\n")
    }

    fn render(&self) -> Vec<String> {
        let escape = |row: &Vec<String>| -> Vec<String> {
            row.iter().map(|cell| harmless(cell).replace('|', "\\|")).collect()
        };
        let headings = escape(&self.headings);
        let rows: Vec<_> = self.rows.iter().map(escape).collect();
        let column = |at: usize| Column {
            width: rows.iter().chain([&headings]).map(|row| row[at].width()).fold(3, usize::max),
            holds_numbers: rows.iter().all(|row| is_number(&row[at])),
        };
        let columns: Vec<Column> = (0..headings.len()).map(column).collect();

        let line = |row: &Vec<String>| {
            let cells: Vec<String> =
                columns.iter().zip(row).map(|(column, cell)| column.pad(cell)).collect();
            format!("| {} |", cells.join(" | "))
        };
        let rule = columns.iter().map(Column::rule).collect();
        [&headings, &rule].into_iter().chain(&rows).map(line).collect()
    }
}

impl Console {
    /// Prints a table, with the blank lines around it that Markdown needs.
    pub fn table(&mut self, table: &Table) {
        let lines = table.render();
        self.gap();
        self.say_in(Style::Bold, &lines[0]);
        lines[1..].iter().for_each(|line| self.say(line));
        self.gap();
    }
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
        let table = Table::new(["Año", "N"], rows.map(|row| row.map(String::from)));
        assert_eq!(table.render(), expected);
    }
}
