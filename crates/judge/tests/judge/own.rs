//! Each kind of result of an instructor's own exercise, in many layouts, right and wrong.

use aula_judge::own::{Read, Repeat, Shape, Show, Spec, Values, examine, learn};

use crate::fake::{Fake, Screen, Wording};

/// What a program answers to the one number that it reads.
type Answer = fn(i64) -> String;

fn expect(shape: Shape, model: Answer, students: &[(&str, Answer)]) {
    let read = Read { name: "n".into(), values: Values::Whole(2, 40), repeat: Repeat::Times(1) };
    let show =
        Show { id: "r".into(), name: "resultado".into(), shape, decimals: 1, is_early: false };
    let spec = Spec { reads: vec![read], shows: vec![show], ..Spec::default() };
    let main = |answer: Answer| {
        move |screen: &mut Screen| {
            screen
                .ask("Número:")
                .map(|number| answer(number).lines().for_each(|line| screen.say(line)))
        }
    };
    let model = Fake { main: &main(model), wording: Wording::Plain, bug: "" };
    let key = learn(&spec, &model, &[]).unwrap();
    for &(due, answer) in students {
        for wording in [Wording::Plain, Wording::Ornate] {
            let student = Fake { main: &main(answer), wording, bug: "" };
            let finding = examine(&student, &key, &["r".into()]).remove(0).finding;
            let verdict = match &finding {
                None => "pass",
                Some(finding) if finding.is_fault() => "fail",
                Some(_) => "unsure",
            };
            assert_eq!(verdict, due, "{wording:?} {:?} {finding:?}", answer(6));
        }
    }
}

fn joined(items: impl IntoIterator<Item = impl ToString>, gap: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(gap)
}

fn divisors(n: i64) -> Vec<i64> {
    (1..=n).filter(|divisor| n % divisor == 0).collect()
}

fn fahrenheit(n: i64) -> f64 {
    n as f64 * 1.8 + 32.0
}

fn name(n: i64) -> String {
    n.to_string().chars().map(|digit| ["ra", "mo", "tu", "le", "si"][digit as usize % 5]).collect()
}

fn stairs(n: i64, row: fn(usize) -> String) -> String {
    joined((1..=n as usize % 6 + 2).map(row), "\n")
}

#[test]
fn a_number() {
    let students: &[(&str, Answer)] = &[
        ("pass", |n| format!("{n} °C son {:.2} °F", fahrenheit(n)).replace('.', ",")),
        ("pass", |n| format!("F = {n} * 1.8 + 32 = {:.1}\nK = {}", fahrenheit(n), n + 273)),
        ("pass", |n| format!("{:.4e}", fahrenheit(n))),
        ("fail", |n| format!("Son {}", fahrenheit(n).trunc())),
        ("fail", |n| format!("Son {:.1}", fahrenheit(n) + f64::from(n == 40))),
        ("fail", |n| format!("Leí {n}")),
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
        ("fail", |n| joined(&divisors(n)[1..], " ")),
        ("fail", |n| joined(divisors(n).iter().rev(), " ")),
        ("fail", |n| format!("0 {}", joined(divisors(n), " "))),
        // The number in its last sentence is not the item that it lacks.
        ("fail", |n| {
            format!("{}\nEsos dividen a {n}", joined(divisors(n).iter().filter(|&&d| d < n), "\n"))
        }),
    ];
    expect(Shape::List, |n| joined(divisors(n), " "), students);

    let students: &[(&str, Answer)] = &[
        ("pass", |n| format!("Menor: {}\nMedio: {}\nMayor: {}", n - 9, 2 * n, 3 * n)),
        ("pass", |n| format!("{} <= {} <= {}", n - 9, 2 * n, 3 * n)),
        ("fail", |n| format!("Menor: {}\nMedio: {}\nMayor: {}", n - 9, 3 * n, 2 * n)),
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
        ("unsure", |n| pick(n, "Even", "Odd")),
        ("fail", |n| pick(n, "Impar", "Par")),
        ("fail", |n| format!("{n} es par")),
    ];
    let answers = vec![vec!["par".into()], vec!["impar".into(), "no es par".into()]];
    expect(Shape::Words(answers), |n| pick(n, "par", "impar"), students);
}

#[test]
fn a_text() {
    let students: &[(&str, Answer)] = &[
        ("pass", |n| format!("La clave de {n} es «{}».", name(n))),
        ("pass", |n| joined(name(n).chars(), " ")),
        ("fail", |n| format!("Clave: {}", name(n + 1))),
        ("fail", |n| format!("Clave: {}", &name(n)[1..])),
    ];
    expect(Shape::Text { is_exact: false }, |n| format!("Clave: {}", name(n)), students);
}

#[test]
fn a_figure() {
    let students: &[(&str, Answer)] = &[
        ("pass", |n| format!("Escalera de {n}:\n\n{}", stairs(n, |row| "* ".repeat(row)))),
        ("pass", |n| stairs(n, |row| format!("    {}", "*".repeat(row)))),
        ("fail", |n| stairs(n, |row| "*".repeat(row + 1))),
        ("fail", |n| stairs(n, |row| format!("{:>9}", "*".repeat(row)))),
    ];
    expect(Shape::Figure, |n| stairs(n, |row| "*".repeat(row)), students);
}
