//! What must hold for every kind of result, whatever habits a program has.

use std::collections::BTreeSet;

use aula_core::random::Rng;
use aula_judge::{Shape, Show};

use crate::fake::Wording;
use crate::own::{divisors, finding, joined, key, name, show, stairs, told};

/// So many programs are drawn for each kind.
const DRAWS: usize = 40;

/// An exercise, and the rows of its results for a number.
struct Kind {
    shows: Vec<Show>,
    rows: fn(i64) -> Vec<String>,
}

/// Ways to dress a reply, none of which changes what it says.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Habit {
    Banner,
    Rule,
    Cheer,
    Echo,
    Unit,
    Note,
    RowLabel,
    Brackets,
    /// Lines of working before the results.
    Trace,
    /// Other words, in a third of the cases.
    Branch,
    /// A changing value that nobody asked for.
    Further,
}

const HABITS: [Habit; 11] = [
    Habit::Banner,
    Habit::Rule,
    Habit::Cheer,
    Habit::Echo,
    Habit::Unit,
    Habit::Note,
    Habit::RowLabel,
    Habit::Brackets,
    Habit::Trace,
    Habit::Branch,
    Habit::Further,
];

fn kinds() -> Vec<Kind> {
    let one = |shape, rows| Kind { shows: vec![show("resultado", shape)], rows };
    let answers = vec![vec!["es par".into()], vec!["es impar".into()]];
    vec![
        one(Shape::Number, |n| vec![format!("Resultado: {}", 7 * n + 100)]),
        Kind {
            shows: vec![show("área", Shape::Number), show("perímetro", Shape::Number)],
            rows: |n| vec![format!("Área: {}", n * n + 200), format!("Perímetro: {}", 4 * n + 1)],
        },
        one(Shape::List, |n| divisors(n).iter().map(i64::to_string).collect()),
        one(Shape::List, |n| vec![joined([3 * n, 5 * n + 1, 90 - n], " ")]),
        one(Shape::Words(answers), |n| vec![["Es par", "Es impar"][n as usize % 2].into()]),
        one(Shape::Text { is_exact: false }, |n| vec![format!("Clave: {}", name(n))]),
        one(Shape::Figure, |n| {
            stairs(n, |row| "*".repeat(row)).lines().map(String::from).collect()
        }),
        one(Shape::Table, |n| {
            (1..=3).map(|row| joined([n * row + 50, n + 9 * row], " ")).collect()
        }),
        Kind {
            shows: vec![Show { repeats: true, ..show("paso", Shape::Number) }],
            rows: |n| (1..=n % 3 + 2).map(|step| format!("Paso: {}", n * step + 60)).collect(),
        },
    ]
}

fn dressed(kind: &Kind, habits: &[Habit], n: i64, rows: Vec<String>) -> String {
    let has = |habit| habits.contains(&habit);
    let is_drawn = kind.shows[0].shape == Shape::Figure;
    let row = |(at, row): (usize, String)| {
        let cell = |word: &str| {
            if has(Habit::Brackets) && word.parse::<i64>().is_ok() {
                format!("[{word}]")
            } else {
                word.into()
            }
        };
        let label = if has(Habit::RowLabel) { format!("Fila {}: ", at + 1) } else { String::new() };
        let unit = if has(Habit::Unit) && !is_drawn { " metros" } else { "" };
        let note = if has(Habit::Note) && (at + n as usize) % 3 == 0 { " (ojo)" } else { "" };
        format!("{label}{}{unit}{note}", joined(row.split(' ').map(cell), " "))
    };
    let trace = joined(
        (1..=n % 4 + 1).map(|step| format!("Vuelta {step}, resto {}", 1000 + n * step)),
        "\n",
    );
    let lines = vec![
        (Habit::Banner, "*** Taller 3 ***".to_string()),
        (Habit::Echo, format!("Escribiste {n}")),
        (Habit::Trace, trace),
        (Habit::Further, format!("Su cubo es {}", n * n * n + 5000)),
        (Habit::Branch, if n % 3 == 0 { "Es un caso especial" } else { "Vamos allá" }.into()),
    ];
    let ending =
        vec![(Habit::Rule, "*".repeat(20)), (Habit::Cheer, "¡Nadie lo hace mejor!".into())];
    let [start, end] = [lines, ending]
        .map(|own| own.into_iter().filter(|(habit, _)| has(*habit)).map(|(_, line)| line));
    joined(start.chain(rows.into_iter().enumerate().map(row)).chain(end), "\n")
}

