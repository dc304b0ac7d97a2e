//! What the instructor gave stays, while the class and the exercises change around it.

use std::fs;

use crate::reviewer::{
    GAME, GRADE, RIGHT, Server, UNCLEAR, WRONG, class, course, grade, hand_in, marks,
    write_exercise,
};
use crate::support::{run_in, students, write};

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn an_adjustment_and_a_comment_outlive_every_change() {
    let folder = class(&[("Perez_1", RIGHT)]);
    let server = Server::start(&folder);
    server
        .send(&server.student("Perez"), "points.e2=5&adjustment=-3&comment=Tarde&comment.e1=Bien");
    drop(server);
    let rename = || {
        let [old, new] = ["Perez", "Pérez"]
            .map(|name| folder.path().join(format!("class/{name}_1_assignsubmission_file")));
        fs::rename(old, new).unwrap();
    };
    let changes: [&dyn Fn(); 4] = [
        &|| hand_in(&folder, "Perez_1", "ej1.py", &format!("# Mejorado\n{RIGHT}")),
        &|| drop(write(folder.path(), "par.py", RIGHT.replace("n: ", "Número: "))),
        &|| write_exercise(folder.path(), "Par o impar", true),
        &rename,
    ];
    for change in changes {
        change();
        grade(&folder);
        let student = &students(&folder.path().join("o"))[0];
        assert_eq!((&student["mark"], &student["comment"]), (&7.0.into(), &"Tarde".into()));
        assert_eq!(student["exercises"][0]["comment"], "Bien");
    }
    let report = fs::read_to_string(folder.path().join("o/reports/perez-1.html")).unwrap();
    assert!(report.contains("Ajuste</th><td class=\"count\">−3"), "{report}");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn other_files_are_asked_again_with_the_earlier_answer() {
    let folder = class(&[("Ana_1", RIGHT)]);
    hand_in(&folder, "Ana_1", "reglas.txt", "Gana el primero");
    write(folder.path(), "class/Luis_2_assignsubmission_file/tp.pdf", "%PDF en blanco");
    grade(&folder);
    let server = Server::start(&folder);
    let by_hand = server.question("Ana", 2).unwrap();
    server.send(by_hand.has("ej2.py").has("Gana el primero"), "say=save&points=4&comment=Corto");
    server.send(server.get("").has("un documento"), "say=save&points=1");
    server.finish().has("notas finales");
    assert_eq!(marks(&folder), "Ana=9.0 Luis=1.0");

    hand_in(&folder, "Ana_1", "reglas.txt", "Gana el último");
    hand_in(&folder, "Luis_2", "tp.pdf", "%PDF de verdad");
    assert!(grade(&folder).stdout.contains("- Luis: 1 → sin nota (cambió su entrega)"));
    assert_eq!(marks(&folder), "Ana=null Luis=null");
    let server = Server::start(&folder);
    let again = server.question("Ana", 2).unwrap();
    again
        .has("Como antes: 4 de 5")
        .has("value=\"Corto\"")
        .has("− Gana el primero")
        .has("+ Gana el último");
    server.send(&again, "say=keep&comment=Corto").has("Cambió <b>tp.pdf");
    server.finish().has("Siguen sin nota: 1 (Luis)");
    assert_eq!(marks(&folder), "Ana=9.0 Luis=null");
    assert_eq!(students(&folder.path().join("o"))[1]["exercises"][1]["comment"], "Corto");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_verdict_that_no_longer_applies_is_listed_and_a_late_student_is_offered_the_usual_one() {
    let folder = class(&[("Ana_1", UNCLEAR), ("Bea_2", UNCLEAR), ("Eva_3", UNCLEAR)]);
    let server = Server::start(&folder);
    server.send(&server.question("Ana", 1).unwrap(), "say=right");
    server.send(server.get("").has("Los 2:"), "say=wrong");
    drop(server);
    hand_in(&folder, "Luis_4", "ej1.py", UNCLEAR);
    grade(&folder);
    Server::start(&folder).question("Luis", 1).unwrap().has("Como su grupo: mal");

    write_exercise(folder.path(), "Par", true);
    assert!(grade(&folder).stderr.contains("Bea, 1. Par: usted dijo «mal», y ahora cumple"));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_decision_that_fits_nobody_stops_the_run_until_it_is_undone() {
    let folder = class(&[("Ana_1", RIGHT), ("Luis_2", WRONG)]);
    let server = Server::start(&folder);
    server.send(&server.student("Luis"), "comment=Hola");
    drop(server);
    fs::remove_dir_all(folder.path().join("class/Luis_2_assignsubmission_file")).unwrap();
    let run = run_in(&folder, GRADE);
    assert!(run.code == 1 && run.stderr.contains("- Luis"), "{run:?}");

    let server = Server::start(&folder);
    let page = server.student("Luis");
    server.ask("POST", "undo", &format!("s={}&number={}", page.field("s"), page.field("number")));
    server.finish().has("al día");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn the_tenth_file_can_be_chosen_and_shows_its_result() {
    let folder = course();
    hand_in(&folder, "Ana_1", "ej2.py", GAME);
    for (at, name) in ('a'..='j').enumerate() {
        hand_in(
            &folder,
            "Ana_1",
            &format!("{name}.py"),
            &format!("print(int(input('n: ')) + {at})"),
        );
    }
    grade(&folder);
    let server = Server::start(&folder);
    server.send(&server.student("Ana"), "adjustment=-1&points.e2=5");
    let page = server.get("");
    let tenth = server.get(&format!("?q={}&s={}&file=9", page.field("q"), page.field("s")));
    let result = server.send(&tenth, "say=file");
    server.send(result.has("«j.py»").has("Respondió"), "say=wrong");
    server.finish();
    let student = &students(&folder.path().join("o"))[0];
    assert_eq!((&student["exercises"][0]["file"], &student["mark"]), (&"j.py".into(), &4.0.into()));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn the_last_page_offers_only_what_this_run_wrote_and_runs_no_program() {
    let folder = class(&[("Ana_1", WRONG)]);
    write(
        folder.path(),
        "w.csv",
        "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Ana,,10",
    );
    assert_eq!(run_in(&folder, &format!("{GRADE} --worksheet w.csv")).code, 0);
    grade(&folder);
    let recordings = folder.path().join("o/.aula/runs");
    fs::remove_dir_all(&recordings).unwrap();
    let page = Server::start(&folder).finish();
    page.has("Fallos sin mirar: 1")
        .has("Siguen sin nota: 1")
        .has("Suba a Moodle: o/feedback.zip".replace('/', std::path::MAIN_SEPARATOR_STR).as_str());
    assert!(!page.text.contains("notas finales") && !recordings.exists());

    let server = Server::start(&folder);
    fs::remove_file(folder.path().join("juego.toml")).unwrap();
    server.finish().has("aula grade tp.toml class --out o --force");
}
