//! Each kind of result of an instructor's own exercise, in many layouts, right and wrong.

use aula_judge::own::{Count, Key, Read, Repeat, Spec, Values, learn};
use aula_judge::{Asked, Check, Fault, Finding, Line, Program, Shape, Show};

use crate::fake::{Fake, Screen, Wording};

/// What a program answers to the one number that it reads.
type Answer = fn(i64) -> String;

fn program(answer: &dyn Fn(i64) -> String) -> impl Fn(&mut Screen) -> crate::fake::Step {
    move |screen| {
        screen.ask("Número:").map(|number| answer(number).lines().for_each(|line| screen.say(line)))
    }
}

pub(crate) fn show(name: &str, shape: Shape) -> Show {
    Show { id: name.into(), name: name.into(), shape, decimals: 1, ..Show::default() }
}

pub(crate) fn key(shows: Vec<Show>, model: &dyn Fn(i64) -> String) -> Key {
    let read = Read {
        name: "n".into(),
        values: Values::Whole(2, 40),
        repeat: Repeat::ONCE,
        is_typed: true,
    };
    let spec = Spec { reads: vec![read], shows, ..Spec::default() };
    learn(
        &spec,
        &Fake::new(&program(model), Wording::Plain, ""),
        &Default::default(),
        &Default::default(),
    )
    .unwrap()
    .key
}

/// Each result's check.
pub(crate) fn examine(program: &dyn Program, keys: &[Key]) -> Vec<Check> {
    let asked = keys[0].spec.shows.iter().map(|show| Asked { id: show.id.clone(), weight: 1.0 });
    aula_judge::own::examine(program, keys, &asked.collect::<Vec<_>>(), &[])
}

/// The first fault of a program, or else its first doubt.
pub(crate) fn finding(
    key: &Key,
    answer: &dyn Fn(i64) -> String,
    wording: Wording,
) -> Option<Finding> {
    let checks = examine(&Fake::new(&program(answer), wording, ""), std::slice::from_ref(key));
    checks.into_iter().filter_map(|check| check.finding).min_by_key(|finding| !finding.is_fault())
}

/// The kind of proof, or with `?` of question, and the mistake that its hint would name.
pub(crate) fn told(finding: &Option<Finding>) -> String {
    let Some(finding) = finding else { return "pass".into() };
    let kind = format!("{}{}", finding.cause().kind, if finding.is_fault() { "" } else { "?" });
    let mistake = finding.problem.fault().and_then(Fault::mistake);
    mistake.map_or(kind.clone(), |mistake| format!("{kind} {mistake:?}"))
}

fn told_of(main: &dyn Fn(&mut Screen) -> crate::fake::Step, key: &Key) -> String {
    told(
        &examine(&Fake::new(main, Wording::Plain, ""), std::slice::from_ref(key)).remove(0).finding,
    )
}

