//! Gives each request its page, or takes its decisions and says where to go next.

use std::fs;

use aula_console::pick;

use super::desk::Desk;
use super::form::Form;
use super::frame::{Frame, Notice, described};
use super::server::{Request, Response, Server};
use super::try_it::Bench;
use super::view::View;
use super::{answer, question_page, student};
use crate::grade::evidence;
use crate::gradebook::{Decision, Kind, Ruling, questions};

struct Session<'a> {
    desk: &'a mut Desk,
    bench: Bench,
    /// For the next page to show.
    notice: Notice,
    saved: Vec<Saved>,
}

/// A form that was taken. If it comes again, it is the same decision.
struct Saved {
    form: Form,
    number: u32,
    /// The address of the page that it came from, and of the one that followed.
    from: String,
    next: String,
}

/// Serves until Ctrl-C, or until the request to finish, which it gives back unanswered.
pub(super) fn serve(server: &Server, desk: &mut Desk) -> Option<Request> {
    let mut session =
        Session { desk, bench: Bench::default(), notice: Notice::None, saved: Vec::new() };
    while let Some(mut request) = server.next() {
        let form = std::mem::take(&mut request.form);
        let response = match (request.is_post, &*request.path) {
            (true, "finish") => return Some(request),
            (true, "try") => {
                Response::page(200, session.bench.runs(session.desk, &form).into_string())
            }
            (true, "undo") => session.undo(&form),
            (true, path @ ("answer" | "student")) => session.decide(path == "student", form),
            (false, "" | "answer") => session.question(&form),
            (false, "student") => session.student(&form),
            (false, "keys.js") => Response::file("text/javascript", include_str!("keys.js").into()),
            (_, path) => document(session.desk, path).unwrap_or(Response::page(404, String::new())),
        };
        request.respond(response);
    }
    None
}

