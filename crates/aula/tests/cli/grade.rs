//! `aula grade`, on classes that are packed as they come.

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::support::{Run, aula, has, report, run, solution, write};

type Files = Vec<(String, Vec<u8>)>;

pub(crate) fn zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// `aula grade pin`, run in a folder.
fn grade(folder: &Path, words: &str) -> Run {
    run(aula(&format!("grade pin {words}")).current_dir(folder))
}

fn students(out: &Path) -> Vec<Value> {
    let grades: Value =
        serde_json::from_slice(&fs::read(out.join("grades.json")).unwrap()).unwrap();
    grades["students"].as_array().unwrap().clone()
}

fn program(old: &str, new: &str) -> String {
    fs::read_to_string(solution("pin", "c")).unwrap().replacen(old, new, 1)
}

#[test]
fn a_class_of_forty_gets_the_marks_of_aula_check_however_it_is_packed() {
    if !has("gcc") || !has("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let kinds = [
        ("clave.c", program("", "")),
        ("main.c", program("INTENTOS 3", "INTENTOS 4")),
        ("clave.py.txt", "print('Hola')".into()),
        ("tarea.docx", "PK".into()),
        ("a.c", program("fallos++;", "fallos++")),
    ];
    let alone =
        kinds.each_ref().map(|(name, text)| report("pin", &write(folder.path(), name, text)));
    assert_eq!(
        alone.each_ref().map(|it| it["mark"].as_f64()),
        [Some(10.0), Some(7.5), Some(0.0), None, Some(0.0)]
    );

    let packings: [fn(usize, &str) -> String; 4] = [
        |id, file| format!("Núñez {id}_{id}_assignsubmission_file/{file}"),
        |id, file| format!("Núñez {id}_{id}_assignsubmission_file_{file}"),
        |id, file| format!("Núñez {id}_{}{id}_77_{file}", ["", "LATE_"][id % 2]),
        |id, file| format!("clase/Núñez {id}/{file}"),
    ];
    for (way, path_of) in packings.iter().enumerate() {
        let file = |id: usize| {
            let (name, text) = &kinds[id % kinds.len()];
            let project =
                [(format!("p/src/{name}"), &**text), ("p/build/old.c".into(), "main(){}")];
            match id % 3 {
                0 => (path_of(id, "tarea.zip"), zip(&project)),
                _ => (path_of(id, name), text.clone().into()),
            }
        };
        let mut files: Files = (0..40).map(file).collect();
        files.push((format!("__MACOSX/{}", path_of(1, "._main.c")), vec![0]));
        write(folder.path(), "clase.zip", zip(&files));
        files.iter().for_each(|(name, contents)| {
            drop(write(&folder.path().join(way.to_string()), name, contents))
        });

        let words = if way == 3 { "3/clase --jobs 1" } else { "clase.zip" };
        assert_eq!(grade(folder.path(), &format!("{words} --out notas --force")).code, 0);
        let students = students(&folder.path().join("notas"));
        assert_eq!(students.len(), 40);
        for (place, student) in students.iter().enumerate() {
            let id: usize = student["name"].as_str().unwrap()["Núñez ".len()..].parse().unwrap();
            let alone = &alone[id % kinds.len()];
            assert_eq!(
                (&student["mark"], &student["verdict"]),
                (&alone["mark"], &alone["verdict"])
            );
            assert_eq!(student["mark"].is_null(), place < 8, "those with no mark come first");
        }
        assert_eq!(fs::read_dir(folder.path().join("notas/reports")).unwrap().count(), 40);
    }
}

#[test]
fn what_cannot_be_run_gets_its_reason_and_no_mark() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        (
            "A_1_assignsubmission_onlinetext/onlinetext.html",
            "<p>print(1)</p>".into(),
            "texto en línea",
        ),
        ("B_2_assignsubmission_file/x.rar", "Rar!".into(), "x.rar"),
        ("C_3_assignsubmission_file/x.zip", "PK\x03\x04".into(), "dañado"),
        ("D_4_assignsubmission_file/x.zip", zip(&[("../../a.c", "")]), "sale de su carpeta"),
        ("E_5_assignsubmission_file/x.zip", zip(&[("y.zip", zip(&[("a.c", "")]))]), "y.zip"),
        ("F_6_assignsubmission_file/a.c", program("", "").into(), "Falta gcc"),
        ("G_7_assignsubmission_file/bin/A.class", vec![0], "generados"),
        ("H_8_assignsubmission_file/", vec![], "ningún archivo"),
    ];
    write(folder.path(), "a.zip", zip(&files.clone().map(|it| (it.0, it.1))));
    let run =
        run(aula("grade pin a.zip --out o").current_dir(&folder).env("AULA_CC", "no-such-cc"));
    assert!(run.code == 0 && run.stderr.contains("Falta gcc"), "{run:?}");
    let students = students(&folder.path().join("o"));
    assert_eq!(students.len(), files.len());
    for (student, (_, _, reason)) in students.iter().zip(files) {
        assert!(
            student["mark"].is_null() && student["reason"].as_str().unwrap().contains(reason),
            "{student}"
        );
    }
}

