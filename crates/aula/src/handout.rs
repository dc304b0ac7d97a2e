//! `aula handout`: an exercise's or an assignment's statement, as a page to print or upload.

use std::path::PathBuf;

use aula_console::{Console, harmless, pick};
use aula_course::{Assignment, as_typed, written};
use clap::Args;
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::failure::{Failure, shown};
use crate::flags::{ForceFlag, MarkingFlags, TimeoutFlag, TitleFlag};
use crate::output::Output;
use crate::{model, page};

const STYLE: &str = "
th, td { border: 1px solid #7d8590; padding: .1em .6em; vertical-align: top; }
th { background: var(--wash); }
@media screen { table { display: block; max-width: 100%; overflow-x: auto; } }
pre, li { break-inside: avoid; }
td code { font-size: 1em; line-height: 1.1; }
article { border-top: 2px solid var(--rule); margin-top: 1.6em; }
article h2 { font-size: 1.35em; margin-top: .6em; }
h3 { font-size: 1em; margin: 1em 0 .3em; }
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

    #[command(flatten)]
    marking: MarkingFlags,

    #[command(flatten)]
    timeout: TimeoutFlag,
}

pub(crate) fn run(
    console: &mut Console,
    mut assignment: Assignment,
    flags: &Flags,
) -> Result<u8, Failure> {
    let ending = flags.out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_other_kind = !["html", "htm", ""].contains(&ending.as_str());
    let Some(name) = flags.out.file_name().filter(|_| !is_other_kind && !flags.out.is_dir()) else {
        return Err(Failure::Usage(pick(
            "--out debe nombrar una página, como enunciado.html\nPara un PDF, imprímala desde el navegador",
            "--out must name a page, such as handout.html\nFor a PDF, print it from a browser",
        ).into()));
    };
    flags.marking.apply_to(&mut assignment)?;
    let mut output = Output::of_file(&flags.out, flags.force.is_given)?;
    model::run_all(&mut assignment, &flags.timeout.setting(), &mut |note| console.note(note))?;
    let body = html! {
        @if let Some(course) = &flags.title.course { p.above { (harmless(course)) } }
        @if assignment.is_sheet { (sheet(&assignment)) }
        @else {
            (markdown(&assignment.parts[0].exercise.statement(), None))
            @if flags.marking.has_scale() { p { (pick("La nota máxima es ", "The highest mark is ")) (written(assignment.scale)) "." } }
        }
    };
    output.write(name, page::page(&assignment.title, STYLE, body))?;
    output.finish()?;
    console.say(format!("{} {}", pick("Abra", "Open"), shown(&flags.out)));
    Ok(0)
}

fn sheet(assignment: &Assignment) -> Markup {
    html! {
        h1 { (assignment.title) }
        @if let Some(task) = &assignment.task { (markdown(&as_typed(task), None)) }
        p { (pick(
            "Se entrega un programa por ejercicio, con su número en el nombre: ej1, ej2…",
            "Hand in a program for each exercise, with its number in its name: ex1, ex2…",
        )) }
        table {
            tr { th { (pick("Ejercicio", "Exercise")) } th { (pick("Puntos", "Points")) } }
            @for (at, points) in assignment.stated_points().into_iter().enumerate() { tr { td { (assignment.heading(at)) } td { (written(points)) } } }
            tr { th { "Total" } th { (written(assignment.scale)) } }
        }
        @for (at, exercise) in assignment.exercises().enumerate() { article { (markdown(&exercise.statement(), Some(at + 1))) } }
    }
}

/// An exercise that has a `number` stands under the sheet's title, so its headings go one level down.
fn markdown(text: &str, number: Option<usize>) -> Markup {
    let lower = |level: HeadingLevel| {
        HeadingLevel::try_from(level as usize + usize::from(number.is_some())).unwrap_or(level)
    };
    let event = |event| match event {
        // A figure's rows, in a cell of a table.
        Event::InlineHtml(tag) if &*tag == "<br>" => Some(Event::HardBreak),
        // Any other `<` stays text, and the page loads and runs nothing.
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
        Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
            let is_web = dest_url.starts_with("https://") || dest_url.starts_with("http://");
            Some(Event::Start(Tag::Link {
                link_type,
                dest_url: if is_web { dest_url } else { "#".into() },
                title,
                id,
            }))
        }
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            Some(Event::Start(Tag::Heading { level: lower(level), id, classes, attrs }))
        }
        Event::End(TagEnd::Heading(level)) => Some(Event::End(TagEnd::Heading(lower(level)))),
        event => Some(event),
    };
    let mut events: Vec<Event> =
        Parser::new_ext(text, Options::ENABLE_TABLES).filter_map(event).collect();
    events.splice(1..1, number.map(|number| Event::Text(format!("{number}. ").into())));
    let mut page = String::new();
    pulldown_cmark::html::push_html(&mut page, events.into_iter());
    PreEscaped(page)
}
