//! `aula review`: a page on this machine, in which the instructor decides what `grade` left open.

mod answer;
mod desk;
mod differences;
mod ending;
mod evidence;
mod form;
mod frame;
mod question_page;
mod routes;
mod server;
mod student;
mod try_it;
mod view;

use std::path::PathBuf;
use std::process::{Command, Stdio};

use aula_console::{Console, pick};
use clap::Args;

use crate::failure::Failure;
use desk::Desk;
use server::{Response, Server};

#[derive(Args)]
pub(crate) struct Flags {
    #[arg(value_name = pick("CARPETA", "DIR"))]
    #[arg(help = pick("La carpeta de resultados de aula grade", "The folder of results of aula grade"))]
    folder: PathBuf,

    #[arg(long, help = pick("Solo muestra la dirección, sin abrir el navegador", "Only print the address, and do not open the browser"))]
    no_open: bool,
}

pub(crate) fn run(console: &mut Console, flags: &Flags) -> Result<u8, Failure> {
    let mut desk = Desk::open(&flags.folder)?;
    desk.moved().iter().for_each(|warning| console.note(warning));
    let server = Server::start(desk.progress.clone())?;
    console.say_exactly(server.address());
    console.note(pick(
        "Decida en esa página. Para terminar, use su botón, o pulse aquí Ctrl-C.",
        "Decide in that page. To finish, use its button, or press Ctrl-C here.",
    ));
    if !flags.no_open {
        open_in_browser(server.address());
    }
    let last = routes::serve(&server, &mut desk);
    aula_runner::resume();
    console.note(pick("Actualizando los resultados…", "Bringing the results up to date…"));
    let said = ending::finish(&mut desk);
    if let Some(request) = last {
        server.end_with(request, Response::page(200, ending::page(&desk, &said)));
    }
    said.map_err(Failure::Refused)?.iter().flatten().for_each(|line| console.say(line));
    Ok(0)
}

/// If this fails, the address is still on the screen.
fn open_in_browser(address: &str) {
    let opener = match std::env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    Command::new(opener)
        .arg(address)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok();
}
