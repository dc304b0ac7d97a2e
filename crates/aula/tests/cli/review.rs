//! `aula review`, on a server that each test starts for itself.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{aula, example_text, folder_of_examples, run_in, students, unzip, write};

const GRADE: &str = "grade voto.toml class --out o --force --worksheet w.csv";

/// It is killed when it is dropped.
struct Server {
    child: Child,
    host: String,
    secret: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Three teams reply in the same unknown words, one has a PDF, and one student has nothing.
fn class() -> TempDir {
    let folder = folder_of_examples();
    let odd = "print('<b>Adelante' if int(input('Edad: ')) >= 18 else 'Espere')";
    for (team, file) in [("A_1", "a.py"), ("B_2", "a.py"), ("C_3", "a.py"), ("D_4", "a.pdf")] {
        write(folder.path(), &format!("class/{team}_assignsubmission_file/{file}"), odd);
    }
    let rows: String = (1..)
        .zip("AABCDE".chars())
        .map(|(id, team)| format!("Participante{id},P{id},{team},,10,\n"))
        .collect();
    write(
        folder.path(),
        "w.csv",
        format!("Identifier,Full name,Group,Grade,Maximum grade,Feedback comments\n{rows}"),
    );
    assert!(run_in(&folder, GRADE).stdout.contains("Preguntas por decidir: 3"));
    folder
}

fn review(folder: &TempDir) -> Server {
    let mut child = aula("review o --no-open")
        .current_dir(folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut address = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
    let (host, secret) = address.trim().trim_start_matches("http://").split_once('/').unwrap();
    Server { host: host.into(), secret: format!("/{secret}"), child }
}

/// The status and the body of an answer. `start` is a request's first line and its `Host`.
fn http(host: &str, start: &str, body: &str) -> (u16, String) {
    let mut stream = BufReader::new(TcpStream::connect(host).unwrap());
    write!(stream.get_mut(), "{start}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    let head: Vec<String> =
        stream.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let length = head
        .iter()
        .find_map(|line| line.to_lowercase().strip_prefix("content-length:")?.trim().parse().ok());
    let mut body = String::new();
    stream.take(length.unwrap()).read_to_string(&mut body).unwrap();
    (head[0][9..12].parse().unwrap(), body)
}

impl Server {
    fn ask(&self, method: &str, path: &str, body: &str) -> (u16, String) {
        http(
            &self.host,
            &format!("{method} {}{path} HTTP/1.1\r\nHost: {}", self.secret, self.host),
            body,
        )
    }

    /// Answers the question that comes up first.
    fn answer(&self, fields: &str) -> (u16, String) {
        let page = self.ask("GET", "", "").1;
        self.ask(
            "POST",
            "answer",
            &format!("q={}&{fields}", &page.split_once("name=\"q\" value=\"").unwrap().1[..12]),
        )
    }
}

fn marks(folder: &TempDir) -> String {
    let mut marks: Vec<String> = students(&folder.path().join("o"))
        .iter()
        .map(|own| format!("{}={}", own["name"].as_str().unwrap(), own["mark"]))
        .collect();
    marks.sort();
    marks.join(" ")
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_decision_outlives_a_kill_and_not_a_change() {
    let folder = class();
    let server = review(&folder);
    assert!(
        run_in(&folder, GRADE).stderr.contains("en uso")
            && run_in(&folder, "review o").stderr.contains("en uso")
    );
    assert!(server.answer("s=0&points=11").1.contains("no es un número entre 0 y 10"));
    assert_eq!(server.answer("s=0&s=1&s=2&say=right").0, 303);
    assert_eq!(server.ask("POST", "student", "s=0&member=2&adjustment=-3&comment=Ausente").0, 303);
    drop(server);

    assert!(run_in(&folder, GRADE).stdout.contains("- A: sin nota → 10 (por una decisión"));
    assert_eq!(marks(&folder), "A=10.0 B=10.0 C=10.0 D=null");
    let sheet = fs::read_to_string(folder.path().join("o/worksheet.csv")).unwrap();
    assert!(
        sheet.contains("P1,A,10.00") && sheet.contains("P2,A,7.00") && !sheet.contains("P5"),
        "{sheet}"
    );
    let page = &unzip(&folder.path().join("o/feedback.zip"))["x_1_assignsubmission_file/x_2_assignsubmission_file_informe.html"];
    assert!(page.contains("Ausente") && !page.contains("badge unsure"), "{page}");

    write(
        folder.path(),
        "class/B_2_assignsubmission_file/a.py",
        example_text("voto.py").replace(">=", ">"),
    );
    assert!(run_in(&folder, GRADE).stdout.contains("- B: 10 → sin nota (cambió su entrega)"));
    assert!(review(&folder).ask("GET", "", "").1.contains("Preguntas pendientes: <b>3"));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn strangers_damaged_files_and_failed_writes_are_refused() {
    let folder = class();
    let server = review(&folder);
    let (host, secret) = (&server.host, &server.secret);
    for start in [
        format!("GET / HTTP/1.1\r\nHost: {host}"),
        format!("GET {secret} HTTP/1.1\r\nHost: example.org"),
        format!("POST {secret}finish HTTP/1.1\r\nHost: {host}\r\nOrigin: http://example.org"),
    ] {
        assert_eq!(http(host, &start, "").0, 403, "{start}");
    }
    // Nothing can be written where a folder stands.
    fs::create_dir(folder.path().join("o/.aula/decisions.json")).unwrap();
    let page = server.answer("s=0&say=right").1;
    assert!(
        page.contains("No se guardó")
            && !page.contains("Guardado")
            && !page.contains("<b>Adelante"),
        "{page}"
    );
    drop(server);

    for (text, cause) in [
        ("{\"format\": 2}", "actualizar aula"),
        ("{\"format\": 1, \"decisions\": [\n{", "dañado (línea 2)"),
    ] {
        let path = write(folder.path(), "o/decisions.json", text);
        for words in [GRADE, "review o --no-open"] {
            let run = run_in(&folder, words);
            assert!(run.code == 1 && run.stderr.contains(cause), "{run:?}");
        }
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
#[cfg_attr(not(all(has_python, has_browser)), ignore = "needs Python, Chromium and chromedriver")]
fn a_class_is_settled_from_the_keyboard() {
    let folder = class();
    let mut server = review(&folder);
    let mut child =
        Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let port = lines
        .find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")))
        .unwrap();
    let driver = Server { host: format!("127.0.0.1:{port}"), secret: "/session".into(), child };
    let call = |path: &str, body: Value| {
        serde_json::from_str::<Value>(&driver.ask("POST", path, &body.to_string()).1).unwrap()["value"].take()
    };
    let options = json!({ "goog:chromeOptions": { "args": ["--headless", "--no-sandbox", "--disable-dev-shm-usage"] }, "timeouts": { "implicit": 60_000 } });
    let session = format!(
        "/{}",
        call("", json!({ "capabilities": { "alwaysMatch": options } }))["sessionId"]
            .as_str()
            .unwrap()
    );
    call(
        &format!("{session}/url"),
        json!({ "url": format!("http://{}{}", server.host, server.secret) }),
    );

    // Each step presses some keys, and waits for a text. U+E014 is the right arrow, and U+E007 Enter.
    for (keys, text) in [
        ("\u{e014}x1", "Guardado: bien (2)"),
        ("z", "Deshecho"),
        ("\u{e014}x0", "Guardado: mal (2)"),
        ("cCasi\u{e00c}p7,5\u{e007}", "Guardado: 7,5 de 10 (1)"),
        ("0", "Entregaron un documento"),
        ("p4\u{e007}", "No queda ninguna pregunta"),
        ("f", "worksheet.csv"),
    ] {
        let presses = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        call(
            &format!("{session}/actions"),
            json!({ "actions": [{ "type": "key", "id": "keys", "actions": presses.collect::<Value>() }] }),
        );
        let found = call(
            &format!("{session}/element"),
            json!({ "using": "xpath", "value": format!("//*[self::span[@role] or self::h1 or self::pre][contains(., '{text}')]") }),
        );
        assert!(found["error"].is_null(), "{text}: {found}");
    }
    driver.ask("DELETE", &session, "");
    assert!(server.child.wait().unwrap().success());
    assert_eq!(marks(&folder), "A=0.0 B=7.5 C=0.0 D=4.0 P6=0.0");
}
