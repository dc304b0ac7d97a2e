//! The one table renderer: Markdown whose columns also line up as plain text.

use unicode_width::UnicodeWidthStr;

use crate::show::{harmless, wrap};
use crate::{Console, Style};

/// Headings, and rows that each have a cell for every heading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    /// What it shows, where several tables stand together.
    pub title: Option<String>,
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
        Table { title: None, headings: headings.map(String::from).into(), rows }
    }

    /// The same table, under a title.
    pub fn titled(self, title: String) -> Table {
        Table { title: Some(title), ..self }
    }

    /// The table as Markdown, without its title or a final line break.
    pub fn markdown(&self) -> String {
        self.render(usize::MAX).join("\n")
    }

    /// The headings, the rule and each row. One that is too wide takes several lines.
    fn render(&self, width: usize) -> Vec<String> {
        let escape = |row: &Vec<String>| row.iter().map(|cell| escape(cell)).collect::<Vec<_>>();
        let rows: Vec<_> = [&self.headings].into_iter().chain(&self.rows).map(escape).collect();
        let column = |at: usize| {
            let cells = || rows.iter().map(|row| row[at].as_str());
            Column {
                width: cells().map(str::width).fold(3, usize::max),
                longest_word: cells()
                    .flat_map(|cell| cell.split(' '))
                    .map(str::width)
                    .fold(3, usize::max),
                holds_numbers: cells().skip(1).all(is_number),
            }
        };
        let mut columns: Vec<Column> = (0..self.headings.len()).map(column).collect();
        let margin = fit(&mut columns, width);

        let lines = |row: &Vec<String>| {
            let cells: Vec<_> =
                columns.iter().zip(row).map(|(column, cell)| wrap(cell, column.width)).collect();
            let line = |at: usize| {
                let parts = columns.iter().zip(&cells).map(|(column, cell)| {
                    format!(
                        "{margin}{}{margin}|",
                        column.pad(cell.get(at).map_or("", String::as_str))
                    )
                });
                format!("|{}", parts.collect::<String>())
            };
            (0..cells.iter().map(Vec::len).fold(1, usize::max))
                .map(line)
                .collect::<Vec<_>>()
                .join("\n")
        };
        let rule = columns.iter().map(Column::rule).collect();
        [&rows[0], &rule].into_iter().chain(&rows[1..]).map(lines).collect()
    }
}

impl Console {
    /// Prints a table, with the blank lines around it that Markdown needs.
    pub fn table(&mut self, table: &Table) {
        self.gap();
        if let Some(title) = &table.title {
            self.say(title);
            self.gap();
        }
        let rows = table.render(self.output.width());
        self.say_in(Style::Bold, &rows[0]);
        self.say(&rows[1]);
        for row in &rows[2..] {
            self.pause();
            self.say(row);
        }
        self.pause();
        self.gap();
    }
}

struct Column {
    width: usize,
    longest_word: usize,
    /// Numbers are aligned to the right.
    holds_numbers: bool,
}

impl Column {
    fn pad(&self, cell: &str) -> String {
        // `format!` pads by characters, and some characters take two columns or none.
        let padding = " ".repeat(self.width.saturating_sub(cell.width()));
        if self.holds_numbers { padding + cell } else { format!("{cell}{padding}") }
    }

    fn rule(&self) -> String {
        "-".repeat(self.width - 1) + if self.holds_numbers { ":" } else { "-" }
    }
}

/// Narrows the columns to `width`, and gives the margin of a cell. Lines break between words
/// first, then the margins go, and only then is a word or a number cut in two.
fn fit(columns: &mut [Column], width: usize) -> &'static str {
    let frame = |margin: &str| 1 + columns.len() * (1 + 2 * margin.len());
    let words: usize = columns.iter().map(|column| column.longest_word).sum();
    let margin = if words + frame(" ") <= width { " " } else { "" };
    let room = width.saturating_sub(frame(margin));
    let mut total: usize = columns.iter().map(|column| column.width).sum();
    while total > room {
        let spare = |column: &&mut Column| (column.width > column.longest_word, column.width);
        let Some(widest) = columns.iter_mut().max_by_key(spare).filter(|column| column.width > 3)
        else {
            break;
        };
        widest.width -= 1;
        total -= 1;
    }
    margin
}

/// A cell that stays itself in Markdown. A sign between spaces, as in `2 * 3`, needs no escape.
fn escape(cell: &str) -> String {
    let escape_word = |word: &str| {
        let is_markup = |c: char| c == '|' || word.len() > 1 && "*_`<[&~".contains(c);
        word.chars()
            .flat_map(|c| [is_markup(c).then_some('\\'), Some(c)])
            .flatten()
            .collect::<String>()
    };
    harmless(cell).split(' ').map(escape_word).collect::<Vec<_>>().join(" ")
}

fn is_number(cell: &str) -> bool {
    let digits =
        cell.trim_start_matches(['+', '-', '$', '…', '≈', ' ']).trim_end_matches([' ', '%']);
    digits.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ',' | '/'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(rows: &[[&str; 2]]) -> Table {
        Table::new(["Año", "N"], rows.iter().map(|row| row.map(String::from)))
    }

    #[test]
    fn columns_line_up_whatever_is_in_them() {
        let rows = [["日本語", "7"], ["Jose\u{301}", "-1200"], ["a|b\n", "$5"], ["<b> *", "1"]];
        let expected = [
            "| Año    |     N |",
            "| ------ | ----: |",
            "| 日本語 |     7 |",
            "| Jose\u{301}   | -1200 |",
            r"| a\|b\n |    $5 |",
            r"| \<b> * |     1 |",
        ];
        assert_eq!(table(&rows).markdown(), expected.join("\n"));
    }

    #[test]
    fn a_narrow_screen_costs_lines_then_margins_then_whole_words() {
        let row = |width| table(&[["uno dos", "123456"]]).render(width).remove(2);
        assert_eq!(row(20), "| uno dos | 123456 |");
        assert_eq!(row(16), "| uno | 123456 |\n| dos |        |");
        assert_eq!(row(12), "|uno|123456|\n|dos|      |");
        assert_eq!(row(10), "|uno|1234|\n|dos|  56|");
    }
}
