//! `aula review`: a page on this machine, in which the instructor decides what `grade` left open.

mod desk;
mod pages;
mod server;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use aula_console::{Console, for_shell, pick};
use clap::Args;

use crate::failure::{Failure, shown};
use desk::Desk;
use server::Server;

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
    let server = Server::start()?;
    console.say_exactly(&server.address());
    console.note(pick(
        "Decida en esa página. Para terminar, use su botón, o pulse aquí Ctrl-C.",
        "Decide in that page. To finish, use its button, or press Ctrl-C here.",
    ));
    if !flags.no_open {
        open_in_browser(&server.address());
    }
    let last = server.serve(&mut desk);
    aula_runner::resume();
    console.note(pick("Actualizando los resultados…", "Bringing the results up to date…"));
    let said = desk.grade_again().map(|said| format!("{said}{}", what_to_upload(&flags.folder)));
    let said = said.map_err(|cause| {
        let command = desk.marking.words.iter().map(|word| for_shell(word)).collect::<Vec<_>>().join(" ");
        pick(
            format!("{cause}\nLas decisiones están guardadas, pero los resultados no están al día. Corrija y repita: aula {command}"),
            format!("{cause}\nThe decisions are saved, but the results are not up to date. Mend this and repeat: aula {command}"),
        )
    });
    if let Some(request) = last {
        server::respond(request, 200, pages::finished(&desk, &said));
    }
    said.map_err(Failure::Refused)?.lines().for_each(|line| console.say(line));
    Ok(0)
}

fn what_to_upload(folder: &Path) -> String {
    let files = ["worksheet.csv", "feedback.zip"].map(|name| folder.join(name));
    match &files.iter().filter(|file| file.exists()).map(|file| shown(file)).collect::<Vec<_>>()[..]
    {
        [] => format!(
            "{} {}",
            pick("Las notas finales están en", "The final marks are in"),
            shown(&folder.join("grades.xlsx"))
        ),
        files => format!("{} {}", pick("Suba a Moodle:", "Upload to Moodle:"), files.join(", ")),
    }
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
