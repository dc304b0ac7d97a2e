//! Each kind of result of an instructor's own exercise, in many layouts, right and wrong.

use aula_judge::own::{Count, Key, Read, Repeat, Spec, Values, examine, learn};
use aula_judge::{Doubt, Fault, Finding, Problem, Shape, Show};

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
    learn(&spec, &Fake::new(&program(model), Wording::Plain, ""), &[], &[]).unwrap().0
}

/// The first fault of a program, or else its first doubt.
pub(crate) fn finding(
    key: &Key,
    answer: &dyn Fn(i64) -> String,
    wording: Wording,
) -> Option<Finding> {
    let ids: Vec<String> = key.spec.shows.iter().map(|show| show.id.clone()).collect();
    let checks = examine(&Fake::new(&program(answer), wording, ""), key, &ids).checks;
    checks.into_iter().filter_map(|check| check.finding).min_by_key(|finding| !finding.is_fault())
}

/// Which fault or doubt it is, and the mistake that its hint would name.
fn told(finding: &Option<Finding>) -> String {
    let Some(Finding { problem, .. }) = finding else { return "pass".into() };
    let kind = match problem {
        Problem::Fault(Fault::WrongResult(wrong)) if wrong.is_beside_right => "two values",
        Problem::Fault(Fault::WrongResult(wrong)) if wrong.shown.is_none() => "silent",
        Problem::Fault(Fault::WrongResult(_)) => "wrong",
        Problem::Fault(Fault::SameReply { .. }) => "same reply",
        Problem::Doubt(Doubt::UnknownAnswer { .. }) => "unknown words",
        Problem::Doubt(Doubt::Mislabelled { .. }) => "mislabelled",
        Problem::Doubt(Doubt::AsTyped) => "as typed",
        Problem::Doubt(Doubt::Unreadable(_)) => "unread",
        other => panic!("{other:?}"),
    };
    problem.mistake().map_or(kind.into(), |mistake| format!("{kind} {mistake:?}"))
}

fn expect(shape: Shape, model: Answer, students: &[(&str, Answer)]) {
    let key = key(vec![show("resultado", shape)], &model);
    let mut wrong = Vec::new();
    for (&(due, answer), wording) in students
        .iter()
        .flat_map(|student| [Wording::Plain, Wording::Ornate].map(|wording| (student, wording)))
    {
        let found = finding(&key, &answer, wording);
        wrong.extend((told(&found) != due).then(|| {
            format!("{due}: {wording:?} {:?} {:?}", answer(6), found.map(|found| found.problem))
        }));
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
        ("pass", |n| format!("F = {n} * 1.8 + 32 = {:.1}\nK = {}", fahrenheit(n), n + 273)),
        ("pass", |n| format!("{:.4e}", fahrenheit(n))),
        ("pass", |n| {
            format!(
                "{}\nF: {:.1}",
                joined((0..n).map(|step| format!("F: {step}")), "\n"),
                fahrenheit(n)
            )
        }),
        ("two values", |n| {
            format!("Son {:.1}{}", fahrenheit(n), if n > 30 { "\nSon 1" } else { "" })
        }),
        ("mislabelled", |n| format!("Cuenta: {:.1}\nResultado: {}", fahrenheit(n), 7 * n)),
        ("unread", |n| format!("Son {} con {} décimas", fahrenheit(n).trunc() + 100.0, 8 * n % 10)),
        ("silent", |_| joined((2..=40).map(|n| format!("{n}: {:.1}", fahrenheit(n))), "\n")),
        ("wrong WholeDivision", |n| format!("Son {}", fahrenheit(n).trunc())),
        ("wrong", |n| format!("Son {:.1}", fahrenheit(n) + f64::from(n == 40))),
        ("silent", |n| format!("Leí {n}")),
        ("pass", |n| {
            let steps = joined((0..210).map(|step| format!("Paso {step}")), "\n");
            format!("{steps}\nSon {:.1}\n{steps}", fahrenheit(n))
        }),
        ("wrong", |n| format!("Son {n}{}", "0".repeat(400))),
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
        ("pass", |n| format!("{} {}\n{}", n + 70, 3 * n + 50, joined(divisors(n), "\n"))),
        ("wrong", |n| joined(&divisors(n)[1..], " ")),
        ("wrong", |n| joined(divisors(n).iter().rev(), " ")),
        ("wrong", |n| format!("0 {}", joined(divisors(n), " "))),
        // The number in its last sentence is not the item that it lacks.
        ("wrong", |n| {
            format!("{}\nEsos dividen a {n}", joined(divisors(n).iter().filter(|&&d| d < n), "\n"))
        }),
    ];
    expect(Shape::List, |n| joined(divisors(n), " "), students);

    let students: &[(&str, Answer)] = &[
        ("pass", |n| format!("Menor: {}\nMedio: {}\nMayor: {}", n - 9, 2 * n, 3 * n)),
        ("pass", |n| format!("{} <= {} <= {}", n - 9, 2 * n, 3 * n)),
        ("wrong", |n| format!("Menor: {}\nMedio: {}\nMayor: {}", n - 9, 3 * n, 2 * n)),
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
        ("unknown words", |n| pick(n, "Even", "Odd")),
        ("unknown words", |n| pick(n, "Es par", "Error: número inválido")),
        ("unknown words", |n| pick(n, "Es par", if n == 3 { "Es raro" } else { "Es impar" })),
        ("two values", |n| pick(n, "Es par", "Es par\nEs impar")),
        ("wrong SwappedAnswers", |n| pick(n, "Impar", "Par")),
        ("same reply", |n| format!("{n} es par")),
    ];
    let answers = vec![vec!["par".into()], vec!["impar".into(), "no es par".into()]];
    expect(Shape::Words(answers), |n| pick(n, "par", "impar"), students);
}

