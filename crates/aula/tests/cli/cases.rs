//! Bugs that a few cases would miss, and models that could be misread.

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{example_text, folder_of_examples, report, run_in, solution, write};

/// A folder with `e.toml`, which has these `keys` after its title, and its model.
fn exercise(model: &str, keys: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "m.py", model);
    write(folder.path(), "e.toml", format!("title = 'E'\ntask = 'T'\nmodel = 'm.py'\n{keys}"));
    folder
}

fn verdict(folder: &TempDir, name: &str, program: &str) -> Value {
    let file = folder.path().join("e.toml");
    report(file.to_str().unwrap(), &write(folder.path(), name, program))["verdict"].take()
}

fn reads(values: &str, shows: &str) -> String {
    format!("[[reads]]\nname = 'n'\n{values}\n[[shows]]\nname = 'resultado'\n{shows}\n")
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_small_range_is_tried_whole_and_a_large_one_on_the_programs_own_numbers() {
    let model = "n = int(input('n: '))\nprint('Doble:', 2 * n)\n";
    for (range, bug) in
        [("whole = [1, 100]", "n * n == 7 * 7 * 9 * 9"), ("whole = [1, 90000]", "n == 31337")]
    {
        let folder = exercise(model, &reads(range, ""));
        assert_eq!(verdict(&folder, "a.py", model), "pass");
        assert_eq!(
            verdict(&folder, "a.py", &model.replace("2 * n", &format!("2 * n + ({bug})"))),
            "fail"
        );
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_limit_on_a_computed_value_is_tried_on_both_sides() {
    let model = "r = float(input('Km: ')) / float(input('Litros: '))\nprint('ahorra' if r >= 15 else 'gasta')\n";
    let second = "[[reads]]\nname = 'litros'\ndecimal = [5, 60]\n[[shows]]\nname = 'r'\none_of = ['ahorra', 'gasta']";
    let folder = exercise(model, &format!("[[reads]]\nname = 'km'\ndecimal = [50, 900]\n{second}"));
    assert_eq!(verdict(&folder, "a.py", &model.replace(">= 15", "> 14.9")), "fail");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_function_is_called_again_in_the_same_process_and_may_be_a_lambda() {
    let model = "print('Suma:', sum(range(int(input('n: ')) + 1)))\n";
    let keys =
        format!("program = false\n{}[[function]]\nname = 'suma'", reads("whole = [1, 20]", ""));
    let folder = exercise(model, &keys);
    assert_eq!(verdict(&folder, "a.py", "suma = lambda n: n * (n + 1) // 2\n"), "pass");
    let remembers = "def suma(n, todos=[]):\n    todos += range(n + 1)\n    return sum(todos)\n";
    assert_ne!(verdict(&folder, "a.py", remembers), "pass");
}

#[test]
#[cfg_attr(not(all(has_python, has_gcc)), ignore = "needs Python and gcc")]
fn a_variable_that_is_never_set_does_not_pass_by_luck() {
    let folder =
        exercise("print('Doble:', 2 * int(input('n: ')))\n", &reads("whole = [1, 20]", ""));
    let program = "#include <stdio.h>\nint main() { int n, total = 0; scanf(\"%d\", &n); total += 2 * n; printf(\"Doble: %d\\n\", total); }";
    assert_eq!(verdict(&folder, "a.c", program), "pass");
    assert_ne!(verdict(&folder, "a.c", &program.replace("total = 0", "total")), "pass");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_model_is_read_as_its_author_means_it() {
    for (model, shows, wrong) in [
        (
            "print('Divisores:', *[d for d in range(1, n + 1) if n % d == 0])",
            "kind = 'list'",
            ("n + 1", "n"),
        ),
        ("for i in range(4):\n    print(n * i)", "kind = 'list'", ("range(4)", "range(1, 4)")),
        (
            "for i in range(n):\n    print(f'[{i}] = {n * n + i * 3}')",
            "kind = 'list'",
            ("i * 3", "i * 4"),
        ),
        ("for i in range(n):\n    print('X' * (i + 1))", "kind = 'figure'", ("i + 1", "n - i")),
    ] {
        let model = format!("n = int(input('n: '))\n{model}\n");
        let folder = exercise(&model, &reads("whole = [2, 6]", shows));
        assert_eq!(verdict(&folder, "a.py", &model), "pass");
        assert_ne!(verdict(&folder, "a.py", &model.replace(wrong.0, wrong.1)), "pass", "{model}");
    }
    let rounds = "print('Tercio:', round(int(input('n: ')) / 3))\n";
    let folder = exercise(rounds, &reads("whole = [10, 90]", ""));
    assert_ne!(verdict(&folder, "a.py", &rounds.replace("round", "")), "fail");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_model_that_parts_its_items_with_bare_commas_does_so_in_every_case() {
    let model = "print(*sorted(int(input('n: ')) for _ in range(3)), sep=',')\n";
    let folder = exercise(model, &reads("whole = [1, 100]\ntimes = 3", "kind = 'list'"));
    assert_eq!(verdict(&folder, "a.py", &model.replace("','", "' '")), "pass");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_text_of_the_model_keeps_its_bare_commas() {
    let model = "print('Al revés:', input('Frase: ')[::-1])\n";
    let phrases = "one_of = ['hola mundo', 'cuento 1,2,3 ya', 'marta', 'el gato come', 'sol']";
    let folder = exercise(model, &reads(phrases, "kind = 'text'\nexact = true"));
    assert_eq!(verdict(&folder, "a.py", model), "pass");
    assert!(run_in(&folder, "cases e.toml").stdout.contains("ay 3,2,1 otneuc"));
}

/// The first cases meet no perfect number, so they show the whole sentence to be the text.
#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn further_cases_that_would_be_read_otherwise_than_the_first_fail_nobody() {
    let model = "n = int(input('n: '))\nsuma = sum(d for d in range(1, n) if n % d == 0)\n\
        print('Es perfecto' if suma == n else 'No es perfecto')\n";
    let folder = exercise(model, &reads("whole = [1, 1000]", "kind = 'text'"));
    assert_eq!(verdict(&folder, "a.py", model), "pass");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn numbers_that_come_in_any_amount_are_drafted_as_a_list() {
    let folder = tempfile::tempdir().unwrap();
    let model = "n = int(input('n: '))\nfor f in range(2, n + 1):\n    while n % f == 0:\n        print(f)\n        n //= f\n";
    write(folder.path(), "m.py", model);
    assert_eq!(run_in(&folder, "new m.py 176").stderr, "");
    let draft = std::fs::read_to_string(folder.path().join("m.toml")).unwrap();
    assert!(
        draft.matches("[[shows]]").count() == 1 && draft.contains("kind = \"list\""),
        "{draft}"
    );
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn cases_and_new_say_what_they_cannot_vouch_for() {
    let folder = folder_of_examples();
    write(folder.path(), "cajero.py", example_text("cajero.py") + "if saldo > 50000:\n    pass\n");
    assert!(run_in(&folder, "cases cajero.toml").stderr.contains("50000"));
    write(
        folder.path(),
        "multiplo.py",
        example_text("multiplo.py")
            .replace(
                "def es_multiplo(a, b):",
                "def es_multiplo(a, b):\n    return True\ndef otra(a, b):",
            )
            .replace("if es_multiplo", "if otra"),
    );
    assert_eq!(run_in(&folder, "cases multiplo.toml").code, 2);

    let menu = "op = int(input('1. Cuadrado\\n2. Suma\\nOpción: '))\nif op == 1:\n    print(int(input('n: ')) ** 2)\n\
        elif op == 2:\n    print(int(input('a: ')) + int(input('b: ')))\n";
    write(folder.path(), "menu.py", menu);
    let run = run_in(&folder, "new menu.py 1 7");
    assert!(run.code != 0 && run.stderr.contains("generator"), "{run:?}");
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn one_of_the_ten_whose_main_job_never_works_gets_four_at_most() {
    let mark = |flags: &str| {
        report(&format!("pin --pin 97531 {flags}"), &solution("pin", "py"))["mark"].take()
    };
    assert_eq!([mark(""), mark("--weights runs=1")], [4.0, 7.5]);
}
