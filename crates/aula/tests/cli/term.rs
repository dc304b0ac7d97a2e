//! The second half of a course: format 2's keys, functions, and work in the forms that it comes in.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::support::{
    example, example_text, folder_of_examples, in_each_language, report, run_in, students, write,
    zip,
};

/// Each folder names an example, and each program's name starts with its verdict.
fn verdicts(ending: &str) {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/term")).unwrap();
    let mut programs: Vec<_> = folders
        .flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap())
        .map(|file| file.unwrap().path())
        .collect();
    programs.retain(|program| program.extension().unwrap() == ending);
    assert!(!programs.is_empty());
    for program in programs {
        let exercise = example(program.parent().unwrap().file_name().unwrap().to_str().unwrap())
            .with_extension("toml");
        let (report, name) = (
            report(exercise.to_str().unwrap(), &program),
            program.file_name().unwrap().to_str().unwrap(),
        );
        assert_eq!(report["verdict"], name.split('_').next().unwrap(), "{program:?} {report:#}");
    }
}

in_each_language!(verdicts: py c cpp java psc);

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_fault_shows_the_call_and_nothing_of_the_calling_code() {
    let folder = folder_of_examples();
    write(folder.path(), "a.py", example_text("multiplo.py").replace("a % b", "a % (b - 1)"));
    let run = run_in(&folder, "check multiplo.toml a.py");
    assert!(
        run.stdout.contains("‹es_multiplo(")
            && !run.stdout.contains('@')
            && !run.stdout.contains("aula_"),
        "{run:?}"
    );
    assert_eq!(run_in(&folder, "handout tp2.toml --out a.html").code, 0);
    let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
    assert!(
        ["antes del viernes", "0. Salir", "No basta con mostrarlo"]
            .iter()
            .all(|text| page.contains(text)),
        "{page}"
    );
    assert_eq!(
        run_in(&folder, "new multiplo.py 12 4 --force")
            .stderr
            .matches("multiplo-anterior.toml")
            .count(),
        1
    );
    assert!(
        fs::read_to_string(folder.path().join("multiplo.toml"))
            .unwrap()
            .contains("[[function]]\nname = \"es_multiplo\"")
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_returned_text_is_whole_unless_it_is_a_sentence_around_the_inputs() {
    let folder = folder_of_examples();
    let exercise = "title = 'T'\ntask = 'T'\nmodel = 'm.py'\nprogram = false\n\
        [[reads]]\nname = 'a'\none_of = ['Ana', 'Luis', 'Eva']\n\
        [[reads]]\nname = 'b'\none_of = ['Sanz', 'Gil', 'Mora']\n\
        [[shows]]\nname = 'texto'\nkind = 'text'\n[[function]]\nname = 'f'";
    write(folder.path(), "t.toml", exercise);
    for (model, returned, verdict) in [
        ("Hola, {a} {b}.", "Tu nombre es {a}, y tu apellido {b}", "pass"),
        ("Hola, {a} {b}.", "Hola, {a}.", "fail"),
        ("Hola, {a}.", "¡Buenos días, {a}!", "pass"),
        ("Hola, {a}.", "Hola, {a}{b}.", "fail"),
        ("Hola, {a}.", "{a}", "unsure"),
        ("Se llama {a} {b}.", "{a} {b}", "pass"),
        ("Clave: {a[1:]}{b}", "{a[1:]}{b}", "pass"),
        ("Clave: {a[1:]}{b}", "Clave: {a[1:]}{b}", "unsure"),
        ("Clave: {a[1:]}{b}", "Sale {a[1:]}{b}", "fail"),
    ] {
        write(folder.path(), "m.py", format!("a, b = input(), input()\nprint(f'{model}')"));
        write(folder.path(), "a.py", format!("def f(a, b):\n    return f'{returned}'"));
        let found =
            report(folder.path().join("t.toml").to_str().unwrap(), &folder.path().join("a.py"));
        assert_eq!(found["verdict"], verdict, "{model} {returned} {found:#}");
    }
}

#[test]
#[cfg_attr(not(all(has_python, has_gcc)), ignore = "needs Python and gcc")]
fn several_results_may_replace_the_inputs_in_their_order() {
    let folder = folder_of_examples();
    let exercise = "title = 'T'\ntask = 'T'\nmodel = 'm.py'\nprogram = false\n\
        [[reads]]\nname = 'a'\nwhole = [1, 9]\n[[reads]]\nname = 'b'\nwhole = [10, 99]\n\
        [[shows]]\nname = 'primero'\n[[shows]]\nname = 'segundo'\n[[function]]";
    write(folder.path(), "t.toml", exercise);
    write(folder.path(), "m.py", "a, b = input(), input()\nprint('Primero:', b, 'Segundo:', a)");
    for (body, verdict) in
        [("int c = *a; *a = *b; *b = c;", "pass"), ("*a = *b; *b = *a;", "unsure"), ("", "unsure")]
    {
        write(folder.path(), "a.c", format!("void cambia(int *a, int *b) {{ {body} }}"));
        let found =
            report(folder.path().join("t.toml").to_str().unwrap(), &folder.path().join("a.c"));
        assert_eq!(found["verdict"], verdict, "{body} {found:#}");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_sheet_gets_the_same_marks_in_every_form() {
    let folder = folder_of_examples();
    write(
        folder.path(),
        "tp.toml",
        "title = 'TP'\n[[exercise]]\nuse = 'circulo.toml'\n[[exercise]]\nuse = 'voto.toml'",
    );
    let [one, two] = ["circulo.py", "voto.py"].map(example_text);
    let indented =
        |text: &str| text.lines().map(|line| format!("    {line}\n")).collect::<String>();
    let cell = |source: &str| json!({ "cell_type": "code", "source": source });
    let online = format!("Mi tarea\nEjercicio 1\n{one}Ejercicio 2\n{two}")
        .replace('<', "&lt;")
        .replace("    ", "&nbsp; &nbsp; ")
        .replace('\n', "<br>");
    let files = [
        (
            "calls/a.py",
            format!(
                "#1Uno\ndef uno():\n{}#2Dos\ndef dos():\n{}uno()\ndos()\n",
                indented(&one),
                indented(&two)
            ),
        ),
        (
            "cells/a.ipynb",
            json!({ "cells": [cell("!pip install x"), cell(&one), cell(&two)] }).to_string(),
        ),
        ("module/ej1.py", format!("if __name__ == '__main__':\n{}", indented("print(input())"))),
        ("module/ej2.py", format!("import ej1\n{two}")),
        ("online/onlinetext.html", online),
        ("plain/uno", one.clone()),
        ("plain/dos.txt", two.clone()),
        ("template/ej1.py", one.clone()),
        ("template/ej2.py", "# Ejercicio 2: escriba aquí su programa\npass\n".into()),
        ("template/README.md", "Mi tarea".into()),
        (
            "unsure/a.py",
            format!("{one}\n{}", two.lines().map(|line| format!("# {line}\n")).collect::<String>()),
        ),
    ];
    write(folder.path(), "clase.zip", zip(&files));
    assert_eq!(run_in(&folder, "grade tp.toml clase.zip --out o").code, 0);
    let marks: Vec<String> = students(&folder.path().join("o"))
        .iter()
        .map(|own| format!("{} {}", own["name"].as_str().unwrap(), own["mark"]))
        .collect();
    assert_eq!(
        marks,
        [
            "module null",
            "unsure null",
            "calls 10.0",
            "cells 10.0",
            "online 10.0",
            "plain 10.0",
            "template 5.0"
        ]
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_function_that_was_cut_from_its_inputs_is_unsure() {
    let folder = folder_of_examples();
    let sheet = "title = 'TP'\n[[exercise]]\nuse = 'circulo.toml'\n[[exercise]]\nuse = 'voto.toml'";
    write(folder.path(), "tp.toml", sheet);
    let one = example_text("circulo.py");
    let two = "def votar(edad):\n    print('Puede votar')\n";
    write(folder.path(), "a.py", format!("# Ejercicio 1\n{one}# Ejercicio 2\n{two}"));
    let run = run_in(&folder, "check tp.toml a.py");
    assert!(run.code == 3 && run.stdout.contains("¿se la llama?"), "{run:?}");
}

#[test]
fn a_download_with_dated_attempts_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["T 1_ana_attempt_2026-03-02-10-15-00_a.py", "Ana Gil 7/2026-03-02-10-15-00/a.py"] {
        write(folder.path(), "a.zip", zip(&[(name, "")]));
        let run = run_in(&folder, "grade roman a.zip --out o");
        assert!(run.code == 1 && run.stderr.contains("VPL"), "{run:?}");
    }
}

/// The files in `format2` are as users stored them. They are never edited or made again.
#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn files_of_format_2_and_decisions_keep_their_meaning() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format2");
    for (file, expected) in
        [("assignment.toml", "Ana 10.0 Luis 3.17"), ("copy.toml", "Ana 9.0 Luis 3.17")]
    {
        let out = tempfile::tempdir().unwrap();
        fs::copy(stored.join("decisions.json"), out.path().join("decisions.json")).unwrap();
        let run = run_in(&stored, &format!("grade {file} class --out {}", out.path().display()));
        assert_eq!(run.code, 0, "{run:?}");
        // Some of Luis's faults cannot be proven, so he has this mark once they are answered.
        let lowest = |own: &serde_json::Value| {
            format!("{} {}", own["name"].as_str().unwrap(), own["lowest_mark"])
        };
        let mut marks: Vec<String> = students(out.path()).iter().map(lowest).collect();
        marks.sort();
        assert_eq!(marks.join(" "), expected, "{file}");
    }
}

/// The files in `format3` are as users stored them. They are never edited or made again.
#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn files_of_format_3_keep_their_meaning() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format3");
    for file in ["assignment.toml", "copy.toml"] {
        let out = tempfile::tempdir().unwrap();
        let run = run_in(&stored, &format!("grade {file} class --out {}", out.path().display()));
        assert_eq!(run.code, 0, "{run:?}");
        let marks: Vec<_> = students(out.path()).iter().map(|own| own["mark"].as_f64()).collect();
        assert_eq!(marks, [Some(10.0), Some(6.67)], "{file}");
    }
}