#[test]
fn a_text() {
    let students: &[(&str, Answer)] = &[
        ("pass", |n| format!("La clave de {n} es «{}».", name(n))),
        ("pass", |n| joined(name(n).chars(), " ")),
        ("wrong", |n| format!("Clave: {}", name(n + 1))),
        ("wrong", |n| format!("Clave: {}", &name(n)[1..])),
    ];
    expect(Shape::Text { is_exact: false }, |n| format!("Clave: {}", name(n)), students);

    fn if_long(n: i64, otherwise: &str) -> String {
        if n > 9 { name(n) } else { otherwise.into() }
    }
    let students: &[(&str, Answer)] = &[
        ("pass", |n| if_long(n, "")),
        ("pass", |n| if_long(n, "Es demasiado corto")),
        ("wrong", name),
    ];
    expect(Shape::Text { is_exact: false }, |n| if_long(n, ""), students);
}

#[test]
fn a_figure() {
    let students: &[(&str, Answer)] = &[
        ("pass", |n| format!("Escalera de {n}:\n\n{}", stairs(n, |row| "* ".repeat(row)))),
        ("pass", |n| stairs(n, |row| format!("    {}", "*".repeat(row)))),
        ("wrong", |n| stairs(n, |row| "*".repeat(row + 1))),
        ("wrong", |n| stairs(n, |row| format!("{:>9}", "*".repeat(row)))),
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
        ("pass", |n| {
            format!("  1 2 3\n{}", rows(n, |at, cells| format!("{at} {}", joined(cells, " "))))
        }),
        ("pass", |n| rows(n, |_, cells| joined(cells, ","))),
        ("unread", |n| rows(n, |_, cells| joined(cells, ""))),
        ("wrong", |n| rows(n, |_, cells| joined(cells, "\n"))),
        ("wrong", |n| rows(n, |_, cells| joined(cells.iter().rev(), " "))),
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
    let found = examine(&Fake::new(&main, Wording::Plain, ""), &key, &["doble".into()]);
    let problem = found.checks[0].finding.as_ref().map(|finding| &finding.problem);
    assert_eq!(problem, Some(&Doubt::OtherInputs.into()));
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
    let key = learn(&spec, &Fake::new(&doubles("", 3), Wording::Plain, ""), &[], &[]).unwrap().0;
    for (times, passes) in [(3, true), (usize::MAX, false)] {
        let main = doubles("Número:", times);
        let found = examine(&Fake::new(&main, Wording::Plain, ""), &key, &["doble".into()]);
        assert_eq!(found.checks[0].finding.is_none(), passes, "{found:?}");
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
        learn(&spec, &Fake::new(&replying(model), Wording::Plain, ""), &[], &[]).unwrap().0
    });
    for (key, reply, due) in [
        (&swap, "{b} {a}", "pass"),
        (&swap, "Antes: {a} y {b}\nDespués: {b} y {a}", "pass"),
        (&swap, "Segundo: {a}\nPrimero: {b}", "pass"),
        (&swap, "{a} {b}", "as typed"),
        (&swap, "Antes: {a} y {b}\nDespués: {a} y {b}", "as typed"),
        (&swap, "Primero: {a}\nSegundo: {b}", "wrong"),
        (&copy, "{a} {b}", "pass"),
        (&copy, "{b} {a}", "pass"),
    ] {
        let checks = examine(&Fake::new(&replying(reply), Wording::Plain, ""), key, &ids).checks;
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
    let causes =
        students.map(|answer| finding(&key, &answer, Wording::Plain).unwrap().problem.cause());
    assert!(causes[0] == causes[1] && causes[1] != causes[2], "{causes:?}");
}
