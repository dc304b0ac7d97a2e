//! The forms and the server of `aula review`. Each test starts a server for itself.

use std::fs;
use std::io::Write;
use std::net::TcpStream;

use crate::reviewer::{GRADE, RIGHT, Server, UNCLEAR, WRONG, class, grade, hand_in, http, marks};
use crate::support::{run_in, write};

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_form_counts_once_and_only_for_those_whom_it_showed() {
    let folder = class(&[("Bea_2", RIGHT), ("Eva_3", RIGHT)]);
    let server = Server::start(&folder);
    let [bea, eva] = ["Bea", "Eva"].map(|name| server.question(name, 2).unwrap());
    let refused = server.send(&eva, "say=save&points=11&comment=Largo");
    refused.has("entre 0 y 5").has("value=\"Largo\"");
    assert_eq!((refused.status, refused.field("for")), (422, eva.field("for")));

    for _ in 0..2 {
        server.send(&bea, "say=save&points=1");
    }
    server
        .send(&bea, "say=save&points=2&comment=Otra")
        .has("cambió desde")
        .has("Había escrito: 2 · Otra");
    server.undo().has("Deshecho. Bea: 1 de 5").has("Preguntas pendientes: <b>1");
    server.send(&eva, "say=save&points=3");
    server.ask("POST", "undo", "number=1").has("ya estaba deshecho");
    drop(server);

    // Late work comes first in the list, while a tab is still open.
    hand_in(&folder, "Ana_1", "ej1.py", RIGHT);
    grade(&folder);
    let server = Server::start(&folder);
    server.send(&bea, "say=save&points=4");
    server.finish();
    assert_eq!(marks(&folder), "Ana=5.0 Bea=9.0 Eva=8.0");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn saving_a_students_page_saves_every_row_or_none() {
    let folder = class(&[("Ana_1", WRONG)]);
    let server = Server::start(&folder);
    let refused = server.send(&server.student("Ana"), "points.e1=2&points.e2=x&comment=Hola");
    assert_eq!([refused.field("points.e1"), refused.field("comment")], ["2", "Hola"]);
    let saved = server.send(&refused, "points.e1=2&points.e2=3&comment=Hola&adjustment=1");
    let saved = server.send(&saved, "points.e1=2&points.e2=4&comment=Hola&adjustment=1");
    assert_eq!(
        ["points.e1", "points.e2", "comment"].map(|name| saved.field(name)),
        ["2", "4", "Hola"]
    );
    server.finish();
    assert_eq!(marks(&folder), "Ana=7.0");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn faults_are_seen_once_and_an_exercise_that_most_miss_comes_first() {
    let folder =
        class(&[("Ana_1", WRONG), ("Bea_2", WRONG), ("Eva_3", WRONG), ("Luis_4", UNCLEAR)]);
    let server = Server::start(&folder);
    let faults = server.send(server.get("").has("Más de la mitad"), "say=right");
    server
        .send(faults.has("Los 3:").has("<b>Bea, Eva</b>"), "say=seen")
        .has("Fallos sin mirar: <b>0");
    drop(server);
    hand_in(&folder, "Eva_3", "ej1.py", &WRONG.replace("n: ", "Número: "));
    assert!(grade(&folder).stdout.contains("Fallos sin mirar: 1."));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_program_is_tried_beside_the_model_and_its_output_stays_text() {
    let folder = class(&[("Ana_1", UNCLEAR)]);
    let server = Server::start(&folder);
    let key = server.student("Ana").field("s");
    let tried = |fields: &str| server.ask("POST", "try", &format!("s={key}&{fields}"));
    tried("e=0&title=ej1.py").has("espera una entrada");
    tried("e=0&title=ej1.py&line=5")
        .has("&lt;b&gt;rojo")
        .has("El modelo")
        .has("impar")
        .has("terminó");
    tried("e=1&title=ej2.py&line=Eva").has("Hola, &lt;i&gt;Eva");
    tried("e=0&title=ej1.py&line=x").has("ValueError");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn strangers_damaged_files_and_failed_writes_are_refused() {
    let folder = class(&[("Ana_1", UNCLEAR)]);
    let server = Server::start(&folder);
    assert!(
        [GRADE, "review o"].iter().all(|words| run_in(&folder, words).stderr.contains("en uso"))
    );
    let (host, secret) = (&server.host, &server.secret);
    for start in [
        format!("GET / HTTP/1.1\r\nHost: {host}"),
        format!("GET {secret} HTTP/1.1\r\nHost: example.org"),
        format!("POST {secret}finish HTTP/1.1\r\nHost: {host}\r\nOrigin: http://example.org"),
    ] {
        assert_eq!(http(host, &start, "").status, 403, "{start}");
    }
    // Bodies that never come, with and without the secret, hold nobody up.
    let _waiting = ["/", secret].map(|path| {
        let mut stream = TcpStream::connect(host).unwrap();
        write!(
            stream,
            "POST {path}undo HTTP/1.1\r\nHost: {host}\r\nContent-Length: {}\r\n\r\n",
            1_u64 << 50
        )
        .unwrap();
        stream
    });
    // Nothing can be written where a folder stands.
    fs::create_dir(folder.path().join("o/.aula/decisions.json")).unwrap();
    let page = server.send(&server.get(""), "say=right");
    assert!(!page.has("No se guardó").text.contains("Guardado") && !page.text.contains("<b>rojo"));
    drop(server);

    for (text, cause) in [
        ("{\"format\": 3}", "actualizar aula"),
        ("{\"format\": 2, \"decisions\": [\n{", "dañado (línea 2)"),
    ] {
        let path = write(folder.path(), "o/decisions.json", text);
        for words in [GRADE, "review o --no-open"] {
            let run = run_in(&folder, words);
            assert!(run.code == 1 && run.stderr.contains(cause), "{run:?}");
        }
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}
