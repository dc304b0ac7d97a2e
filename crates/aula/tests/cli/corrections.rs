//! The instructor's own marks, which reach every output and outlive every run.

use std::fs;

use tempfile::TempDir;

use crate::support::{run_in, students, unzip, write};

const GRADE: &str = "grade roman class --out o --force --worksheet w.csv";

/// A class with two namesakes and an absentee, in which nobody has a mark.
fn class() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for who in ["Ana Gil_1", "Ana Gil_2", "Luis Paz_3"] {
        write(folder.path(), &format!("class/{who}_assignsubmission_file/a.txt"), who);
    }
    let rows = "Participante1,Ana Gil,,20,\nParticipante2,Ana Gil,,20,\nParticipante3,Luis Paz,,20,\nParticipante4,Eva Sol,,20,";
    write(
        folder.path(),
        "w.csv",
        format!(
            "Identificador,Nombre completo,Calificación,Calificación máxima,Comentarios de retroalimentación\n{rows}"
        ),
    );
    assert_eq!(run_in(&folder, GRADE).code, 0);
    folder
}

/// Types in the sheet that aula wrote, and saves it upside down with a column more.
fn fill(folder: &TempDir, name: &str, mark: f64) {
    let path = folder.path().join("o/corrections.xlsx");
    let mut rows = aula_lms::tables(&path).unwrap().remove(0);
    rows[1..].reverse();
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    for (at, row) in (0..).zip(&rows) {
        sheet.write(at, 0, "Grupo").unwrap().write_row(at, 1, row).unwrap();
        if row[0] == name {
            sheet.write(at, 4, mark).unwrap();
        }
    }
    workbook.save(path).unwrap();
}

#[test]
fn corrections_reach_every_output() {
    let folder = class();
    let rows = "Ana Gil;2;7,5;-1;<b>Tarde\npaz, luis;;9;3;\nEva Sol;;0;;";
    write(folder.path(), "c.csv", format!("Student;Id;Nota;Ajuste;Comentario\n{rows}"));
    let run = run_in(&folder, &format!("{GRADE} --corrections c.csv"));
    assert!(run.stdout.contains("Nota media: 5,5"), "{run:?}");

    let out = folder.path().join("o");
    let marks: Vec<String> = students(&out)
        .iter()
        .map(|student| {
            format!("{} {} {}", student["moodle_id"], student["mark"], student["verdict"])
        })
        .collect();
    assert_eq!(
        marks,
        ["1 null \"unsure\"", "2 6.5 \"unsure\"", "4 0.0 \"unsure\"", "3 10.0 \"unsure\""]
    );
    let texts = ["index.html", "reports/ana-gil-2.html", "worksheet.csv"]
        .map(|name| fs::read_to_string(out.join(name)).unwrap());
    let packed = [
        ("grades.xlsx", "xl/sharedStrings.xml"),
        ("feedback.zip", "Ana Gil_2_assignsubmission_file_informe.html"),
    ]
    .map(|(name, inner)| unzip(&out.join(name))[inner].clone());
    assert!(texts[..2].iter().chain(&packed).all(|text| text.contains("&lt;b&gt;Tarde")));
    assert!(
        texts[1].contains("Ana Gil (2)")
            && texts[2].contains("Ana Gil,13.00")
            && texts[2].contains("Eva Sol,0.00")
    );
}

