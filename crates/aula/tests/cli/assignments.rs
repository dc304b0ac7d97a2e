//! Assignments, handed in as students hand them in.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{example_text, folder_of_examples, run_in, students, write, zip};

/// An assignment of three exercises, and one student's programs in a language: the second is wrong.
fn sheet(ending: &str) -> (TempDir, [String; 3]) {
    let (folder, names) = (folder_of_examples(), ["circulo", "voto", "inicial"]);
    let parts = names.map(|name| format!("[[exercise]]\nuse = \"{name}.toml\"\n"));
    write(folder.path(), "tp.toml", format!("title = \"TP\"\nscale = 6\n{}", parts.concat()));
    (
        folder,
        names.map(|name| {
            example_text(&format!("{name}.{ending}"))
                .replace(">= 18", "> 18")
                .replace("> 17", "> 18")
        }),
    )
}

/// Each student as `name: the verdicts, the mark`.
fn graded(folder: &Path) -> Vec<String> {
    let run = run_in(&folder, "grade tp.toml class --out o");
    assert_eq!(run.code, 0, "{run:?}");
    let told = |student: &Value| {
        let verdicts: Vec<&str> = student["exercises"]
            .as_array()
            .unwrap()
            .iter()
            .map(|exercise| exercise["verdict"].as_str().unwrap())
            .collect();
        format!(
            "{}: {}, {}",
            student["name"].as_str().unwrap(),
            verdicts.join(" "),
            student["mark"]
        )
    };
    let mut all: Vec<String> = students(&folder.join("o")).iter().map(told).collect();
    all.sort();
    all
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn each_program_goes_to_its_exercise_and_a_zero_needs_proof() {
    let (folder, [one, two, three]) = sheet("py");
    let steps = format!("# 1) leer\n{}", two.replace("if edad", "# 2) decidir\nif edad"));
    let whole = format!("# Ejercicio 1\n{one}# 2)\n{two}#--- ej. 3\n{three}");
    let (right_two, pdf) = (example_text("voto.py"), String::from("%PDF"));
    let class: [(&str, &[(&str, &String)]); 10] = [
        ("a numbers", &[("ej1.py", &one), ("TP1_punto_02.py", &steps), ("3.py", &three)]),
        ("b topics", &[("area.py", &one), ("Votar/main.py", &two), ("mayuscula.py", &three)]),
        ("c misnamed", &[("ej3.py", &one), ("ej2.py", &two), ("ej1.py", &three)]),
        ("d one file", &[("tp1.py", &whole)]),
        ("e one missing", &[("ej1.py", &one), ("ej2.py", &steps)]),
        ("f a pdf", &[("ej1.py", &one), ("ej2.py", &two), ("hoja.pdf", &pdf)]),
        ("g a copy", &[("ej1.py", &one), ("ej2.py", &one), ("ej3.py", &three)]),
        ("h no names", &[("a.py", &three), ("b (2).py", &one), ("c.py", &right_two)]),
        ("i no name and wrong", &[("a.py", &three), ("b.py", &one), ("c.py", &two)]),
        ("j two versions", &[("ej1.py", &one), ("ej2.py", &two), ("nuevo.py", &right_two)]),
    ];
    for (student, files) in class {
        files.iter().for_each(|(name, text)| {
            drop(write(folder.path(), &format!("class/{student}/{name}"), text))
        });
    }
    let expected = [
        "a numbers: pass fail pass, 4.0",
        "b topics: pass fail pass, 4.0",
        "c misnamed: pass fail pass, 4.0",
        "d one file: pass fail pass, 4.0",
        "e one missing: pass fail fail, 2.0",
        "f a pdf: pass fail unsure, null",
        "g a copy: pass fail pass, 4.0",
        "h no names: pass pass pass, 6.0",
        "i no name and wrong: pass unsure pass, null",
        "j two versions: pass pass unsure, null",
    ];
    assert_eq!(graded(folder.path()), expected);
    let page = fs::read_to_string(folder.path().join("o/reports/f-a-pdf.html")).unwrap();
    assert!(page.contains("podría estar en: hoja.pdf") && page.contains("id=\"2.respuesta\""));

    // The students' copy is one file, and gives the same report.
    assert_eq!(run_in(&folder, "cases tp.toml --out casa/tp.toml").code, 0);
    write(folder.path(), "casa/tp1.py", whole);
    let at_home = run_in(&folder.path().join("casa"), "check tp.toml .");
    assert!(at_home.code == 1 && at_home.stdout.contains("Nota: 4 / 6"), "{at_home:?}");
}

#[test]
#[cfg_attr(not(all(has_pseint, has_python)), ignore = "needs PSeInt and Python")]
fn programs_pasted_into_a_document_get_the_same_marks() {
    let (folder, programs) = sheet("psc");
    let text: String = (1..)
        .zip(&programs)
        .map(|(number, program)| format!("Ejercicio {number}\nProceso que seguí: este.\n{program}"))
        .collect();
    let escaped =
        text.replace('<', "&lt;").replace(" \"", " “").replace("\";", "”;").replace("\",", "”,");
    let lines = |start: &str, end: &str| {
        escaped.lines().map(|line| format!("{start}{line}{end}")).collect::<String>()
    };
    let word = zip(&[(
        "word/document.xml",
        format!("<w:body>{}</w:body>", lines("<w:p><w:r><w:t>", "</w:t></w:r></w:p>")),
    )]);
    write(folder.path(), "class/A_1_assignsubmission_file/tp.txt", &text);
    write(folder.path(), "class/B_2_assignsubmission_file/tp.docx", word);
    write(
        folder.path(),
        "class/C_3_assignsubmission_onlinetext/onlinetext.html",
        lines("<p>", "</p>"),
    );
    write(
        folder.path(),
        "class/D_4_assignsubmission_file/todo.psc",
        programs.concat().replace("Algoritmo Voto", "Algoritmo Ejercicio2"),
    );
    write(
        folder.path(),
        "class/E_5_assignsubmission_file/tp.txt",
        programs[0].clone() + &example_text("voto.py"),
    );
    let mut expected =
        ["A", "B", "C", "D"].map(|name| format!("{name}: pass fail pass, 4.0")).to_vec();
    expected.push("E: pass unsure unsure, null".into());
    assert_eq!(graded(folder.path()), expected);
}
