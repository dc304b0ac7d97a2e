//! Times the decisions of a large class, as a browser would send them.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Instant;

use super::classes::example;
use super::measure::{Bench, median};
use crate::{Result, output};

const STUDENTS: usize = 400;
const EXERCISES: usize = 10;
/// The median is of the last ones, when the file of decisions is longest.
const DECISIONS: (usize, usize) = (1000, 50);

/// Every exercise is marked by hand, so that each student has a question in each.
pub(super) fn decision(bench: &Bench) -> Result<String> {
    let folder = bench.folder.join("review");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;
    let mut sheet = String::from("title = 'TP'\n");
    for at in 1..=EXERCISES {
        fs::write(
            folder.join(format!("{at}.toml")),
            format!("title = 'E{at}'\ntask = '-'\nby_hand = 'todo'"),
        )?;
        sheet += &format!("[[exercise]]\nuse = '{at}.toml'\n");
        for student in 0..STUDENTS {
            let own = folder.join(format!("class/student{student}"));
            fs::create_dir_all(&own)?;
            fs::write(
                own.join(format!("ej{at}.c")),
                fs::read_to_string(example("voto.c"))? + &format!("// {at}\n"),
            )?;
        }
    }
    fs::write(folder.join("tp.toml"), sheet)?;
    let aula = |words: &str| {
        let mut command = Command::new(bench.program("aula"));
        command.args(words.split(' ')).current_dir(&folder);
        command
    };
    output(&mut aula("grade tp.toml class --out marks"))?;
    let mut server =
        aula("review marks --no-open").stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut address = String::new();
    BufReader::new(server.stdout.as_mut().ok_or("no output")?).read_line(&mut address)?;
    let times = decide(address.trim());
    server.kill().and_then(|()| server.wait())?;
    Ok(format!("{:.0} ms", 1000.0 * median(times?.split_off(DECISIONS.0 - DECISIONS.1))))
}

fn decide(address: &str) -> Result<Vec<f64>> {
    let (mut page, mut times) = (ask(address, "GET", "", "")?, Vec::new());
    for _ in 0..DECISIONS.0 {
        let field = |name: &str| {
            let value = page.split(&format!("name=\"{name}\" value=\"")).nth(1).unwrap_or_default();
            format!("&{name}={}", value.split('"').next().unwrap_or_default())
        };
        let (form, started) = (["q", "s", "basis"].map(field).concat(), Instant::now());
        page = ask(address, "POST", "answer", &format!("say=right{form}"))?;
        times.push(started.elapsed().as_secs_f64());
        if !page.contains("Guardado") {
            return Err("a decision was not saved".into());
        }
    }
    Ok(times)
}

/// The reply, after any redirection.
fn ask(address: &str, method: &str, path: &str, form: &str) -> Result<String> {
    let (host, secret) =
        address.trim_start_matches("http://").split_once('/').ok_or("no address")?;
    let (mut stream, mut reply, length) = (TcpStream::connect(host)?, String::new(), form.len());
    let request = format!(
        "{method} /{secret}{path} HTTP/1.1\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n{form}"
    );
    stream.write_all(request.as_bytes())?;
    stream.read_to_string(&mut reply)?;
    match reply
        .lines()
        .take_while(|line| !line.is_empty())
        .find_map(|line| line.strip_prefix("location: ./"))
    {
        Some(next) => ask(address, "GET", next, ""),
        None => Ok(reply),
    }
}