fn expect(shape: Shape, model: Answer, students: &[(&str, Answer)]) {
    let key = key(vec![show("resultado", shape)], &model);
    let mut wrong = Vec::new();
    for (&(due, answer), wording) in students
        .iter()
        .flat_map(|student| [Wording::Plain, Wording::Ornate].map(|wording| (student, wording)))
    {
        let found = finding(&key, &answer, wording);
        wrong.extend(
            (told(&found) != due)
                .then(|| format!("{due}, not {}: {wording:?} {:.200?}", told(&found), answer(6))),
        );
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl ToString>, gap: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(gap)
}

pub(crate) fn divisors(n: i64) -> Vec<i64> {
    (1..=n).filter(|divisor| n % divisor == 0).collect()
}

fn fahrenheit(n: i64) -> f64 {
    n as f64 * 1.8 + 32.0
}

pub(crate) fn name(n: i64) -> String {
    n.to_string().chars().map(|digit| ["ra", "mo", "tu", "le", "si"][digit as usize % 5]).collect()
}

pub(crate) fn stairs(n: i64, row: fn(usize) -> String) -> String {
    joined((1..=n as usize % 6 + 2).map(row), "\n")
}

#[test]
fn a_number() {
    let students: &[(&str, Answer)] = &[
        ("pass", |n| format!("{n} °C son {:.2} °F", fahrenheit(n)).replace('.', ",")),
        ("in-the-working?", |n| {
            format!("F = {n} * 1.8 + 32 = {:.1}\nK = {}", fahrenheit(n), n + 273)
        }),
        ("pass", |n| format!("{:.4e}", fahrenheit(n))),
        ("unproven?", |n| {
            format!(
                "{}\nF: {:.1}",
                joined((0..n).map(|step| format!("F: {step}")), "\n"),
                fahrenheit(n)
            )
        }),
        ("unproven?", |n| {
            format!("Son {:.1}{}", fahrenheit(n), if n > 30 { "\nSon 1" } else { "" })
        }),
        ("mislabelled?", |n| format!("Cuenta: {:.1}\nResultado: {}", fahrenheit(n), 7 * n)),
        ("not-found?", |n| {
            format!("Son {} con {} décimas", fahrenheit(n).trunc() + 100.0, 8 * n % 10)
        }),
        ("no-answer", |_| joined((2..=40).map(|n| format!("{n}: {:.1}", fahrenheit(n))), "\n")),
        ("wrong-at-its-place WholeDivision", |n| format!("Son {}", fahrenheit(n).trunc())),
        ("wrong-at-its-place", |n| format!("Son {:.1}", fahrenheit(n) + f64::from(n == 40))),
        ("not-found?", |n| format!("Leí {n}")),
        ("pass", |n| {
            let steps = joined((0..100).map(|step| format!("Paso {step}")), "\n");
            format!("{steps}\nSon {:.1}\n{steps}", fahrenheit(n))
        }),
        ("another-number", |n| format!("Son {n}{}", "0".repeat(400))),
        ("another-number", |n| format!("Mitad: {}\nResultado: {}", n / 2 + 500, 7 * n + 200)),
        ("not-found?", |n| format!("Mitad: {}\nSon {}", n / 2 + 500, 7 * n + 200)),
        ("unproven?", |n| format!("Resultado: -{:.1}", fahrenheit(n))),
        ("no-answer", |n| if n > 30 { String::new() } else { format!("Son {:.1}", fahrenheit(n)) }),
        ("too-long?", |n| format!("{:?}\nSon {n}1", vec![0; 20_000])),
        ("pass", |n| format!("{:?}\nSon {:.1}", vec![0; 20_000], fahrenheit(n))),
        ("pass", |n| format!("{}\nSon {:.1}", joined(0..20 * n, " "), fahrenheit(n))),
    ];
    expect(Shape::Number, |n| format!("F: {:.1}", fahrenheit(n)), students);
}

#[test]
fn a_list() {
    let students: &[(&str, Answer)] = &[
        ("pass", |n| format!("{{{}}}", joined(divisors(n), ","))),
        ("pass", |n| format!("Divisores de {n}:\n{}", joined(divisors(n), "\n"))),
        ("pass", |n| format!("{}\nTotal: {}", joined(divisors(n), " - "), divisors(n).len())),
        ("pass", |n| joined(divisors(n).iter().map(|d| format!("{d} divide a {n}")), "\n")),
        ("unproven?", |n| format!("{} {}\n{}", n + 70, 3 * n + 50, joined(divisors(n), "\n"))),
        ("unproven?", |n| joined(&divisors(n)[1..], " ")),
        ("unproven?", |n| joined(divisors(n).iter().rev(), " ")),
        ("unproven?", |n| format!("0 {}", joined(divisors(n), " "))),
        ("unproven?", |n| joined(divisors(n).iter().map(|d| format!("-{d}")), "\n")),
        ("wrong-at-its-place", |n| joined(divisors(n).iter().filter(|&&d| d != 8), " ")),
        // The number in its last sentence is not the item that it lacks.
        ("unproven?", |n| {
            format!("{}\nEsos dividen a {n}", joined(divisors(n).iter().filter(|&&d| d < n), "\n"))
        }),
    ];
    expect(Shape::List, |n| joined(divisors(n), " "), students);

    let students: &[(&str, Answer)] = &[
        ("pass", |n| format!("Menor: {}\nMedio: {}\nMayor: {}", n - 9, 2 * n, 3 * n)),
        ("pass", |n| format!("{} <= {} <= {}", n - 9, 2 * n, 3 * n)),
        ("unproven?", |n| format!("Menor: {}\nMedio: {}\nMayor: {}", n - 9, 3 * n, 2 * n)),
    ];
    expect(Shape::List, |n| joined([n - 9, 2 * n, 3 * n], " "), students);
}

#[test]
fn an_answer_in_words() {
    fn pick(n: i64, even: &str, odd: &str) -> String {
        if n % 2 == 0 { even } else { odd }.into()
    }
    let students: &[(&str, Answer)] = &[
        ("pass", |n| format!("El {n} {}", pick(n, "es par", "no es par"))),
        ("pass", |n| format!("¿Es par? {}", pick(n, "Sí", "No"))),
        ("pass", |n| pick(n, "Es par", "Sobra uno")),
        ("unknown-answer?", |n| pick(n, "Even", "Odd")),
        ("unknown-answer?", |n| pick(n, "Es par", "Error: número inválido")),
        ("unknown-answer?", |n| pick(n, "Es par", if n == 3 { "Es raro" } else { "Es impar" })),
        ("unproven?", |n| pick(n, "Es par", "Es par\nEs impar")),
        ("another-answer SwappedAnswers", |n| pick(n, "Impar", "Par")),
        ("unknown-answer?", |n| format!("{n} es par")),
        ("no-answer", |_| "Es par".into()),
        ("wrong-at-its-place Boundary", |n| pick(n + i64::from(n == 40), "es par", "no es par")),
    ];
    let answers = vec![vec!["par".into()], vec!["impar".into(), "no es par".into()]];
    expect(Shape::Words(answers), |n| pick(n, "par", "impar"), students);
}

#[test]
fn a_text() {
    let students: &[(&str, Answer)] = &[
        ("pass", |n| format!("La clave de {n} es «{}».", name(n))),
        ("pass", |n| joined(name(n).chars(), " ")),
        ("no-answer", |n| format!("Clave: {}", name(n + 1))),
        ("unproven?", |n| format!("Clave: {}", &name(n)[1..])),
    ];
    expect(Shape::Text { is_exact: false }, |n| format!("Clave: {}", name(n)), students);

    fn if_long(n: i64, otherwise: &str) -> String {
        if n > 9 { name(n) } else { otherwise.into() }
    }
    let students: &[(&str, Answer)] = &[
        ("pass", |n| if_long(n, "")),
        ("pass", |n| if_long(n, "Es demasiado corto")),
        ("wrong-at-its-place", name),
    ];
    expect(Shape::Text { is_exact: false }, |n| if_long(n, ""), students);
}

#[test]
fn a_figure() {
    let students: &[(&str, Answer)] = &[
        ("pass", |n| format!("Escalera de {n}:\n\n{}", stairs(n, |row| "* ".repeat(row)))),
        ("pass", |n| stairs(n, |row| format!("    {}", "*".repeat(row)))),
        ("unproven?", |n| stairs(n, |row| "*".repeat(row + 1))),
        ("unproven?", |n| stairs(n, |row| format!("{:>9}", "*".repeat(row)))),
    ];
    expect(Shape::Figure, |n| stairs(n, |row| "*".repeat(row)), students);
}

#[test]
fn a_table() {
    fn rows(n: i64, row: fn(i64, [i64; 3]) -> String) -> String {
        joined((1..=2).map(|at| row(at, [n * at + 3, n + 7 * at, 50 - n])), "\n")
    }
    let students: &[(&str, Answer)] = &[
        ("pass", |n| rows(n, |at, cells| format!("Fila {at}: {cells:?}"))),
        ("pass", |n| rows(n, |_, cells| format!("+----+\n[{}]", joined(cells, "][")))),
        ("pass", |n| format!("[{}]", rows(n, |_, cells| format!("{cells:?}")).replace('\n', ", "))),
        ("unproven?", |n| {
            format!("  1 2 3\n{}", rows(n, |at, cells| format!("{at} {}", joined(cells, " "))))
        }),
        ("pass", |n| rows(n, |_, cells| joined(cells, ","))),
        ("pass", |n| {
            format!(
                "({})",
                rows(n, |_, cells| format!("({})", joined(cells, ", "))).replace('\n', ", ")
            )
        }),
        ("pass", |n| rows(n, |_, [a, b, c]| format!("{a} con {b} da {c}"))),
        ("unclear?", |n| rows(n, |_, cells| joined(cells, ""))),
        ("unproven?", |n| rows(n, |_, cells| joined(cells, "\n"))),
        ("unproven?", |n| rows(n, |_, cells| joined(cells.iter().rev(), " "))),
    ];
    expect(Shape::Table, |n| rows(n, |_, cells| joined(cells, " ")), students);
}

#[test]
fn a_menu_that_nobody_declared_convicts_nobody() {
    let key = key(vec![show("doble", Shape::Number)], &|n| format!("{}", 2 * n));
    let main = |screen: &mut Screen| {
        while screen.ask::<i64>("1. Calcular\n0. Salir\nOpción:")? != 0 {
            screen.say("Opción no válida");
        }
        Ok(())
    };
    assert_eq!(told_of(&main, &key), "not-offered?");
}

#[test]
fn a_program_that_never_stops_does_not_pass_a_model_without_prompts() {
    let doubles = |prompt: &'static str, times: usize| {
        move |screen: &mut Screen| {
            (0..times).try_for_each(|_| {
                screen.ask::<i64>(prompt).map(|n| screen.say(format!("Doble: {}", 2 * n)))
            })
        }
    };
    let repeat = Repeat::Times(Count::Fixed(3));
    let read = Read { name: "n".into(), values: Values::Whole(2, 40), repeat, is_typed: true };
    let shows = vec![Show { repeats: true, ..show("doble", Shape::Number) }];
    let spec = Spec { reads: vec![read], shows, ..Spec::default() };
    let key = learn(
        &spec,
        &Fake::new(&doubles("", 3), Wording::Plain, ""),
        &Default::default(),
        &Default::default(),
    )
    .unwrap()
    .key;
    for (times, passes) in [(3, true), (usize::MAX, false)] {
        let main = doubles("Número:", times);
        let found = examine(&Fake::new(&main, Wording::Plain, ""), std::slice::from_ref(&key));
        assert_eq!(found[0].finding.is_none(), passes, "{found:?}");
    }
}

