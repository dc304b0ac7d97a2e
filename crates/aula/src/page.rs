//! What every page shares. Each is one file, with no script and no network.

use aula_console::{Table, pick};
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// Marks a file as one of ours.
pub(crate) const GENERATOR: &str = r#"<meta name="generator" content="aula">"#;

/// A whole page, with a style of its own after the common one.
pub(crate) fn page(title: &str, style: &'static str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(pick("es", "en")) {
            head {
                meta charset="utf-8";
                (PreEscaped(GENERATOR))
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    page.into_string()
}

pub(crate) fn table(table: &Table) -> Markup {
    html! {
        table.grid {
            @if let Some(title) = &table.title { caption { (title) } }
            thead { tr { @for heading in &table.headings { th { (heading) } } } }
            tbody { @for row in &table.rows { tr { @for cell in row { td { (cell) } } } } }
        }
    }
}
