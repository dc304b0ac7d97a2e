//! `aula grade`, on classes that are packed as they come.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::support::{Run, aula, report, run, solution, students, unzip, write, zip};

type Files = Vec<(String, Vec<u8>)>;

/// `aula grade pin`, run in a folder.
fn grade(folder: &Path, words: &str) -> Run {
    run(aula(&format!("grade pin {words}")).current_dir(folder))
}

fn program(old: &str, new: &str) -> String {
    fs::read_to_string(solution("pin", "c")).unwrap().replacen(old, new, 1)
}

#[test]
#[cfg_attr(not(all(has_gcc, has_python)), ignore = "needs gcc and Python")]
fn a_class_gets_the_marks_of_aula_check_however_it_is_packed() {
    let folder = tempfile::tempdir().unwrap();
    let kinds = [
        ("clave.c", program("", "")),
        ("main.c", program("INTENTOS 3", "INTENTOS 4")),
        ("clave.py.txt", "print(1 / 0)".into()),
        ("tarea.docx", "PK".into()),
        ("a.c", program("fallos++;", "fallos++")),
    ];
    let alone =
        kinds.each_ref().map(|(name, text)| report("pin", &write(folder.path(), name, text)));
    assert_eq!(
        alone.each_ref().map(|report| report["mark"].as_f64()),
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
        let mut files: Files = (0..15).map(file).collect();
        files.push((format!("__MACOSX/{}", path_of(1, "._main.c")), vec![0]));
        write(folder.path(), "clase.zip", zip(&files));
        files.iter().for_each(|(name, contents)| {
            drop(write(&folder.path().join(way.to_string()), name, contents))
        });

        let words = if way == 3 { "3/clase --jobs 1" } else { "clase.zip" };
        fs::remove_dir_all(folder.path().join("notas")).ok();
        assert_eq!(grade(folder.path(), &format!("{words} --out notas")).code, 0);
        let students = students(&folder.path().join("notas"));
        assert_eq!(students.len(), 15);
        for (place, student) in students.iter().enumerate() {
            let id: usize = student["name"].as_str().unwrap()["Núñez ".len()..].parse().unwrap();
            let alone = &alone[id % kinds.len()];
            assert_eq!(
                (&student["mark"], &student["verdict"]),
                (&alone["mark"], &alone["verdict"])
            );
            assert_eq!(student["mark"].is_null(), place < 3, "those with no mark come first");
        }
        assert_eq!(fs::read_dir(folder.path().join("notas/reports")).unwrap().count(), 15);
    }
}

#[test]
fn what_cannot_be_run_gets_its_reason_and_no_mark() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        (
            "A_1_assignsubmission_onlinetext/onlinetext.html",
            "<p>No pude.</p>".into(),
            "onlinetext.html",
        ),
        ("B_2_assignsubmission_file/x.rar", "Rar!".into(), "x.rar"),
        ("C_3_assignsubmission_file/x.zip", "PK\x03\x04".into(), "dañado"),
        ("D_4_assignsubmission_file/x.zip", zip(&[("../../a.c", "")]), "sale de su carpeta"),
        ("E_5_assignsubmission_file/x.zip", zip(&[("y.zip", zip(&[("a.c", "")]))]), "y.zip"),
        ("F_6_assignsubmission_file/a.c", program("", "").into(), "Falta gcc"),
        ("G_7_assignsubmission_file/bin/A.class", vec![0], "generados"),
        ("H_8_assignsubmission_file/", vec![], "ningún archivo"),
    ];
    write(folder.path(), "a.zip", zip(&files.clone().map(|file| (file.0, file.1))));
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
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn other_peoples_text_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["../x", "<script>", "=1+1", "CON", "CON", "\x1b[2J"];
    let file = |(id, name)| {
        (format!("{name}_{id}_assignsubmission_file/a.py"), r"print('</pre><script>\x1b[31m\x07')")
    };
    write(folder.path(), "a.zip", zip(&names.iter().enumerate().map(file).collect::<Vec<_>>()));
    assert_eq!(grade(folder.path(), "a.zip --out o").code, 0);

    let out = folder.path().join("o");
    let pages: Vec<String> =
        students(&out).iter().map(|student| student["report"].as_str().unwrap().into()).collect();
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
    let workbook = unzip(&out.join("grades.xlsx"));
    let (cells, strings) =
        (&workbook["xl/worksheets/sheet1.xml"], &workbook["xl/sharedStrings.xml"]);
    assert!(strings.contains("<t>=1+1</t>") && !cells.contains("<f>") && cells.contains("frozen"));
}

#[test]
fn a_bad_archive_is_refused_by_its_cause_and_nothing_is_written() {
    let whole = zip(&[("Ana/a.py", "print()")]);
    // These are places in the zip's directory: the entry's flags, and the top byte of its size.
    let patched = |offset: usize, byte: u8| {
        let mut bytes = whole.clone();
        bytes[whole.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap() + offset] = byte;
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
        (b"Rar!".into(), "es un archivo rar"),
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
    assert_eq!(fs::read_dir(&out).unwrap().count(), 6);

    fs::remove_dir(out.join("reports/eva.html")).unwrap();
    assert_eq!(grade(folder.path(), "class --out class/o --force").code, 0);
    assert_eq!(
        students(&out).iter().map(|student| &student["name"]).collect::<Vec<_>>(),
        [&json!("Eva")]
    );
    assert!(own.exists() && !out.join("reports/ana.html").exists());
}

#[test]
fn an_edited_result_is_kept_under_another_name() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("o");
    write(folder.path(), "class/Ana.pdf", "");
    assert_eq!(grade(folder.path(), "class --out o").code, 0);
    let page = fs::read_to_string(out.join("reports/ana.html")).unwrap();
    let [edited, copy] = ["ana", "ana (copia)"]
        .map(|name| write(&out, &format!("reports/{name}.html"), format!("{page}Visto")));
    let again = grade(folder.path(), "class --out o --force");
    assert!(again.stderr.contains("ana-editado.html") && copy.exists(), "{again:?}");
    assert!(fs::read_to_string(out.join("reports/ana-editado.html")).unwrap().ends_with("Visto"));
    assert_eq!(fs::read_to_string(edited).unwrap(), page);

    fs::remove_dir_all(out.join(".aula")).unwrap();
    assert_eq!(grade(folder.path(), "class --out o --force").stderr, "");
}

#[test]
fn a_folder_takes_one_run_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "class/Ana.pdf", "");
    let lock = fs::File::open(write(folder.path(), "o/.aula/lock", "")).unwrap();
    fs4::FileExt::lock(&lock).unwrap();
    let refused = grade(folder.path(), "class --out o --force");
    assert!(refused.code == 2 && refused.stderr.contains("en uso"), "{refused:?}");
}