fn drawn_habits(rng: &mut Rng) -> Vec<Habit> {
    HABITS.into_iter().filter(|_| rng.between(0, 2) == 0).collect()
}

#[test]
fn habits_never_accuse_and_seldom_raise_a_doubt() {
    let (mut rng, mut faults, mut doubts) = (Rng::new(1), Vec::new(), Vec::new());
    let mut crossed = BTreeSet::new();
    for (nth, kind) in kinds().into_iter().enumerate() {
        let key = key(kind.shows.clone(), &|n| (kind.rows)(n).join("\n"));
        for habits in (0..DRAWS).map(|_| drawn_habits(&mut rng)) {
            crossed.extend(habits.iter().map(|habit| (nth, *habit as usize)));
            let answer = |n| dressed(&kind, &habits, n, (kind.rows)(n));
            if let Some(found) = finding(&key, &answer, Wording::Plain) {
                if found.is_fault() { &mut faults } else { &mut doubts }.push(format!(
                    "{:?} {:?}",
                    answer(6),
                    found.problem
                ));
            }
        }
    }
    assert_eq!(crossed.len(), kinds().len() * HABITS.len());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(20 * doubts.len() <= DRAWS * kinds().len(), "{}", doubts.join("\n"));
}

#[test]
fn one_wrong_result_never_passes() {
    let (mut rng, mut passed) = (Rng::new(2), Vec::new());
    let mut crossed = BTreeSet::new();
    for (nth, kind) in kinds().into_iter().enumerate() {
        let key = key(kind.shows.clone(), &|n| (kind.rows)(n).join("\n"));
        for draw in 0..DRAWS {
            let habits = drawn_habits(&mut rng);
            crossed.extend(habits.iter().map(|habit| (nth, *habit as usize)));
            let case: i64 = key.cases[rng.between(0, key.cases.len() as i64 - 1) as usize].lines[0]
                .parse()
                .unwrap();
            let (right, other) = (kind.rows, |n: i64| (kind.rows)(n + 1));
            // A row's label would make the second value another thing.
            let can_be_added = !habits.contains(&Habit::RowLabel) && !habits.contains(&Habit::Note);
            assert_ne!(right(case), other(case));
            let rows = |n: i64| match draw % 4 {
                _ if n != case => right(n),
                1 if can_be_added => [right(n), other(n)].concat(),
                2 if can_be_added => [other(n), right(n)].concat(),
                _ => other(n),
            };
            let answer = |n| dressed(&kind, &habits, n, rows(n));
            passed.extend(
                finding(&key, &answer, Wording::Plain)
                    .is_none()
                    .then(|| format!("{case}: {:?}", answer(case))),
            );
        }
    }
    assert_eq!(crossed.len(), kinds().len() * HABITS.len());
    assert!(passed.is_empty(), "{}", passed.join("\n"));
}

type Writer = fn(i64) -> String;

/// Two results of each kind, each under its name. Their rows differ for every number.
fn pairs() -> Vec<(Shape, Writer)> {
    vec![
        (Shape::Number, |n| format!(" {}", 7 * n + 100)),
        (Shape::List, |n| format!(" {}", joined([3 * n + 200, 5 * n + 1, 90 - n], " "))),
        (Shape::Text { is_exact: false }, |n| format!(" {}", name(n))),
        (Shape::Figure, |n| format!("\n{}", stairs(n, |row| "*".repeat(row)))),
        (Shape::Table, |n| {
            format!(
                "\n{}",
                joined((1..=2).map(|row| joined([n * row + 50, n + 9 * row], " ")), "\n")
            )
        }),
    ]
}

#[test]
fn swapped_labels_never_pass_and_right_ones_always_do() {
    let mut tried = 0;
    for (shape, value) in pairs() {
        let reply = |[first, second]: [&str; 2], n| {
            format!("{first}:{}\n{second}:{}", value(n), value(n + 1))
        };
        let key = key(vec![show("mayor", shape.clone()), show("menor", shape.clone())], &|n| {
            reply(["Mayor", "Menor"], n)
        });
        for [first, second] in [["Mayor", "Menor"], ["El máximo es", "El mínimo es"]] {
            let [right, swapped] = [[first, second], [second, first]]
                .map(|labels| finding(&key, &|n| reply(labels, n), Wording::Plain));
            assert_eq!(
                [told(&right), told(&swapped)],
                ["pass", "mislabelled?"],
                "{shape:?} {first}"
            );
            tried += 1;
        }
    }
    assert_eq!(tried, 10);
}