#[test]
fn the_sheet_is_only_read_and_remembers_what_it_was_for() {
    let folder = class();
    fill(&folder, "Luis Paz", 8.0);
    let (out, sheet) =
        (folder.path().join("o"), fs::read(folder.path().join("o/corrections.xlsx")).unwrap());
    assert!(run_in(&folder, GRADE).stderr.contains("«Grupo» tiene datos, y no se usó"));
    assert_eq!(students(&out)[2]["mark"], 8.0);

    write(folder.path(), "late/Luis Paz.txt", "otra");
    write(folder.path(), "c.csv", "Estudiante,Nota\nLuis Paz,1");
    for (words, code, told) in [
        (GRADE.replace("class", "class late"), 0, "la entrega de Luis Paz cambió"),
        (format!("{GRADE} --scale 20"), 1, "para la escala «10»"),
        (GRADE.replace("roman", "pin"), 1, "para la tarea «roman»"),
        (format!("{GRADE} --corrections c.csv"), 0, "no se usó"),
    ] {
        let run = run_in(&folder, &words);
        assert!(run.code == code && run.stderr.contains(told), "{run:?}");
    }
    assert_eq!(fs::read(out.join("corrections.xlsx")).unwrap(), sheet);
}

#[test]
fn a_row_that_cannot_be_applied_stops_the_run_before_it_writes() {
    let folder = class();
    let before = fs::read(folder.path().join("o/grades.json")).unwrap();
    for (row, told) in [
        ("Ana Gil,,,7", "más de un estudiante"),
        ("Luis Paz,2,,7", "no está entre"),
        (",,,7", "de quién"),
        ("Eva Sol,,,siete", "«siete» no es un número entre 0 y 10"),
        ("Eva Sol,,,11", "«11»"),
        ("Eva Sol,,2,7", "Ejercicio «2»"),
        (",3,,7", "ya tiene nota en la fila 2"),
    ] {
        write(folder.path(), "c.csv", format!("Estudiante,Id,Ejercicio,Nota\nLuis Paz,,,5\n{row}"));
        let run = run_in(&folder, &format!("{GRADE} --corrections c.csv"));
        assert!(
            run.code == 1 && run.stderr.contains("fila 3") && run.stderr.contains(told),
            "{run:?}"
        );
    }
    write(folder.path(), "o/corrections.xlsx", "PK\x03\x04");
    assert_eq!(run_in(&folder, GRADE).code, 1);
    assert_eq!(fs::read(folder.path().join("o/grades.json")).unwrap(), before);
}

#[test]
fn nothing_that_was_typed_is_dropped_in_silence() {
    let folder = class();
    write(folder.path(), "o/corrections (1).xlsx", "");
    for (text, code, cause) in [
        ("Estudiante,Nota\nLuis Paz,4,5", 1, "fila 2: la coma"),
        (
            "Estudiante,Nota,Comentario\nLuis Paz,4,\"Bien\nEva Sol,5,\n",
            1,
            "fila 2: abre unas comillas",
        ),
        ("Estudiante,Nota,Nota final\nLuis Paz,,7", 0, "«Nota final» tiene datos"),
        ("Estudiante,Nota,Propuesta de aula\nLuis Paz,,7", 0, "en las filas 2."),
        ("Estudiante,Nota,Propuesta de aula\nLuis Paz,6,7", 0, "aula proponía «7»"),
        ("Estudiante,Comentario,Huella\nLuis Paz,Bien,h0", 0, "cambió"),
        ("Estudiante,Nota\nLuis Paz,4", 0, "corrections (1).xlsx no se usó"),
    ] {
        write(folder.path(), "c.csv", text);
        let run = run_in(&folder, &format!("{GRADE} --corrections c.csv"));
        assert!(run.code == code && run.stderr.contains(cause), "{text} {run:?}");
    }
    assert!(
        run_in(&folder, GRADE)
            .stdout
            .contains("Luis Paz: 4 → sin nota (cambió la hoja de correcciones")
    );

    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook
        .add_worksheet()
        .write_row(0, 0, ["Estudiante", "Nota"])
        .unwrap()
        .write(1, 0, "Luis Paz")
        .unwrap();
    sheet
        .write_with_format(1, 1, 0.7, &rust_xlsxwriter::Format::new().set_num_format("0%"))
        .unwrap();
    workbook.save(folder.path().join("c.xlsx")).unwrap();
    assert!(
        run_in(&folder, &format!("{GRADE} --corrections c.xlsx"))
            .stderr
            .contains("fila 2: Nota «70%»")
    );
}