#[test]
fn a_swap_is_seen_by_its_order_or_its_names() {
    let replying = |reply: &'static str| {
        move |screen: &mut Screen| {
            let (a, b): (String, String) = (screen.ask("Base:")?, screen.ask("Altura:")?);
            reply.replace("{a}", &a).replace("{b}", &b).lines().for_each(|line| screen.say(line));
            Ok(())
        }
    };
    let read = |name: &str| Read {
        name: name.into(),
        values: Values::Whole(1, 99),
        repeat: Repeat::ONCE,
        is_typed: true,
    };
    let ids = ["primero", "segundo"].map(String::from);
    let shows = ids.iter().map(|name| show(name, Shape::Number)).collect();
    let spec = Spec { reads: vec![read("base"), read("altura")], shows, ..Spec::default() };
    let [swap, copy] = ["Primero: {b}\nSegundo: {a}", "Primero: {a}\nSegundo: {b}"].map(|model| {
        learn(
            &spec,
            &Fake::new(&replying(model), Wording::Plain, ""),
            &Default::default(),
            &Default::default(),
        )
        .unwrap()
        .key
    });
    for (key, reply, due) in [
        (&swap, "{b} {a}", "pass"),
        (&swap, "Antes: {a} y {b}\nDespués: {b} y {a}", "pass"),
        (&swap, "Segundo: {a}\nPrimero: {b}", "pass"),
        (&swap, "{a} {b}", "as-typed?"),
        (&swap, "Antes: {a} y {b}\nDespués: {a} y {b}", "as-typed?"),
        (&swap, "Primero: {a}\nSegundo: {b}", "mislabelled?"),
        (&copy, "{a} {b}", "pass"),
        (&copy, "{b} {a}", "pass"),
    ] {
        let checks =
            examine(&Fake::new(&replying(reply), Wording::Plain, ""), std::slice::from_ref(key));
        let finding = checks.into_iter().find_map(|check| check.finding);
        assert_eq!(told(&finding), due, "{reply}");
    }
}