#[test]
fn other_peoples_text_stays_text() {
    if !has("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let names = ["../x", "<script>", "=1+1", "CON", "CON", "\x1b[2J"];
    let file = |(id, name)| {
        (format!("{name}_{id}_assignsubmission_file/a.py"), r"print('</pre><script>\x1b[31m\x07')")
    };
    write(folder.path(), "a.zip", zip(&names.iter().enumerate().map(file).collect::<Vec<_>>()));
    assert_eq!(grade(folder.path(), "a.zip --out o").code, 0);

    let out = folder.path().join("o");
    let pages: Vec<String> =
        students(&out).iter().map(|it| it["report"].as_str().unwrap().into()).collect();
    let slugs = ["x-0", "script-1", "1-1-2", "2j-5", "con-3", "con-4"];
    assert_eq!(pages, slugs.map(|slug| format!("reports/{slug}.html")));
    for name in pages.iter().map(String::as_str).chain(["index.html"]) {
        let page = fs::read_to_string(out.join(name)).unwrap();
        assert!(
            page.contains("&lt;script&gt;")
                && !page.contains("<script")
                && !page.contains(['\x1b', '\x07'])
        );
        assert_eq!(page.contains("=1+1"), name == "index.html" || name.contains("1-1-2"));
    }
    let mut workbook = ZipArchive::new(fs::File::open(out.join("grades.xlsx")).unwrap()).unwrap();
    let [cells, strings] = ["worksheets/sheet1", "sharedStrings"].map(|name| {
        let mut xml = String::new();
        workbook.by_name(&format!("xl/{name}.xml")).unwrap().read_to_string(&mut xml).unwrap();
        xml
    });
    assert!(strings.contains("<t>=1+1</t>") && !cells.contains("<f>") && cells.contains("frozen"));
}

#[test]
fn a_bad_archive_is_refused_by_its_cause_and_nothing_is_written() {
    let whole = zip(&[("Ana/a.py", "print()")]);
    // These are places in the zip's directory: the entry's flags, and the top byte of its size.
    let patched = |offset: usize, byte: u8| {
        let mut bytes = whole.clone();
        bytes[whole.windows(4).position(|it| it == b"PK\x01\x02").unwrap() + offset] = byte;
        bytes
    };
    let crowd: Vec<_> = (0..2001).map(|id| (format!("s{id}.py"), "")).collect();
    for (bytes, cause) in [
        (whole[..whole.len() - 30].to_vec(), "dañado"),
        (patched(8, 1), "contraseña"),
        (patched(27, 0x50), "1 GiB"),
        (zip(&[("../a.py", "")]), "sale de su carpeta"),
        (zip(&[("/a.py", "")]), "sale de su carpeta"),
        (zip(&[(".DS_Store", "")]), "ninguna entrega"),
        (zip(&crowd), "2000"),
        (b"Rar!".into(), "no es un archivo zip"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        write(folder.path(), "a.zip", bytes);
        let run = grade(folder.path(), "a.zip --out o");
        assert!(run.code == 1 && run.stderr.contains(cause), "{cause}: {run:?}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn earlier_results_are_replaced_only_by_force_and_only_whole() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("class/o");
    write(folder.path(), "class/Ana.docx", "");
    assert_eq!(grade(folder.path(), "class --out class/o").code, 0);
    let own = write(&out, "reports/mine.html", "mine");
    fs::rename(folder.path().join("class/Ana.docx"), folder.path().join("class/Eva.docx")).unwrap();
    let refused = grade(folder.path(), "class --out class/o");
    assert!(refused.code == 2 && refused.stderr.contains("--force"), "{refused:?}");

    // A folder in the way fails the last move of all.
    fs::create_dir(out.join("reports/eva.html")).unwrap();
    assert_eq!(grade(folder.path(), "class --out class/o --force").code, 1);
    assert!(students(&out)[0]["name"] == "Ana" && out.join("reports/ana.html").exists());
    assert_eq!(fs::read_dir(&out).unwrap().count(), 4);

    fs::remove_dir(out.join("reports/eva.html")).unwrap();
    assert_eq!(grade(folder.path(), "class --out class/o --force").code, 0);
    assert_eq!(students(&out).iter().map(|it| &it["name"]).collect::<Vec<_>>(), [&json!("Eva")]);
    assert!(own.exists() && !out.join("reports/ana.html").exists());
}

#[test]
fn the_worksheet_changes_only_where_there_is_a_mark() {
    if !has("gcc") {
        return;
    }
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
    let run = grade(folder.path(), "c --out o --worksheet w.csv");
    assert!(
        run.stderr.contains("bloqueada") && run.stderr.contains("no está en la hoja"),
        "{run:?}"
    );
    let marked = "Participante1,\"15,00\",\"20,00\",Sí,\"Tarde. Cumple 3 de 4 requisitos. Bloqueo: \
        En el fallo 3 debería bloquear la clave, y decirlo.\"\n";
    let filled = fs::read_to_string(folder.path().join("o/worksheet.csv")).unwrap();
    assert_eq!(filled, format!("{headings}{marked}{others}"));

    for (text, cause) in [
        ("Identifier,Grade,Scale\nParticipant 1,,Good", "Calificación máxima"),
        ("Identifier,Grade,Maximum Grade\nParticipant 2,,100.00", "misma tarea"),
    ] {
        write(folder.path(), "w.csv", text);
        let run = grade(folder.path(), "c --out p --worksheet w.csv");
        assert!(run.code == 1 && run.stderr.contains(cause), "{run:?}");
    }
}
