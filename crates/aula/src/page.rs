//! What every page shares. Each is one file, with no script and no network.

use aula_console::{Table, pick};
use maud::{Markup, PreEscaped, html};

pub(crate) const END: &str = "</body></html>\n";

pub(crate) fn page(title: &str, style: &'static str, body: Markup) -> String {
    start(title, style) + &body.into_string() + END
}

/// All that comes before the body, with a style of the page's own after the common one.
pub(crate) fn start(title: &str, style: &'static str) -> String {
    let head = html! {
        meta charset="utf-8";
        meta name="generator" content="aula";
        meta name="viewport" content="width=device-width, initial-scale=1";
        title { (title) }
        style { (PreEscaped(include_str!("page.css"))) (PreEscaped(style)) }
    };
    format!("<!DOCTYPE html><html lang=\"{}\"><head>{}</head><body>", pick("es", "en"), head.0)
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

/// On paper, `name` stands at the top of every page that the `body` takes. Browsers repeat the head
/// of a table, and nothing else.
pub(crate) fn named_on_every_page(name: &str, body: Markup) -> Markup {
    html! { table.paged role="presentation" { thead { tr { td { (name) } } } tbody { tr { td { (body) } } } } }
}
