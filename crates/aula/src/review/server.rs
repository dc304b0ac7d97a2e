//! Serves the review to one browser on this machine, and to nobody else.
//!
//! Connections have a thread of their own, so that a slow or a hostile one never holds up the desk.

use std::convert::Infallible;
use std::io;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use aula_console::pick;
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use super::form::Form;
use crate::failure::Failure;

const MAX_FORM: usize = 1 << 20;
/// The time for a request's head to arrive, and then for its body.
const PATIENCE: Duration = Duration::from_secs(10);
/// Only our own script runs, and nothing is fetched from elsewhere.
const POLICY: &str = "default-src 'self'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'self'; base-uri 'none'";

pub(super) struct Server {
    address: String,
    requests: mpsc::Receiver<Request>,
}

/// One that has the secret.
pub(super) struct Request {
    pub(super) is_post: bool,
    /// What follows the secret.
    pub(super) path: String,
    pub(super) form: Form,
    reply: oneshot::Sender<Response>,
    /// Its connection holds another of these, until the reply has been sent.
    connection: Arc<()>,
}

pub(super) struct Response {
    status: u16,
    kind: String,
    body: Vec<u8>,
    location: Option<String>,
}

/// What each connection needs.
struct Door {
    host: String,
    /// Every path starts with it.
    secret: String,
    requests: mpsc::Sender<Request>,
    progress: Arc<AtomicU8>,
}

impl Server {
    /// `progress` is a percentage, which the page may ask for while the desk is busy.
    pub(super) fn start(progress: Arc<AtomicU8>) -> Result<Server, Failure> {
        let start = || -> io::Result<Server> {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0"))?;
            let mut bytes = [0; 16];
            getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
            let (host, secret) = (
                listener.local_addr()?.to_string(),
                format!("/{:032x}/", u128::from_be_bytes(bytes)),
            );
            let (address, (sender, requests)) = (format!("http://{host}{secret}"), mpsc::channel());
            let door = Arc::new(Door { host, secret, requests: sender, progress });
            std::thread::spawn(move || runtime.block_on(listen(listener, door)));
            Ok(Server { address, requests })
        };
        let what = pick("no se pudo abrir la página", "could not open the page");
        start().map_err(|error| Failure::Refused(format!("{what}: {error}")))
    }

    pub(super) fn address(&self) -> &str {
        &self.address
    }

    /// The next request, or none after Ctrl-C.
    pub(super) fn next(&self) -> Option<Request> {
        let waits =
            std::iter::repeat_with(|| self.requests.recv_timeout(Duration::from_millis(100)));
        waits.take_while(|_| !aula_runner::is_interrupted()).find_map(Result::ok)
    }

    /// Sends the last page, also to those who pressed again meanwhile, and waits until it has gone.
    pub(super) fn end_with(self, request: Request, page: Response) {
        let send = |request: Request| {
            let connection = Arc::downgrade(&request.connection);
            request.respond(Response {
                kind: page.kind.clone(),
                body: page.body.clone(),
                location: None,
                ..page
            });
            connection
        };
        let connections: Vec<_> =
            [request].into_iter().chain(self.requests.try_iter()).map(send).collect();
        let is_sending =
            |_: &u32| connections.iter().any(|connection| connection.strong_count() > 0);
        (0..200).take_while(is_sending).for_each(|_| std::thread::sleep(Duration::from_millis(10)));
    }
}

impl Request {
    pub(super) fn respond(self, response: Response) {
        self.reply.send(response).ok();
    }
}

impl Response {
    pub(super) fn file(kind: &str, body: Vec<u8>) -> Response {
        Response { status: 200, kind: kind.into(), body, location: None }
    }

    pub(super) fn page(status: u16, page: String) -> Response {
        Response { status, ..Response::file("text/html; charset=utf-8", page.into()) }
    }

    pub(super) fn go_to(address: String) -> Response {
        Response { location: Some(address), ..Response::page(303, String::new()) }
    }

    fn into_http(self) -> hyper::Response<Full<Bytes>> {
        let headers = [
            ("Content-Type", &*self.kind),
            ("X-Content-Type-Options", "nosniff"),
            ("Cache-Control", "no-store"),
            ("Referrer-Policy", "same-origin"),
        ];
        let policy =
            self.kind.starts_with("text/html").then_some(("Content-Security-Policy", POLICY));
        let location = self.location.as_deref().map(|address| ("Location", address));
        let mut response = hyper::Response::builder().status(self.status);
        for (name, value) in headers.into_iter().chain(policy).chain(location) {
            response = response.header(name, value);
        }
        response.body(self.body.into()).unwrap_or_default()
    }
}

async fn listen(listener: TcpListener, door: Arc<Door>) {
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // The system has run out of connections, and the oldest will soon time out.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let (door, connection) = (door.clone(), Arc::new(()));
        let service = service_fn(move |request| {
            let (door, connection) = (door.clone(), connection.clone());
            async move {
                let refusal = |status| Response::page(status, String::new());
                Ok::<_, Infallible>(
                    door.admit(request, connection).await.unwrap_or_else(refusal).into_http(),
                )
            }
        });
        let mut http = http1::Builder::new();
        http.keep_alive(false).timer(TokioTimer::new()).header_read_timeout(PATIENCE);
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
    }
}

impl Door {
    /// The desk's reply, or the status of a refusal. Another site's page has another `Host` or `Origin`.
    async fn admit(
        &self,
        request: hyper::Request<Incoming>,
        connection: Arc<()>,
    ) -> Result<Response, u16> {
        let (head, body) = request.into_parts();
        let is_ours = head.headers.get("Host").is_some_and(|host| *host == self.host)
            && head
                .headers
                .get("Origin")
                .is_none_or(|origin| *origin == format!("http://{}", self.host));
        let path = head.uri.path().strip_prefix(&self.secret).filter(|_| is_ours).ok_or(403_u16)?;
        if path == "progress" {
            let percent = self.progress.load(Ordering::Relaxed);
            return Ok(Response::file("text/plain", percent.to_string().into()));
        }
        let body = tokio::time::timeout(PATIENCE, Limited::new(body, MAX_FORM).collect()).await;
        let body = body.or(Err(408_u16))?.or(Err(413_u16))?.to_bytes();
        let form =
            Form::parse(&[head.uri.query().unwrap_or_default().as_bytes(), b"&", &body].concat());
        let (is_post, (reply, response)) = (head.method == hyper::Method::POST, oneshot::channel());
        self.requests
            .send(Request { is_post, path: path.into(), form, reply, connection })
            .or(Err(503_u16))?;
        response.await.or(Err(503))
    }
}