#[test]
fn two_programs_with_one_slip_have_one_cause() {
    let key = key(vec![show("doble", Shape::Number)], &|n| format!("{}", 2 * n));
    let students: [Answer; 3] = [
        |n| format!("Doble: {}", n * n + 1),
        |n| format!("De {n} sale {}.00", n * n + 1),
        |n| format!("Doble: {}", 5 * n + 1),
    ];
    let causes = students.map(|answer| finding(&key, &answer, Wording::Plain).unwrap().cause());
    assert!(causes[0] == causes[1] && causes[1] != causes[2], "{causes:?}");
}

#[test]
fn two_replies_that_were_not_read_have_two_causes() {
    let key = key(vec![show("doble", Shape::Number)], &|n| format!("{}", 2 * n));
    let students: [Answer; 2] = [|n| format!("Leí {n}"), |n| format!("No sé el de {n}")];
    let causes = students.map(|answer| finding(&key, &answer, Wording::Plain).unwrap().cause());
    assert!(causes[0].kind == causes[1].kind && causes[0] != causes[1], "{causes:?}");
}

#[test]
fn a_proof_shows_a_case_in_which_its_place_is_right() {
    let key = key(vec![show("doble", Shape::Number)], &|n| format!("{}", 2 * n));
    let found = finding(&key, &|n| format!("Da {}", 2 * n.min(30)), Wording::Plain).unwrap();
    let [_, Line::Typed(n), Line::Printed(reply)] = &found.second_dialogue[..] else {
        panic!("{found:?}")
    };
    assert_eq!(*reply, format!("Da {}\n", 2 * n.parse::<i64>().unwrap()));
    assert!(!found.cases[0].holds && found.cases.last().unwrap().holds);
}

