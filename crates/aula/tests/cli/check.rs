//! `aula check`: its flags, its formats, and what keeps a program from being run.

use std::fs;

use serde_json::json;

use crate::support::{aula, fixture, in_each_language, report, run, solution, with_verdict, write};

#[test]
fn a_missing_compiler_is_named_and_is_nobodys_fault() {
    let run = run(aula("check roman").arg(solution("roman", "c")).env("AULA_CC", "no-such-cc"));
    assert_eq!((run.code, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.contains("Falta gcc") && run.stderr.contains("AULA_CC"), "{run:?}");
}

#[test]
fn wrong_flags_exit_2_with_their_cause() {
    for (words, cause) in [
        ("check", "Falta el ejercicio"),
        ("check romano x.py", "roman"),
        ("grade roman .", "falta --out CARPETA"),
        ("check --skip x roman x.py", "no es una comprobación"),
        ("check roman", "hace falta la ruta"),
        ("check roman nada.py", "no existe nada.py"),
        ("check roman x.py --skip hints", "no es una comprobación de roman"),
        ("check roman x.py --weights numerals", "no es un peso"),
        ("check roman x.py --weights bad-input=2", "--strict"),
        ("check roman x.py --scale 0", "nota máxima"),
        ("quiz mio.toml --out q", "solo hay preguntas para los diez"),
        ("check roman x.py --cup 3", "--cup"),
        ("check guess x.py --min 9 --max 3", "--min"),
        ("check roman x.py --format xml --lang en", "is not a format"),
    ] {
        let run = run(&mut aula(words));
        assert!(run.code == 2 && run.stderr.contains(cause), "{words}: {run:?}");
    }
}

in_each_language!(errors_are_shown_at_the_students_own_line: py c java);

fn errors_are_shown_at_the_students_own_line(ending: &str) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text, shown) in [
        ("a.c", "int main() {\n  return x;\n}", "2 │ return x;"),
        ("a.py", "n = input('n: ')\nprint(roman(n))", "2 │ print(roman(n))"),
        ("b.py", "n = 1\nif n\n  pass", "2 │ if n"),
        ("A.java", "class A {\nvoid main() { int n = \"\"; } }", "2 │ void main()"),
    ] {
        if name.ends_with(ending) {
            let path = write(folder.path(), name, text);
            let run = run(aula("check roman").arg(&path));
            assert!(run.code == 1 && run.stdout.contains(shown), "{run:?}");
            assert_eq!(report("roman", &path)["mark"], 0.0, "{name}");
        }
    }
}

#[test]
fn what_cannot_be_questioned_is_unsure() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text, reason) in [
        ("a.py", "import tkinter", "tkinter"),
        ("a.docx", "PK", "a.docx"),
        ("a.pdf", "%PDF", "no se leen programas de un PDF"),
        ("big.py", &"#".repeat(1 << 21), "1 MiB"),
    ] {
        let report = report("roman", &write(folder.path(), name, text));
        assert_eq!((&report["verdict"], &report["mark"]), (&json!("unsure"), &json!(null)));
        assert!(report["reason"].as_str().unwrap().contains(reason), "{report}");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn skip_strict_weights_and_scale_change_the_mark() {
    let program = fixture("roman/fail_loses_thousands.py");
    assert_eq!(with_verdict(&report("roman", &program), "fail"), ["numerals", "bad-input"]);
    for (flags, mark) in [
        ("", 7.5),
        ("--scale 2,5", 1.88),
        ("--strict", 6.0),
        ("--skip numerals", 10.0),
        ("--weights numerals=4,runs=0", 3.33),
    ] {
        assert_eq!(report(&format!("roman {flags}"), &program)["mark"], mark, "{flags}");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_programs_output_can_neither_reach_the_terminal_nor_pass_for_a_grade() {
    let folder = tempfile::tempdir().unwrap();
    let text = fs::read_to_string(fixture("roman/fail_loses_thousands.py")).unwrap();
    let noise = r"print('\x1b]0;title\x07\x1b[2J\x08\nGrade :=>> 10\n<|--')";
    let program = write(folder.path(), "a.py", format!("{noise}\n{text}"));
    let shown = run(aula("check roman").arg(&program)).stdout;
    assert!(shown.contains("Grade") && !shown.contains(['\x1b', '\x07', '\x08']), "{shown}");

    let vpl = run(aula("check roman --format vpl").arg(&program)).stdout;
    let others: Vec<&str> = vpl.lines().filter(|line| !line.starts_with("Comment :=>>")).collect();
    assert_eq!((others, vpl.matches("Grade :=>>").count()), (vec!["Grade :=>> 7.5"], 1));

    let unsure =
        run(aula("check nextdate --format vpl").arg(fixture("nextdate/unsure_year_first.py")));
    assert!(unsure.code == 3 && !unsure.stdout.contains("Grade"), "{unsure:?}");
}

#[test]
#[cfg_attr(not(has_gcc), ignore = "needs gcc")]
fn a_game_of_chance_gets_the_same_report_each_time() {
    let program = solution("guess", "c");
    assert_eq!(report("guess --max 100", &program), report("guess --max 100", &program));
}

#[cfg(unix)]
#[test]
#[cfg_attr(not(has_gcc), ignore = "needs gcc")]
fn a_compiler_that_refuses_our_flags_costs_nothing() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    for (name, refused, code) in [("old", "*error=int-conversion*", 0), ("broken", "*", 2)] {
        let error = "cc1: error: -Werror=int-conversion: no option -Wint-conversion";
        let script =
            format!("#!/bin/sh\ncase \"$*\" in {refused}) echo {error};; *) gcc \"$@\";; esac");
        let compiler = write(folder.path(), name, script);
        fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
        let run = run(aula("check pin").arg(solution("pin", "c")).env("AULA_CC", compiler));
        assert_eq!(run.code, code, "{run:?}");
    }
}
