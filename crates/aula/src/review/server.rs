//! Serves the review to one browser on this machine, and to nobody else.

use std::fs;
use std::io::Read;
use std::time::Duration;

use aula_console::pick;
use tiny_http::{Header, Method, Request, Response};

use super::desk::{Desk, Form};
use super::pages;
use crate::failure::Failure;
use crate::grade::evidence;

const MAX_FORM: u64 = 1 << 20;
/// Only our own script runs, and nothing is fetched from elsewhere.
const POLICY: &str = "default-src 'self'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'self'; base-uri 'none'";

pub(super) struct Server {
    http: tiny_http::Server,
    host: String,
    /// Every path starts with it.
    secret: String,
}

impl Server {
    pub(super) fn start() -> Result<Server, Failure> {
        let failure = |cause: String| {
            Failure::Refused(format!(
                "{}: {cause}",
                pick("no se pudo abrir la página", "could not open the page")
            ))
        };
        let http =
            tiny_http::Server::http("127.0.0.1:0").map_err(|error| failure(error.to_string()))?;
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| failure(error.to_string()))?;
        Ok(Server {
            host: http.server_addr().to_string(),
            secret: format!("/{:032x}/", u128::from_be_bytes(bytes)),
            http,
        })
    }

    pub(super) fn address(&self) -> String {
        format!("http://{}{}", self.host, self.secret)
    }

    /// Serves until Ctrl-C, or until the request to finish, which it gives back unanswered.
    pub(super) fn serve(&self, desk: &mut Desk) -> Option<Request> {
        while !aula_runner::is_interrupted() {
            let Ok(Some(mut request)) = self.http.recv_timeout(Duration::from_millis(100)) else {
                continue;
            };
            let Some((path, form)) = self.admit(&mut request) else {
                respond(request, 403, String::new());
                continue;
            };
            match (request.method(), &*path) {
                (Method::Post, "finish") => return Some(request),
                (Method::Post, _) => post(request, desk, &path, &form),
                _ => get(request, desk, &path, &form),
            }
        }
        None
    }

    /// The path after the secret, and the form. Another site's page has another `Host` or `Origin`.
    fn admit(&self, request: &mut Request) -> Option<(String, Form)> {
        let header = |name: &'static str| {
            request
                .headers()
                .iter()
                .find(|own| own.field.equiv(name))
                .map(|own| own.value.to_string())
        };
        if header("Host")? != self.host
            || header("Origin").is_some_and(|origin| origin != format!("http://{}", self.host))
        {
            return None;
        }
        let address = request.url().strip_prefix(&self.secret)?.to_string();
        let (path, query) = address.split_once('?').unwrap_or((&address, ""));
        let mut fields = format!("{query}&").into_bytes();
        request.as_reader().take(MAX_FORM).read_to_end(&mut fields).ok()?;
        Some((path.into(), Form(form_urlencoded::parse(&fields).into_owned().collect())))
    }
}

fn get(request: Request, desk: &Desk, path: &str, form: &Form) {
    match path {
        "" => respond(request, 200, pages::question(desk, form, None)),
        "student" => respond(request, 200, pages::student(desk, form, None)),
        "evidence" => respond(request, 200, pages::evidence(desk, form)),
        "keys.js" => send(request, 200, "text/javascript", include_str!("keys.js").into(), None),
        // A student's file is only ever sent as one of these types, none of which runs in the page.
        _ => match path
            .split_once('.')
            .filter(|(name, _)| name.chars().all(|c| c.is_ascii_hexdigit()))
        {
            Some((_, ending @ ("pdf" | "png" | "jpg" | "jpeg" | "gif" | "bmp" | "webp"))) => {
                let kind = if ending == "pdf" {
                    "application/pdf".into()
                } else {
                    format!("image/{}", ending.replace("jpg", "jpeg"))
                };
                send(
                    request,
                    200,
                    &kind,
                    fs::read(desk.folder.join(evidence::FOLDER).join(path)).unwrap_or_default(),
                    None,
                );
            }
            _ => respond(request, 404, String::new()),
        },
    }
}

fn post(request: Request, desk: &mut Desk, path: &str, form: &Form) {
    let (done, next) = match path {
        "answer" => (desk.answer(form), format!("./?after={}&saved=1", form.get("q"))),
        "student" => (desk.set(form), format!("student?s={}&saved=1", form.get("s"))),
        "undo" => (desk.undo(form.get("step").parse().unwrap_or(0)), "./?undone=1".into()),
        _ => return respond(request, 404, String::new()),
    };
    match done {
        Ok(()) => send(
            request,
            303,
            "text/plain",
            Vec::new(),
            Some(&next.replace(|c: char| !c.is_ascii_graphic(), "")),
        ),
        Err(cause) if path == "student" => {
            respond(request, 422, pages::student(desk, form, Some(&cause)))
        }
        Err(cause) => respond(request, 422, pages::question(desk, form, Some(&cause))),
    }
}

pub(super) fn respond(request: Request, status: u16, page: String) {
    send(request, status, "text/html; charset=utf-8", page.into(), None);
}

fn send(request: Request, status: u16, kind: &str, body: Vec<u8>, location: Option<&str>) {
    let headers = [
        ("Content-Type", kind),
        ("X-Content-Type-Options", "nosniff"),
        ("Cache-Control", "no-store"),
        ("Referrer-Policy", "same-origin"),
    ];
    let policy = kind.starts_with("text/html").then_some(("Content-Security-Policy", POLICY));
    let headers = headers.into_iter().chain(policy).chain(location.map(|to| ("Location", to)));
    let mut response =
        Response::from_data(body).with_status_code(status).with_chunked_threshold(usize::MAX);
    headers
        .filter_map(|(name, value)| Header::from_bytes(name, value).ok())
        .for_each(|header| response.add_header(header));
    request.respond(response).ok();
}