#[test]
fn a_number_that_cannot_be_read_whole_convicts_nobody() {
    let key = key(vec![show("total", Shape::Number)], &|n| format!("{}", 50 * n + 7));
    let grouped = |n: i64| match 50 * n + 7 {
        small @ ..1000 => format!("Total: {small}"),
        large => format!("Total: {}'{:03}", large / 1000, large % 1000),
    };
    assert_eq!(told(&finding(&key, &grouped, Wording::Plain)), "unproven?");
}

#[test]
fn only_a_clean_run_convicts() {
    let key = key(vec![show("doble", Shape::Number)], &|n| format!("{}", 2 * n));
    for (prompt, warning, due) in [
        ("Número:", "", "another-number"),
        ("Pulse ⏎ para continuar", "", "go-on?"),
        ("1. Doble\n2. Triple\nOpción:", "", "not-offered?"),
        ("Número:", "datos.txt: Permission denied", "permission?"),
    ] {
        let main = |screen: &mut Screen| {
            // It is wrong only from 3 on, and so never on an option of its menu.
            let n: i64 = screen.ask(prompt)?;
            screen.say(format!("{warning}\nDoble: {}", n * n));
            Ok(())
        };
        assert_eq!(told_of(&main, &key), due, "{prompt}");
    }
}

#[test]
fn what_another_model_takes_for_right_is_a_question_at_worst() {
    let keys = [0, 1]
        .map(|first| key(vec![show("lugar", Shape::Number)], &|n| format!("{}", 3 * n + first)));
    let mixed: Answer = |n| format!("Lugar: {}", 3 * n + n % 2);
    for (answer, due) in [
        (mixed, "other-model?"),
        (|n| format!("Lugar: {}", 3 * n + 1), "pass"),
        (|n| format!("Lugar: {}", 3 * n + 2), "another-number"),
    ] {
        let checks = examine(&Fake::new(&program(&answer), Wording::Plain, ""), &keys);
        assert_eq!(told(&checks[0].finding), due);
    }
}
