//! Right programs pass, in any wording, and the bugs that only a real process can show fail.

use std::fs;
use std::process::Command;

use aula_testkit::exercises;
use serde_json::Value;

use crate::support::{
    aula, binary, fixture, in_each_language, report, run, solution, with_verdict, write,
};

fn solutions_pass(ending: &str) {
    for exercise in &exercises() {
        let report = report(exercise, &solution(exercise, ending));
        assert_eq!(report["mark"], 10.0, "{report:#}");
    }
}

#[test]
#[cfg_attr(not(has_gcc), ignore = "needs gcc")]
fn the_c_solutions_pass() {
    solutions_pass("c");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn the_python_solutions_pass() {
    solutions_pass("py");
}

#[test]
#[cfg_attr(not(has_pseint), ignore = "needs PSeInt")]
fn the_pseint_solutions_pass() {
    solutions_pass("psc");
}

#[test]
fn the_ten_programs_pass_with_their_extras() {
    let variants = [
        "guess --max 50 --attempts 4",
        "hotcold --max 300 --near 20 --level expert",
        "calc --chain",
        "roman --max 50",
        "dice --bet 100 --money 300",
        "pin --pin 00731 --attempts 4",
        "rpsls --points 2",
        "cafetera --cup 200 --capacity 700",
    ];
    for words in exercises().iter().map(String::as_str).chain(variants) {
        let (name, flags) = words.split_once(' ').unwrap_or((words, ""));
        let is_converter =
            run(Command::new(binary(name)).arg("--help")).stdout.contains("--interactive");
        let mut command = aula(&format!("check {words} --strict --"));
        command.arg(binary(name)).args(flags.split_whitespace()).args(is_converter.then_some("-i"));
        let run = run(&mut command);
        assert_eq!(run.code, 0, "{words}\n{}", run.stdout);
    }
}

#[test]
#[cfg_attr(not(has_gcc), ignore = "needs gcc")]
fn a_program_is_held_to_the_variant_that_was_handed_out() {
    let folder = tempfile::tempdir().unwrap();
    for (exercise, flag, old, new) in [
        ("roman", "--max 50", "4999", "50"),
        ("guess", "--max 50", "1000", "50"),
        ("cafetera", "--cup 200", "150", "200"),
        ("pin", "--pin 00731", "12345", "00731"),
    ] {
        let (words, classic) = (format!("{exercise} {flag}"), solution(exercise, "c"));
        let text = fs::read_to_string(&classic).unwrap().replace(old, new);
        assert_eq!(
            report(&words, &write(folder.path(), "a.c", text))["verdict"],
            "pass",
            "{words}"
        );
        assert_eq!(report(&words, &classic)["verdict"], "fail", "{words}");
    }
}

in_each_language!(other_wordings: c cpp java py);

/// Each fixture's folder names its exercise, and its name starts with its verdict.
fn other_wordings(ending: &str) {
    for exercise in exercises() {
        for program in fs::read_dir(fixture(&exercise)).unwrap().map(|file| file.unwrap().path()) {
            let name = program.file_name().unwrap().to_str().unwrap();
            if name.ends_with(&format!(".{ending}")) {
                let report = report(&exercise, &program);
                assert_eq!(report["verdict"], name.split('_').next().unwrap(), "{name} {report:#}");
            }
        }
    }
}

#[test]
#[cfg_attr(not(has_gcc), ignore = "needs gcc")]
fn bugs_of_seeds_and_signals_fail() {
    let folder = tempfile::tempdir().unwrap();
    for row in include_str!("../bugs.txt").lines().filter(|row| !row.starts_with('#')) {
        let padded = format!("{row} ");
        let cells: Vec<&str> = padded.split(" | ").map(str::trim).collect();
        let (exercise, checks) = (cells[0], cells[1]);
        let mut text = fs::read_to_string(solution(exercise, "c")).unwrap();
        for pair in cells[2..].chunks(2) {
            assert!(text.contains(pair[0]), "{row}");
            text = text.replacen(pair[0], pair[1], 1);
        }
        let report: Value = report(exercise, &write(folder.path(), "bug.c", text));
        for check in checks.split(' ') {
            assert!(with_verdict(&report, "fail").contains(&check), "{row}\n{report:#}");
        }
    }
}
