//! Runs a student's program on what the instructor types, beside the model. A seed fixes a run, so
//! each new line replays the earlier ones, and no program is left waiting.

use std::path::PathBuf;

use aula_console::pick;
use aula_judge::{Draws, Line, Next, Patience, Program};
use aula_runner::{Project, Student, programs_among};
use maud::{Markup, html};

use super::desk::Desk;
use super::form::Form;
use crate::model::Model;
use crate::{examine, screen, words};

const MAX_LINES: usize = 200;

/// The programs that were last tried, which need not be built again.
#[derive(Default)]
pub(super) struct Bench {
    student: Option<(String, Result<Student, String>)>,
    model: Option<(PathBuf, Result<Model, String>)>,
}

type Run = Result<(Vec<Line>, Next), String>;

impl Bench {
    pub(super) fn runs(&mut self, desk: &Desk, form: &Form) -> Markup {
        let lines: Vec<&str> = form.all("line").take(MAX_LINES).collect();
        let task = form.get("e").parse().ok().and_then(|at: usize| desk.findings().tasks.get(at));
        let model =
            task.and_then(|task| task.model.as_ref()).map(|path| self.model(desk, path, &lines));
        html! {
            (screen(pick("El programa", "The program"), &self.student(desk, form, &lines)))
            @if let Some(run) = model { (screen(pick("El modelo", "The model"), &run)) }
        }
    }

    fn student(&mut self, desk: &Desk, form: &Form, lines: &[&str]) -> Run {
        let student = desk
            .student(form.get("s"))
            .map(|at| &desk.findings().students[at])
            .ok_or_else(|| form.stale())?;
        let (title, setting) = (form.get("title"), desk.run.job.inputs.timeout.setting());
        let key = format!("{} {title}", student.work);
        self.student.take_if(|(known, _)| *known != key);
        let build = || {
            let changed = pick(
                "La entrega cambió. Termine, para que se revise de nuevo.",
                "The submission has changed. Finish, so that it is checked again.",
            );
            let work = desk
                .run
                .work_of(student, &desk.folder)
                .map_err(|failure| failure.cause())?
                .ok_or(changed)?;
            let is_it = |project: &Project| examine::title(project) == title;
            let none = pick("Este archivo no es un programa.", "This file is not a program.");
            let project = programs_among(&work.files).into_iter().find(is_it).ok_or(none)?;
            Student::build(&project, &setting).map_err(|obstacle| words::obstacle(&obstacle))
        };
        let program = self.student.get_or_insert_with(|| (key, build())).1.as_ref()?;
        let run = program.examined(
            |program| talk(program, lines),
            |(_, next)| matches!(next, Next::Crashed(_)).into(),
        );
        program.rest();
        run.map_err(|obstacle| words::obstacle(&obstacle))
    }

    fn model(&mut self, desk: &Desk, path: &PathBuf, lines: &[&str]) -> Run {
        self.model.take_if(|(known, _)| known != path);
        let build = || (path.clone(), Model::build(path, &desk.run.job.inputs.timeout.setting()));
        self.model
            .get_or_insert_with(build)
            .1
            .as_ref()?
            .ask(words::the_model(), |program| Ok(talk(program, lines)))
    }
}

fn talk(program: &dyn Program, lines: &[&str]) -> (Vec<Line>, Next) {
    let mut conversation = program.start(Draws::Seed(1));
    let first = conversation.reply_to(None, Patience::Full);
    let (mut dialogue, mut next) = (vec![Line::Printed(first.text)], first.next);
    for &line in lines {
        if !matches!(next, Next::Waits | Next::WaitsUnseen) {
            break;
        }
        let reply = conversation.reply_to(Some(line), Patience::Full);
        dialogue.extend([Line::Typed(line.into()), Line::Printed(reply.text)]);
        next = reply.next;
    }
    (dialogue, next)
}

fn screen(title: &str, run: &Run) -> Markup {
    let state = |next: &Next| match next {
        Next::Waits | Next::WaitsUnseen => pick("espera una entrada", "waits for an input").into(),
        Next::Ended => pick("terminó", "has ended").into(),
        Next::Crashed(crash) => format!(
            "{}: {}",
            pick("se rompió", "has crashed"),
            aula_console::shorten(&crash.message, 200)
        ),
        Next::Floods => pick("escribe sin parar", "prints without end").into(),
        Next::Hangs(_) | Next::Forks | Next::Unknown => {
            pick("no responde", "does not reply").to_string()
        }
    };
    let waits = run.as_ref().is_ok_and(|(_, next)| matches!(next, Next::Waits | Next::WaitsUnseen));
    html! { div.waits[waits] { @match run {
        Ok((dialogue, next)) => {
            small { b { (title) } " " (state(next)) }
            div.dialogue { @for line in screen::stretches(&screen::turns(dialogue, &[])).iter().flat_map(|stretch| &stretch.lines) {
                div.unbroken[!line.parts.iter().any(|(_, text)| has_a_word(text))] { @for (is_typed, text) in &line.parts { @if *is_typed { kbd { (text) } } @else { (text) } } }
            } }
        }
        Err(cause) => { small { b { (title) } } pre { (cause) } }
    } } }
}

/// A line without one may be the row of a figure, which must not wrap.
fn has_a_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|letters| letters.chars().count() > 1)
}
