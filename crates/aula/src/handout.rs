//! `aula handout`: an exercise's statement, as a page to print or upload.

use std::path::{Path, PathBuf};

use aula_console::{Console, harmless, pick};
use clap::Args;
use maud::{PreEscaped, html};
use pulldown_cmark::{Event, Options, Parser};

use crate::failure::{Failure, shown};
use crate::flags::{ForceFlag, TitleFlag};
use crate::output::Output;
use aula_course::Exercise;

const STYLE: &str = "
th, td { border: 1px solid #7d8590; padding: .1em .6em; }
th { background: var(--wash); }
table, pre, li { break-inside: avoid; }
@media print { body { font-size: 10pt; line-height: 1.35; } h2 { margin-top: .9em; } }";

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(long, value_name = pick("ARCHIVO", "FILE"))]
    #[arg(help = pick("La página que se escribe, en HTML", "The page that is written, in HTML"))]
    out: PathBuf,

    #[command(flatten)]
    force: ForceFlag,

    #[command(flatten)]
    title: TitleFlag,
}

pub(crate) fn run(
    console: &mut Console,
    exercise: &Exercise,
    flags: &Flags,
) -> Result<u8, Failure> {
    let aula_course::Kind::BuiltIn { statement, .. } = &exercise.kind;
    let ending = flags.out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_other_kind = ["pdf", "doc", "docx", "odt", "md", "txt"].contains(&ending.as_str());
    let Some(name) = flags.out.file_name().filter(|_| !is_other_kind && !flags.out.is_dir()) else {
        return Err(Failure::Usage(pick(
            "--out debe nombrar una página, como enunciado.html\nPara un PDF, imprímala desde el navegador",
            "--out must name a page, such as handout.html\nFor a PDF, print it from a browser",
        ).into()));
    };

    // The statement's own `<` stays text, like anyone else's.
    let events = Parser::new_ext(statement, Options::ENABLE_TABLES).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        event => event,
    });
    let mut text = String::new();
    pulldown_cmark::html::push_html(&mut text, events);
    let body = html! {
        @if let Some(course) = &flags.title.course { p.above { (harmless(course)) } }
        (PreEscaped(text))
    };

    let folder = flags.out.parent().unwrap_or(Path::new(""));
    let mut output = Output::new(folder, &[name], flags.force.is_given)?;
    output.write(name, crate::page::page(&exercise.title, STYLE, body))?;
    output.finish()?;
    console.say(format!("{} {}", pick("Abra", "Open"), shown(&flags.out)));
    Ok(0)
}
