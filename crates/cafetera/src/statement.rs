//! The handout.

use aula_console::{Sample, Statement};
use aula_core::cafetera::{self, Action};

use crate::flags::RuleFlags;
use crate::{teach, words};

pub fn statement(rules: &RuleFlags) -> Result<String, String> {
    let cup = rules.cup;
    let capacity = rules.capacity.unwrap_or(cup.saturating_mul(3).saturating_add(50));
    Ok(Statement::new(include_str!("../statement/es.md"), include_str!("../statement/en.md"))
        .when("asks", rules.capacity.is_none())
        .when("holds a cup", capacity >= cup)
        .set("cup", cup)
        .set("two cups", 2 * u128::from(cup))
        .set("not quite", 2 * u128::from(cup) - 1)
        .set("capacity", capacity)
        .set("cups", capacity / cup)
        .set("rest", capacity % cup)
        .with_sample(sample(rules, capacity)))
}

/// Fills the pot, and serves a cup.
fn sample(rules: &RuleFlags, maximum: u64) -> Sample {
    let mut sample = Sample::default();
    sample.say(words::title());
    if rules.capacity.is_none() {
        sample.say(words::ask_capacity());
        sample.answer(maximum);
    }
    let choose = |sample: &mut Sample, current, option| {
        sample.say("");
        sample.say(words::capacities(current, maximum));
        sample.say(teach::level_gauge(current, maximum));
        sample.choose_or_exit(&words::menu(), option);
    };
    let mut current = 0;
    choose(&mut sample, current, 1);
    sample.say(words::filled(cafetera::fill(&mut current, maximum).amount()));
    choose(&mut sample, current, 3);
    sample.say(match cafetera::serve(&mut current, rules.cup).action {
        Action::Served => words::served(rules.cup),
        _ => words::not_served(current, rules.cup),
    });
    choose(&mut sample, current, 4);
    sample
}