impl Session<'_> {
    /// The question that the `form` names, or else the way to the next one that is open.
    fn question(&mut self, form: &Form) -> Response {
        let (desk, book) = (&*self.desk, self.desk.book());
        let questions = questions(desk.findings(), &book);
        let view = View::named(desk.findings(), &questions, form);
        let place =
            questions.iter().position(|question| question.key == form.get("after")).unwrap_or(0);
        if let (None, Some(next)) = (&view, View::next(desk.findings(), &questions, (place, None)))
        {
            return Response::go_to(next.address());
        }
        let frame = Frame { desk, questions: &questions, notice: std::mem::take(&mut self.notice) };
        Response::page(
            status(&frame),
            match view {
                Some(view) => {
                    frame.page(Some(view.question), question_page::body(desk, &book, &view, form))
                }
                None => frame.nothing_left(),
            },
        )
    }

    fn student(&mut self, form: &Form) -> Response {
        let Some(at) = self.desk.student(form.get("s")) else {
            return Response::go_to("./".into());
        };
        let (desk, book) = (&*self.desk, self.desk.book());
        let questions = questions(desk.findings(), &book);
        let frame = Frame { desk, questions: &questions, notice: std::mem::take(&mut self.notice) };
        Response::page(status(&frame), frame.page(None, student::body(desk, &book, at, form)))
    }

    fn decide(&mut self, is_of_a_student: bool, form: Form) -> Response {
        let stands =
            |number: u32| self.desk.decisions.all.iter().any(|decision| decision.number == number);
        if let Some(saved) =
            self.saved.iter().rfind(|saved| saved.form == form && stands(saved.number))
        {
            return Response::go_to(saved.next.clone());
        }
        let taken = if is_of_a_student { self.set(&form) } else { self.answer(&form) };
        match taken {
            Ok((number, from, next)) => {
                self.saved.extend(number.map(|number| Saved {
                    form,
                    number,
                    from,
                    next: next.clone(),
                }));
                Response::go_to(next)
            }
            Err(cause) => {
                self.notice = Notice::Refused(cause);
                if is_of_a_student { self.student(&form) } else { self.question(&form) }
            }
        }
    }

    /// The decision's number, the address that it came from, and the next one.
    fn set(&mut self, form: &Form) -> Result<(Option<u32>, String, String), String> {
        let at = self.desk.student(form.get("s")).ok_or_else(|| form.stale())?;
        let new = student::decisions(self.desk, &self.desk.book(), at, form)?;
        let question: String = form.get("q").chars().filter(char::is_ascii_hexdigit).collect();
        let address = format!("student?s={}&q={question}", form.get("s"));
        Ok((self.save(&new)?, address.clone(), address))
    }

    fn answer(&mut self, form: &Form) -> Result<(Option<u32>, String, String), String> {
        let (new, from, place, student, exercise) = {
            let (findings, book) = (self.desk.findings(), self.desk.book());
            let questions = questions(findings, &book);
            let view = View::named(findings, &questions, form).ok_or_else(|| form.stale())?;
            let place = questions
                .iter()
                .position(|question| question.key == view.question.key)
                .unwrap_or(0);
            let new = answer::decisions(self.desk, &book, &view, form)?;
            (new, view.address(), place, view.shown.student, view.question.exercise)
        };
        let number = self.save(&new)?;
        let has_run_a_file = self.desk.follow_the_files(&new)?;
        if new.iter().all(|decision| matches!(decision.ruling, Ruling::Comment(_))) {
            return Ok((number, from.clone(), from));
        }
        let (findings, book) = (self.desk.findings(), self.desk.book());
        let questions = questions(findings, &book);
        // The page shows what the chosen file did, with its doubt or its fault if it has one.
        let result = questions.iter().filter(|question| {
            has_run_a_file && question.exercise == exercise && question.kind != Kind::Requirement
        });
        let result = result.filter_map(|question| {
            let shown = question
                .members
                .iter()
                .find(|member| findings.students[member.student].key() == form.get("s"))?;
            Some(View { shown, ..View::of(findings, question) })
        });
        let is_the_same =
            questions.get(place).is_some_and(|question| question.key == form.get("q"));
        let next = result.min_by_key(|view| !view.shown.is_open);
        let next =
            next.or(View::next(findings, &questions, (place, is_the_same.then_some(student))));
        Ok((number, from, next.map_or("./".into(), |view| view.address())))
    }

    fn save(&mut self, new: &[Decision]) -> Result<Option<u32>, String> {
        if new.is_empty() {
            return Ok(None);
        }
        self.desk.save(self.desk.decisions.with(new.to_vec()))?;
        self.notice = Notice::Done(format!("{} {}", pick("Guardado.", "Saved."), described(new)));
        Ok(Some(self.desk.decisions.last))
    }

    /// Takes back the decisions of one number. From a student's page, only theirs.
    fn undo(&mut self, form: &Form) -> Response {
        let (number, student) = (form.get("number").parse().ok(), self.desk.student(form.get("s")));
        let of_the_number = |decision: &&Decision| Some(decision.number) == number;
        let undone: Vec<Decision> = match (form.find("s"), student) {
            (None, _) => self.desk.decisions.all.iter().filter(of_the_number).cloned().collect(),
            (_, Some(at)) => self.desk.book().records[at]
                .iter()
                .map(|(_, decision)| *decision)
                .filter(of_the_number)
                .cloned()
                .collect(),
            (_, None) => Vec::new(),
        };
        let saved =
            self.desk.save(self.desk.decisions.without(|decision| undone.contains(decision)));
        self.notice = match saved.and_then(|()| self.desk.follow_the_files(&undone)) {
            Err(cause) => Notice::Refused(cause),
            Ok(_) if undone.is_empty() => {
                Notice::Done(pick("Eso ya estaba deshecho.", "That was already undone.").into())
            }
            Ok(_) => {
                Notice::Done(format!("{} {}", pick("Deshecho.", "Undone."), described(&undone)))
            }
        };
        let from = self
            .saved
            .iter()
            .rfind(|saved| Some(saved.number) == number)
            .map(|saved| saved.from.clone());
        Response::go_to(
            student.map(|_| format!("student?s={}", form.get("s"))).or(from).unwrap_or("./".into()),
        )
    }
}

fn status(frame: &Frame) -> u16 {
    if matches!(frame.notice, Notice::Refused(_)) { 422 } else { 200 }
}

/// A student's file is only ever sent as one of these types, none of which runs in the page.
fn document(desk: &Desk, path: &str) -> Option<Response> {
    let (_, ending) =
        path.split_once('.').filter(|(name, _)| name.chars().all(|c| c.is_ascii_hexdigit()))?;
    let kind = match ending {
        "pdf" => "application/pdf".into(),
        "png" | "jpg" | "jpeg" | "gif" | "bmp" | "webp" => {
            format!("image/{}", ending.replace("jpg", "jpeg"))
        }
        _ => return None,
    };
    Some(Response::file(&kind, fs::read(desk.folder.join(evidence::FOLDER).join(path)).ok()?))
}
