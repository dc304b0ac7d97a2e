//! What goes back into Moodle: the worksheet, and the zip of reports.

use std::fs;

use crate::reviewer::{GRADE, RIGHT, Server, WRONG, course, hand_in};
use crate::support::{aula, run, run_in, solution, students, unzip, write, zip};

fn program(old: &str, new: &str) -> String {
    fs::read_to_string(solution("pin", "c")).unwrap().replacen(old, new, 1)
}

#[test]
#[cfg_attr(not(has_gcc), ignore = "needs gcc")]
fn the_worksheet_changes_only_where_there_is_a_mark() {
    let folder = tempfile::tempdir().unwrap();
    let (right, wrong) = (program("", ""), program("INTENTOS 3", "INTENTOS 4"));
    for (id, file, text) in
        [(1, "a.c", &wrong), (11, "a.pdf", &right), (12, "a.c", &right), (13, "a.c", &right)]
    {
        write(folder.path(), &format!("c/Ana_{id}_assignsubmission_file/{file}"), text);
    }
    let headings = "\u{feff}Identificador,Calificación,Calificación máxima,\
        La calificación puede ser cambiada,Comentarios de retroalimentación\n";
    let others = "Participante11,\"5,00\",\"20,00\",Sí,Hablamos\nParticipante12,,\"20,00\",No,\n\
        Participante99,,\"20,00\",Sí,\n";
    write(
        folder.path(),
        "w.csv",
        format!("{headings}Participante1,,\"20,00\",Sí,Tarde.\n{others}"),
    );
    let run = run_in(&folder, "grade pin c --out o --worksheet w.csv");
    assert!(
        run.stderr.contains("bloqueada")
            && run.stderr.contains("Ana (11): ahora no tienen nota, y Moodle conserva")
            && run.stderr.contains("no está en la hoja"),
        "{run:?}"
    );
    let marked = "Participante1,\"15,00\",\"20,00\",Sí\n";
    let filled = fs::read_to_string(folder.path().join("o/worksheet.csv")).unwrap();
    assert_eq!(
        filled,
        format!("{}{marked}", headings.replace(",Comentarios de retroalimentación", ""))
    );

    let overview = fs::read_to_string(folder.path().join("o/index.html")).unwrap();
    assert!(overview.split_once("No entregaron nada").unwrap().1.contains("Participante99"));

    // The student hands it in again, and the filled worksheet is used for the second run.
    write(folder.path(), "late/Ana_1_assignsubmission_file/b.c", &right);
    let run = run_in(&folder, "grade pin c late --out o --worksheet o/worksheet.csv --force");
    assert!(run.stderr.contains("Ana (1): la nota cambia de «15,00» a «20,00»"), "{run:?}");
    let filled = fs::read_to_string(folder.path().join("o/worksheet.csv")).unwrap();
    assert!(filled.contains("Participante1,\"20,00\""), "{filled}");

    for (text, cause) in [
        ("Identifier,Grade,Scale\nParticipant 1,,Good", "Calificación máxima"),
        ("Identifier,Grade,Maximum Grade\nParticipant 2,,100.00", "misma tarea"),
    ] {
        write(folder.path(), "w.csv", text);
        let run = run_in(&folder, "grade pin c --out p --worksheet w.csv");
        assert!(run.code == 1 && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
#[cfg_attr(not(has_gcc), ignore = "needs gcc")]
fn each_member_of_a_team_gets_its_mark_and_its_report() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "c/Rojo_2_assignsubmission_file/a.c", program("", ""));
    write(folder.path(), "c/Azul_1_assignsubmission_file/a.c", program("INTENTOS 3", "INTENTOS 4"));
    let rows =
        "Participant 1,Ana_B,Rojo,,10\nParticipant 2,.Eva,Azul,,10\nParticipant 3,Luis,Rojo,,10";
    write(
        folder.path(),
        "w.csv",
        format!("Identifier,Full name,Group,Grade,Maximum grade\n{rows}"),
    );
    assert_eq!(run_in(&folder, "grade pin c --out o --worksheet w.csv").code, 0);

    let filled = fs::read_to_string(folder.path().join("o/worksheet.csv")).unwrap();
    let grades: Vec<&str> =
        filled.lines().skip(1).map(|row| row.split(',').nth(3).unwrap()).collect();
    assert_eq!(grades, ["10.00", "7.50", "10.00"]);
    let pages = unzip(&folder.path().join("o/feedback.zip"));
    assert_eq!(pages.len(), 3);
    for (group, who, team) in [(2, 1, "Rojo"), (1, 2, "Azul"), (2, 3, "Rojo")] {
        assert!(
            pages[&format!(
                "x_{group}_assignsubmission_file/x_{who}_assignsubmission_file_informe.html"
            )]
                .contains(&format!("<h1>{team}"))
        );
    }
}

#[test]
fn late_work_reaches_the_right_student_or_stops_the_run() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "c/Ana Gil_1_assignsubmission_file/a.txt", "hola");
    let rows = "Participant 1,Ana Gil,,10\nParticipant 2,Ana Gil,,10\nParticipant 3,Carla Núñez Paz,,10\nParticipant 4,Eva Sol,,10";
    write(folder.path(), "w.csv", format!("Identifier,Full name,Grade,Maximum grade\n{rows}"));
    write(folder.path(), "late/Núñez Paz, Carla.txt", "hola");
    write(folder.path(), "late/Carla Paz Núñez.txt", "hola");
    let own = write(folder.path(), "Eva Sol.zip", zip(&[("a.txt", "hola"), ("b.txt", "hola")]));
    let grade = || {
        run(aula("grade pin c late --out o --force --worksheet w.csv")
            .arg(&own)
            .current_dir(&folder))
    };
    assert_eq!(grade().code, 0);
    let ids: Vec<String> =
        students(&folder.path().join("o")).iter().map(|own| own["moodle_id"].to_string()).collect();
    assert_eq!(ids, ["1", "3", "null", "4"]);
    write(folder.path(), "late/Gil Ana.txt", "hola");
    assert!(grade().stderr.contains("más de un estudiante"));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_teams_report_has_nothing_of_one_member_and_reaches_no_other_team() {
    let folder = course();
    hand_in(&folder, "Rojo_7", "ej1.py", RIGHT);
    let rows =
        "Participant 1,Ana,Rojo,,10\nParticipant 2,Eva,Rojo,,10\nParticipant 7,Luis,Azul,,10";
    write(
        folder.path(),
        "w.csv",
        format!("Identifier,Full name,Group,Grade,Maximum grade\n{rows}"),
    );
    assert_eq!(run_in(&folder, &format!("{GRADE} --worksheet w.csv")).code, 0);
    let server = Server::start(&folder);
    server.send(&server.student("Rojo"), "points.e2=5&points.m2=6&comment.m2=Ausente");
    server.send(&server.student("Luis"), "points=1");
    server.finish().has("llegar a Eva: Ausente").has("Luis: no se sabe el número de su equipo");

    let text = |name: &str| fs::read_to_string(folder.path().join("o").join(name)).unwrap();
    assert!(
        text("worksheet.csv").contains("Ana,Rojo,10.00")
            && text("worksheet.csv").contains("Eva,Rojo,6.00")
    );
    assert!(text("index.html").contains("Eva: 6*"));
    assert!(
        unzip(&folder.path().join("o/grades.xlsx"))["xl/sharedStrings.xml"].contains("Rojo: Eva")
    );
    let pages: Vec<String> = unzip(&folder.path().join("o/feedback.zip")).into_values().collect();
    assert!(pages.len() == 2 && pages[0] == pages[1] && !pages[0].contains("Ausente"));

    // The member's own mark waits for the instructor when the team hands in again.
    hand_in(&folder, "Rojo_7", "ej1.py", &format!("# Otra vez\n{RIGHT}"));
    assert_eq!(run_in(&folder, &format!("{GRADE} --worksheet w.csv")).code, 0);
    Server::start(&folder).get("").has("Como antes: 6 de 10");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_grade_that_was_typed_in_moodle_stays_and_a_dropped_zero_is_named() {
    let folder = course();
    hand_in(&folder, "Ana_1", "ej1.py", RIGHT);
    hand_in(&folder, "Eva_2", "ej1.py", WRONG);
    let round = |anas: &str| {
        let rows =
            format!("Participant 1,Ana,{anas},10,-\nParticipant 2,Eva,,10,\"Monday, 1 June 2026\"");
        write(
            folder.path(),
            "w.csv",
            format!("Identifier,Full name,Grade,Maximum grade,Last modified (grade)\n{rows}"),
        );
        let run = run_in(&folder, "grade par.toml class --out o --force --worksheet w.csv");
        assert!(run.stderr.contains("Eva: Moodle ignora un 0"), "{run:?}");
        let has_a_row = fs::read_to_string(folder.path().join("o/worksheet.csv"))
            .unwrap()
            .contains("Ana,10.00");
        let has_a_report = unzip(&folder.path().join("o/feedback.zip")).len() == 2;
        [has_a_row, has_a_report, !run.stderr.contains("Ana: su nota se cambió en Moodle")]
    };
    assert_eq!(["3", "3", "8", "8"].map(round), [[true; 3], [true; 3], [false; 3], [false; 3]]);
    hand_in(&folder, "Ana_1", "ej1.py", &format!("# Otra vez\n{RIGHT}"));
    assert_eq!(["8", "8"].map(round), [[true; 3]; 2]);
}
