//! Every wording crossed with every bug, for each of the ten.

use std::collections::BTreeSet;

use aula_core::calc::Order;
use aula_core::hotcold::{Level, Rules as LevelRules};
use aula_core::random::Rng;
use aula_judge::{Check, Rules, examine};

use crate::fake::{Fake, Screen, Step, WORDINGS};
use crate::{converters, games};

/// Each row is a bug, or a habit that is none, and the checks that it touches. Those must fail, or
/// with `?` be unsure, or with `!` be either, or with `~` may come out any way.
/// Every other check must hold.
fn cross(main: fn(&mut Screen) -> Step, rules: &Rules, ids: &str, rows: &[(&str, &str)]) {
    let ids: Vec<String> = ids.split(' ').map(String::from).collect();
    let (mut failed, mut wrong) = (BTreeSet::from(["runs"]), Vec::new());
    for (wording, (bug, touched)) in WORDINGS
        .into_iter()
        .flat_map(|wording| [("", "")].iter().chain(rows).map(move |row| (wording, row)))
    {
        for Check { id, finding, .. } in examine(&Fake::new(&main, wording, bug), rules, &ids) {
            let entry = touched
                .split(' ')
                .find(|entry| [&*id, "all"].contains(&entry.trim_matches(['?', '~', '!'])));
            let is_fault = finding.as_ref().map(|finding| finding.is_fault());
            let expected = match entry.and_then(|entry| entry.chars().next()) {
                None => None,
                Some('~') => is_fault,
                Some('!') => is_fault.or(Some(true)),
                Some(sign) => Some(sign != '?'),
            };
            if is_fault != expected {
                let last = finding.map(|found| {
                    format!(
                        "{:?} {:?}",
                        found.problem,
                        found.dialogue.iter().rev().take(3).collect::<Vec<_>>()
                    )
                });
                wrong.push(format!("{id} with {bug:?}, {wording:?}: {last:?}"));
            }
            failed.extend(entry.map(|entry| entry.trim_matches('!')));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    holds_its_properties(main, rules, &ids, rows);
    assert!(ids.iter().all(|id| failed.contains(&**id)), "some check never failed: {failed:?}");
}

/// Chatter accuses nobody, one wrong result never passes, and skipping an extra changes no other check.
fn holds_its_properties(
    main: fn(&mut Screen) -> Step,
    rules: &Rules,
    ids: &[String],
    rows: &[(&str, &str)],
) {
    const EXTRAS: &str = "bad-input precedence negative long text hidden relation trend";
    const CHATTER: [&str; 4] =
        ["********************", "¡Qué buen día!", "=== Mi programa ===", "Escribiste _"];
    let verdicts = |fake: &Fake, ids: &[String]| -> Vec<(String, Option<bool>)> {
        examine(fake, rules, ids)
            .into_iter()
            .map(|check| (check.id, check.finding.map(|finding| finding.is_fault())))
            .collect()
    };
    let required: Vec<String> = ids.iter().filter(|id| !EXTRAS.contains(&***id)).cloned().collect();
    let mut rng = Rng::new(25);
    for wording in WORDINGS {
        let chatter: Vec<&str> = CHATTER.into_iter().filter(|_| rng.between(0, 2) > 0).collect();
        let chatty =
            verdicts(&Fake { chatter: &chatter, ..Fake::new(&main, wording, "") }, &required);
        assert!(
            chatty.iter().all(|(_, is_fault)| *is_fault != Some(true)),
            "{wording:?} {chatter:?} {chatty:?}"
        );

        let right = Fake::new(&main, wording, "");
        verdicts(&right, ids);
        let shown: Vec<String> = right.shown.take().into_iter().collect();
        assert!(!shown.is_empty(), "{wording:?} has no result to get wrong");
        for input in (0..3).map(|_| &shown[rng.between(0, 999) as usize % shown.len()]) {
            let slipping = verdicts(&Fake::new(&main, wording, input), ids);
            assert!(
                slipping.iter().any(|(_, is_fault)| is_fault.is_some()),
                "{wording:?} passes with a wrong {input}"
            );
        }

        let fake = Fake::new(&main, wording, rows[rng.between(0, 999) as usize % rows.len()].0);
        let mut all = verdicts(&fake, ids);
        all.retain(|(id, _)| required.contains(id));
        assert_eq!(all, verdicts(&fake, &required), "{wording:?} {}", fake.bug);
    }
}

#[test]
fn guess() {
    let rules = Rules::Guess { range: 1..=1000, attempts: 5..=20 };
    cross(
        games::guess,
        &rules,
        "runs hints secret attempts win loss bad-input",
        &[
            ("many wordings", ""),
            ("crashes", "all"),
            ("false hints", "hints ~win ~loss"),
            ("swapped", "hints"),
            ("hint on the hit", "hints"),
            ("first is silent", "hints"),
            ("from zero", "secret"),
            ("up to 100", "secret"),
            ("one seed", "secret attempts"),
            ("up to 24", "attempts"),
            ("one more", "attempts"),
            ("always eight", "attempts"),
            ("never announces", "attempts"),
            ("counts one less", "win"),
            ("last hit loses", "win"),
            ("keeps the secret", "loss"),
            ("takes anything", "bad-input"),
        ],
    );
}

#[test]
fn hotcold() {
    let levels = vec![
        (Level::Basic, LevelRules { near: 100, attempts: None }),
        (Level::Expert, LevelRules { near: 50, attempts: Some(5) }),
    ];
    let rules = Rules::Hotcold { range: 1..=1000, levels };
    cross(
        games::hotcold,
        &rules,
        "runs hints secret attempts win trend loss bad-input",
        &[
            ("threshold", "hints"),
            ("from zero", "secret"),
            ("one seed", "secret"),
            ("one more", "attempts"),
            ("counts one less", "win"),
            ("no trend", "trend"),
            ("keeps the secret", "loss"),
            ("takes anything", "bad-input"),
        ],
    );
}

#[test]
fn calc() {
    let rules = Rules::Calc { order: Order::Usual };
    cross(
        converters::calc,
        &rules,
        "runs operations chain zero precedence bad-input",
        &[
            ("whole division", "operations chain"),
            ("forgets", "chain precedence"),
            ("divides by zero", "zero"),
            ("left to right", "precedence"),
            ("takes anything", "bad-input"),
        ],
    );
}

#[test]
fn roman() {
    cross(
        converters::roman,
        &Rules::Roman { max: 4999 },
        "runs numerals range again bad-input",
        &[
            ("crashes", "runs numerals"),
            ("loses thousands", "numerals"),
            ("refuses 1000", "!numerals"),
            ("refuses 1000, and takes only numbers", "!numerals"),
            ("gives up", "numerals range bad-input"),
            ("no range", "range"),
            ("not reset", "numerals again"),
            ("never ends", "again"),
            ("only once", "again"),
            ("asks for an opinion", "?again"),
            ("takes anything", "~range bad-input"),
        ],
    );
}

#[test]
fn baseconv() {
    let ids = "runs binary octal decimal menu negative long bad-input";
    cross(
        converters::baseconv,
        &Rules::Baseconv,
        ids,
        &[
            ("empty zero", "!binary"),
            ("reversed", "octal ~long"),
            ("one more", "decimal negative long"),
            ("never ends", "menu"),
            ("asks nothing", "binary octal decimal negative long bad-input"),
            ("32 bits", "negative long"),
        ],
    );
}

#[test]
fn dice() {
    let rules = Rules::Dice { bet: 500, money: None };
    cross(
        games::dice,
        &rules,
        "runs faces money end bad-input",
        &[
            ("five faces", "faces"),
            ("one seed", "faces"),
            ("a tie pays", "money"),
            ("no bankruptcy", "end"),
            ("takes anything", "bad-input"),
        ],
    );
}

#[test]
fn pin() {
    let rules = Rules::Pin { pin: "12345".into(), attempts: 3 };
    cross(
        converters::pin,
        &rules,
        "runs opens refuses locks text",
        &[
            ("last one fails", "opens"),
            ("prefix", "refuses ~opens ~locks"),
            ("two attempts", "locks opens"),
            ("four attempts", "locks"),
            ("other words", "locks"),
            ("as a number", "text"),
            ("sets the pin first", "?all"),
        ],
    );
}

#[test]
fn rpsls() {
    cross(
        games::rpsls,
        &Rules::Rpsls { points: 3 },
        "runs rounds moves score end relation bad-input",
        &[
            ("lizard loses", "rounds"),
            ("no spock", "moves"),
            ("one seed", "moves"),
            ("swapped score", "score"),
            ("no score", "score"),
            ("four points", "end"),
            ("wrong winner", "end"),
            ("no relation", "relation"),
            ("takes anything", "bad-input"),
        ],
    );
}

#[test]
fn nextdate() {
    cross(
        converters::nextdate,
        &Rules::Nextdate,
        "runs days leap invalid bad-input",
        &[
            ("long september", "days"),
            ("1900", "leap"),
            ("takes any date", "invalid"),
            ("takes anything", "bad-input"),
        ],
    );
}

#[test]
fn cafetera() {
    let rules = Rules::Cafetera { cup: 150, capacity: None };
    cross(
        converters::cafetera,
        &rules,
        "runs start fill serve empty menu bad-input",
        &[
            ("other names", ""),
            ("starts full", "start"),
            ("adds it all", "fill"),
            ("last cup", "serve"),
            ("never empties", "empty"),
            ("never ends", "menu"),
            ("takes anything", "bad-input"),
        ],
    );
}

#[test]
fn a_program_for_another_exercise_earns_nothing() {
    type Main = fn(&mut Screen) -> Step;
    let programs: [(Main, Rules, &str); 5] = [
        (converters::roman, Rules::Roman { max: 4999 }, "runs numerals range again"),
        (
            converters::pin,
            Rules::Pin { pin: "12345".into(), attempts: 3 },
            "runs opens refuses locks",
        ),
        (converters::baseconv, Rules::Baseconv, "runs binary octal decimal menu"),
        (converters::nextdate, Rules::Nextdate, "runs days leap invalid"),
        (games::rpsls, Rules::Rpsls { points: 3 }, "runs rounds moves score end"),
    ];
    for (own, (main, ..)) in programs.iter().enumerate() {
        for (_, (_, rules, ids)) in programs.iter().enumerate().filter(|(other, _)| *other != own) {
            let ids: Vec<String> = ids.split(' ').map(String::from).collect();
            let checks = examine(&Fake::new(main, WORDINGS[0], ""), rules, &ids);
            assert!(checks.iter().all(|check| check.finding.is_some()), "{own} in {rules:?}");
        }
    }
}

#[test]
fn a_game_that_never_starts_has_no_constant_secret() {
    let main = |io: &mut Screen| io.ask::<String>("¿Jugamos?").map(|_| io.say("Nos vemos"));
    let rules = Rules::Guess { range: 1..=10, attempts: 5..=20 };
    let program = Fake::new(&main, WORDINGS[0], "");
    let finding = examine(&program, &rules, &["secret".into()]).remove(0).finding;
    assert!(finding.is_some_and(|finding| !finding.is_fault()));
}
