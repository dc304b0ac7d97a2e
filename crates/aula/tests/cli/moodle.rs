//! What goes back into Moodle: the worksheet, and the zip of reports.

use std::fs;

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
            && run.stderr.contains("Ana (1): se añade al comentario")
            && run.stderr.contains("no está en la hoja"),
        "{run:?}"
    );
    let marked = "Participante1,\"15,00\",\"20,00\",Sí,\"Tarde. [aula] Cumple 3 de 4 requisitos. \
        En el fallo 3 debería bloquear la clave, y decirlo. [/aula]\"\n";
    let filled = fs::read_to_string(folder.path().join("o/worksheet.csv")).unwrap();
    assert_eq!(filled, format!("{headings}{marked}"));

    let overview = fs::read_to_string(folder.path().join("o/index.html")).unwrap();
    assert!(overview.split_once("No entregaron nada").unwrap().1.contains("Participante99"));

    // The student hands it in again, and the filled worksheet is used for the second run.
    write(folder.path(), "late/Ana_1_assignsubmission_file/b.c", &right);
    let run = run_in(&folder, "grade pin c late --out o --worksheet o/worksheet.csv --force");
    assert!(run.stderr.contains("Ana (1): la nota cambia de «15,00» a «20,00»"), "{run:?}");
    let filled = fs::read_to_string(folder.path().join("o/worksheet.csv")).unwrap();
    assert!(filled.contains("Tarde. [aula] ¡Bien!") && !filled.contains("Cumple 3"), "{filled}");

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
