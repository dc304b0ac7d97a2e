//! `aula review` in a real browser, by keyboard.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::reviewer::{RIGHT, Server, UNCLEAR, WRONG, class, marks};
use crate::support::students;

const RIGHT_ARROW: &str = "\u{e014}";
const LEFT_ARROW: &str = "\u{e012}";

struct Browser {
    driver: Server,
    session: String,
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.driver.ask("DELETE", &self.session, "");
    }
}

impl Browser {
    fn start() -> Browser {
        let mut child =
            Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines
            .find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")));
        let driver = Server {
            host: format!("127.0.0.1:{}", port.unwrap()),
            secret: "/session".into(),
            child,
        };
        let mut browser = Browser { driver, session: String::new() };
        let arguments =
            ["--headless", "--no-sandbox", "--disable-dev-shm-usage", "--window-size=1366,768"];
        let options = json!({ "goog:chromeOptions": { "args": arguments }, "timeouts": { "implicit": 60_000 } });
        let started = browser.call("", json!({ "capabilities": { "alwaysMatch": options } }));
        browser.session = format!("/{}", started["sessionId"].as_str().unwrap());
        browser
    }

    fn call(&self, path: &str, body: Value) -> Value {
        let reply = self.driver.ask("POST", &format!("{}{path}", self.session), &body.to_string());
        serde_json::from_str::<Value>(&reply.text).unwrap()["value"].take()
    }

    fn open(&self, server: &Server) {
        self.call("/url", json!({ "url": format!("http://{}{}", server.host, server.secret) }));
    }

    fn script(&self, expression: &str) -> Value {
        self.call("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// Waits for a page that takes keys, and has this text.
    #[track_caller]
    fn sees(&self, text: &str) {
        let path = format!("//body[@data-ready or not(header)][contains(., '{text}')]");
        let found = self.call("/element", json!({ "using": "xpath", "value": path }));
        assert!(
            found["error"].is_null(),
            "no {text:?} in {}",
            self.script("document.body.innerText")
        );
    }

    /// A line break is Enter, and `~` is Escape.
    #[track_caller]
    fn press(&self, keys: &str, then: &str) {
        let keys = keys.replace('\n', "\u{e007}").replace('~', "\u{e00c}");
        let presses = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        self.call("/actions", json!({ "actions": [{ "type": "key", "id": "keys", "actions": presses.collect::<Value>() }] }));
        self.sees(then);
    }

    fn field(&self, name: &str) -> Value {
        self.script(&format!("document.getElementsByName('{name}')[0].value"))
    }
}

#[test]
#[cfg_attr(not(all(has_python, has_browser)), ignore = "needs Python, Chromium and chromedriver")]
fn a_class_is_settled_from_the_keyboard() {
    let folder = class(&[
        ("Ana_1", UNCLEAR),
        ("Bea_2", UNCLEAR),
        ("Eva_3", UNCLEAR),
        ("Luis_4", WRONG),
        ("Sol_5", RIGHT),
    ]);
    let (mut server, browser) = (Server::start(&folder), Browser::start());
    browser.open(&server);
    browser.sees("Los 3:");
    assert_eq!(browser.script("document.querySelector('main').scrollHeight <= innerHeight"), true);
    for (keys, text) in [
        ("x", "Los 2:"),
        ("1", "Guardado. Bea, Eva: bien"),
        ("z", "Deshecho. Bea, Eva: bien"),
        ("0", "Guardado. Bea, Eva: mal"),
        ("cCasi~p2,5\n", "Guardado. Ana: 2,5 de 5"),
        ("0", "Guardado. Luis: visto"),
        ("t", "espera una entrada"),
        ("Ema\n", "Hola, <i>Ema"),
        ("~1", "Guardado. Ana: bien"),
        ("0", "Guardado. Bea: mal"),
        ("p1\n", "Guardado. Eva: 1 de 5"),
        ("1", "Guardado. Luis: bien"),
        ("1", "No queda ninguna pregunta"),
        ("f", "notas finales"),
    ] {
        browser.press(keys, text);
    }
    assert!(server.child.wait().unwrap().success());
    assert_eq!(marks(&folder), "Ana=7.5 Bea=0.0 Eva=1.0 Luis=5.0 Sol=10.0");
}

#[test]
#[cfg_attr(not(all(has_python, has_browser)), ignore = "needs Python, Chromium and chromedriver")]
fn back_two_tabs_a_double_press_and_a_refused_number_never_mark_another_student() {
    let folder = class(&[("Ana_1", RIGHT), ("Bea_2", RIGHT), ("Eva_3", RIGHT)]);
    let (server, browser) = (Server::start(&folder), Browser::start());
    browser.open(&server);
    browser.sees("Ana:");
    browser.press(&format!("cDe Ana~{RIGHT_ARROW}"), "Bea:");
    assert_eq!(browser.field("comment"), "");
    browser.press("p9\n", "no es un número entre 0 y 5");
    browser.sees("Bea:");
    assert_eq!(browser.field("points"), "9");
    browser.press(&format!("~{LEFT_ARROW}"), "Ana:");
    assert_eq!(browser.field("comment"), "De Ana");

    // Both presses are made at once, since a test cannot promise how soon a second key would come.
    browser.script("[0, 1].forEach(() => document.querySelector('[value=right]').click())");
    browser.sees("Guardado. Ana: bien");
    browser.call("/back", json!({}));
    browser.sees("Ana:");
    browser.press("p3\n", "Guardado. Ana: 3 de 5");

    // A second tab marks Eva, while the first still shows her unmarked.
    browser.press(RIGHT_ARROW, "Eva:");
    let tabs = [
        browser.driver.get(&format!("{}/window", browser.session)).text,
        browser.call("/window/new", json!({})).to_string(),
    ];
    let [first, second] = tabs.map(|tab| serde_json::from_str::<Value>(&tab).unwrap());
    let address = browser.script("location.href");
    browser.call("/window", json!({ "handle": second["handle"] }));
    browser.call("/url", json!({ "url": address }));
    browser.sees("Eva:");
    browser.press("p2\n", "Guardado. Eva: 2 de 5");
    browser.call("/window", json!({ "handle": first["value"] }));
    browser.press("cTarde~0", "Había escrito: Tarde");

    server.finish();
    assert_eq!(marks(&folder), "Ana=8.0 Bea=null Eva=7.0");
    let comments = students(&folder.path().join("o"))
        .into_iter()
        .map(|own| own["exercises"][1]["comment"].clone());
    assert_eq!(comments.collect::<Value>(), json!([null, "De Ana", null]));
}
