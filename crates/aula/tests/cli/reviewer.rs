//! A small class, and an instructor who fills in the forms of `aula review` without a browser.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Stdio};

use tempfile::TempDir;

use crate::support::{Run, aula, run_in, students, write};

pub(crate) const RIGHT: &str = "print('impar' if int(input('n: ')) % 2 else 'par')\n";
/// It is right in words that the exercise does not have.
pub(crate) const UNCLEAR: &str = "print('<b>rojo' if int(input('n: ')) % 2 else '<b>verde')\n";
pub(crate) const WRONG: &str = "print('par' if int(input('n: ')) % 2 else 'impar')\n";
pub(crate) const GAME: &str = "print('Hola, <i>' + input('Nombre: '))\n";

pub(crate) const GRADE: &str = "grade tp.toml class --out o --force";

/// Two exercises of 5 points: the first has a model, and the second is marked by hand.
pub(crate) fn course() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write_exercise(folder.path(), "Par", false);
    write(folder.path(), "par.py", RIGHT);
    write(folder.path(), "juego.toml", "title = 'Juego'\ntask = 'Un juego.'\nby_hand = 'todo'");
    let uses = "title = 'TP'\n[[exercise]]\nuse = 'par.toml'\n[[exercise]]\nuse = 'juego.toml'";
    write(folder.path(), "tp.toml", uses);
    folder
}

pub(crate) fn write_exercise(folder: &Path, title: &str, knows_colours: bool) {
    let answers =
        if knows_colours { "[['par', 'verde'], ['impar', 'rojo']]" } else { "['par', 'impar']" };
    let top = format!(
        "title = '{title}'\ntask = '¿Par?'\nmodel = 'par.py'\ncases = [[3], [4], [7], [8]]"
    );
    write(folder, "par.toml", format!("{top}\n[[shows]]\nname = 'respuesta'\none_of = {answers}"));
}

/// `who` is a name and a number, such as `Ana_1`.
pub(crate) fn hand_in(folder: &TempDir, who: &str, file: &str, text: &str) {
    write(folder.path(), &format!("class/{who}_assignsubmission_file/{file}"), text);
}

/// The course, with a program for each exercise from each of these students.
pub(crate) fn class(programs: &[(&str, &str)]) -> TempDir {
    let folder = course();
    for (who, text) in programs {
        hand_in(&folder, who, "ej1.py", text);
        hand_in(&folder, who, "ej2.py", GAME);
    }
    grade(&folder);
    folder
}

pub(crate) fn grade(folder: &TempDir) -> Run {
    let run = run_in(folder, GRADE);
    assert_eq!(run.code, 0, "{run:?}");
    run
}

/// Those in the folder `o`, such as `Ana=7.5 Luis=null`.
pub(crate) fn marks(folder: &impl AsRef<Path>) -> String {
    let mark =
        |own: &serde_json::Value| format!("{}={}", own["name"].as_str().unwrap(), own["mark"]);
    let mut marks: Vec<String> = students(&folder.as_ref().join("o")).iter().map(mark).collect();
    marks.sort();
    marks.join(" ")
}

/// It is killed when it is dropped.
pub(crate) struct Server {
    pub(crate) child: Child,
    pub(crate) host: String,
    pub(crate) secret: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// A reply, after any redirection.
#[derive(Debug, Clone)]
pub(crate) struct Page {
    pub(crate) status: u16,
    pub(crate) text: String,
    location: Option<String>,
}

/// `start` is a request's first line and its `Host`.
pub(crate) fn http(host: &str, start: &str, body: &str) -> Page {
    let mut stream = BufReader::new(TcpStream::connect(host).unwrap());
    write!(stream.get_mut(), "{start}\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    let head: Vec<String> =
        stream.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let header = |name: &str| {
        head.iter()
            .find_map(|line| Some(line.to_lowercase().strip_prefix(name)?.trim().to_string()))
    };
    let mut text = String::new();
    let length = header("content-length:").map_or(0, |length| length.parse().unwrap());
    stream.take(length).read_to_string(&mut text).unwrap();
    Page { status: head[0][9..12].parse().unwrap(), text, location: header("location:") }
}

impl Page {
    /// Each text that stands between `start` and the next quotation mark.
    pub(crate) fn all_after(&self, start: &str) -> Vec<String> {
        let value = |rest: &str| rest.split('"').next().unwrap().replace("&amp;", "&");
        self.text.split(start).skip(1).map(value).collect()
    }

    pub(crate) fn field(&self, name: &str) -> String {
        self.all_after(&format!("name=\"{name}\" value=\"")).pop().unwrap_or_default()
    }

    #[track_caller]
    pub(crate) fn has(&self, text: &str) -> &Page {
        assert!(
            self.text.contains(text),
            "no {text:?} in {}",
            self.text.rsplit("</style>").next().unwrap()
        );
        self
    }
}

impl Server {
    pub(crate) fn start(folder: &impl AsRef<Path>) -> Server {
        let mut command = aula("review o --no-open");
        command.current_dir(folder).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut child, mut address) = (command.spawn().unwrap(), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        let (host, secret) = address.trim().trim_start_matches("http://").split_once('/').unwrap();
        Server { host: host.into(), secret: format!("/{secret}"), child }
    }

    pub(crate) fn ask(&self, method: &str, path: &str, body: &str) -> Page {
        let path = path.trim_start_matches("./");
        let start = format!("{method} {}{path} HTTP/1.1\r\nHost: {}", self.secret, self.host);
        let page = http(&self.host, &start, body);
        page.location.clone().map_or(page, |address| self.get(&address))
    }

    pub(crate) fn get(&self, path: &str) -> Page {
        self.ask("GET", path, "")
    }

    /// Sends a page's form, with these `fields` filled in.
    pub(crate) fn send(&self, page: &Page, fields: &str) -> Page {
        let hidden = ["q", "s", "out", "for", "basis", "title"]
            .map(|name| format!("{name}={}", page.field(name)));
        let action = if page.text.contains("id=\"answer\"") { "answer" } else { "student" };
        self.ask("POST", action, &format!("{fields}&{}", hidden.join("&")))
    }

    pub(crate) fn undo(&self) -> Page {
        self.ask(
            "POST",
            "undo",
            &format!("number={}", self.get("").all_after("name=\"number\" value=\"")[0]),
        )
    }

    fn key(&self, name: &str) -> String {
        let text = self.get("").text;
        let list = text.split_once("<details>").unwrap().1;
        let before = list.split_once(&format!("\">{name}")).unwrap().0;
        before.rsplit('=').next().unwrap().into()
    }

    pub(crate) fn student(&self, name: &str) -> Page {
        self.get(&format!("student?s={}", self.key(name)))
    }

    /// A student's question on the exercise of this number, with an answer for them alone.
    pub(crate) fn question(&self, name: &str, exercise: usize) -> Option<Page> {
        let (key, heading) = (self.key(name), format!("<span class=\"above\">{exercise}. "));
        let questions = self.get("").all_after("href=\"./?q=");
        let mut pages =
            questions.iter().map(|own| self.get(&format!("?q={}&s={key}&out={key}.", &own[..12])));
        pages.find(|page| page.field("for") == key && page.text.contains(&heading))
    }

    /// Gives the last page.
    pub(crate) fn finish(mut self) -> Page {
        let page = self.ask("POST", "finish", "");
        self.child.wait().unwrap();
        page
    }
}
