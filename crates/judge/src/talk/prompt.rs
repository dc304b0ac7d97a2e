//! What a program is asking for: a key, a name, yes or no, or an option of a menu.

use crate::program::{Line, PAUSE};
use crate::text::numbers::{Printed, numbers};
use crate::text::vocabulary::everyday;
use crate::text::{is_among, lines, mentions, plain, shape, words};

/// The last line that has words, unless a pause has been passed since.
pub(crate) fn last_line(reply: &str) -> &str {
    let since_pause = reply.rsplit(PAUSE).next().unwrap_or_default();
    lines(since_pause).rfind(|line| line.contains(char::is_alphabetic)).unwrap_or_default()
}

/// The shape of the question that a reply ends in.
pub(crate) fn last_question(reply: &str) -> String {
    shape(last_line(reply))
}

/// Whether a line is worded as a prompt.
pub(crate) fn is_a_question(line: &str) -> bool {
    line.ends_with([':', '?']) || mentions(line, everyday::ASK)
}

/// Whether a dialogue ends in the question that was last answered.
pub(crate) fn asks_again(dialogue: &[Line]) -> bool {
    let questions = dialogue.iter().rev().filter_map(Line::printed).take(2);
    let questions: Vec<String> = questions.map(|reply| last_question(&plain(reply))).collect();
    matches!(&questions[..], [last, before] if last == before)
}

pub(crate) fn asks_about(reply: &str, list: &str) -> bool {
    mentions(last_line(reply), list)
}

/// "Pulse Enter para seguir", but neither "Enter a number" nor "Escriba un número y pulse Enter".
pub(crate) fn is_pause(reply: &str) -> bool {
    let line = last_line(reply);
    // Only the last sentence can be a pause, and not after one that asks for a value.
    let line = line.trim_end_matches(|c: char| !c.is_alphanumeric());
    let (earlier, line) = line.rsplit_once(['.', '!']).unwrap_or(("", line));
    let request: Vec<&str> =
        words(line).take_while(|word| !is_among(word, everyday::IN_ORDER_TO)).collect();
    let has = |list| request.iter().any(|word| is_among(word, list));
    let is_bare = request.last().is_some_and(|last| is_among(last, everyday::ENTER))
        && !line.contains(['?', '$']);
    has(everyday::KEY)
        && !mentions(earlier, everyday::ASK)
        && (has(everyday::PRESS) || is_bare)
        && !has(everyday::AN_INPUT)
        && !mentions(line, everyday::KEY_TO_LEAVE)
}

pub(crate) fn asks_name(reply: &str) -> bool {
    asks_about(reply, everyday::A_NAME) && !asks_about(reply, everyday::NOT_A_NAME)
}

/// Whether it asks for something that may come before the first input.
pub(crate) fn is_introduction(reply: &str) -> bool {
    asks_name(reply) || offers_to_start(reply) || yes_and_no(reply).is_some()
}

/// A first menu of the kind "1. Jugar  2. Salir".
pub(crate) fn offers_to_start(reply: &str) -> bool {
    let [first, last] = [1, 2].map(|option| label(reply, option));
    mentions(&first, everyday::START) && mentions(&last, everyday::EXIT)
}

/// How to say yes and no, if the reply ends in such a question.
pub(crate) fn yes_and_no(reply: &str) -> Option<(&'static str, &'static str)> {
    let since_pause = reply.rsplit(PAUSE).next().unwrap_or_default();
    let ending: Vec<&str> = lines(since_pause).rev().take(3).collect();
    let ending = ending.into_iter().rev().collect::<Vec<_>>().join("\n");
    let tight: String = ending.chars().filter(|c| !" []()'\"".contains(*c)).collect();
    // A score above the question may have the same numbers as its options.
    let numbered = [last_line(reply), &ending].into_iter().find_map(|question| {
        option_for(question, everyday::YES).zip(option_for(question, everyday::NOT))
    });

    if tight.contains("s/n") && !tight.contains("yes/n")
        || mentions(&ending, "s") && mentions(&ending, "n")
    {
        Some(("s", "n"))
    } else if tight.contains("y/n") {
        Some(("y", "n"))
    } else if numbered.is_some() {
        numbered
    } else if tight.contains("si/no") || tight.contains("siono") {
        Some(("si", "no"))
    } else if tight.contains("yes/no") || tight.contains("yesorno") {
        Some(("yes", "no"))
    } else {
        None
    }
}

/// The option whose label starts with one of these words, as in "1. Sí 2. No".
fn option_for(question: &str, list: &str) -> Option<&'static str> {
    let is_it = |option: &&str| {
        words(&label(question, option.parse().unwrap_or_default()))
            .take(1)
            .any(|word| is_among(word, list))
    };
    // Labels are slow to find, and most questions have none of the words.
    mentions(question, list).then(|| ["1", "2", "0"].into_iter().find(is_it))?
}

/// Whether the reply ends in a question of yes or no, to which this line is no answer.
pub(crate) fn wants_yes_or_no_instead(reply: &str, line: &str) -> bool {
    let is_an_answer = |(yes, no)| [yes, no, ""].contains(&line) || is_yes_or_no(line);
    yes_and_no(reply).is_some_and(|answers| !is_an_answer(answers))
}

pub(crate) fn is_yes_or_no(line: &str) -> bool {
    is_among(&plain(line), everyday::YES_OR_NO)
}

/// Whether it asks to go on, as "¿Otro?" and "Pulse ⏎ para seguir" do, and so not for this line.
pub(crate) fn asks_to_go_on(reply: &str, line: &str) -> bool {
    let asks_for_a_key = asks_about(reply, everyday::PRESS)
        && !asks_about(reply, everyday::AN_INPUT)
        && !last_line(reply).contains(char::is_numeric);
    let is_an_offer = yes_and_no(reply).is_none() && no_to_going_again(reply).is_some();
    wants_yes_or_no_instead(reply, line) || (asks_for_a_key || is_an_offer) && !is_yes_or_no(line)
}

/// Whether a game is over, and the program asks about another.
pub(crate) fn offers_another_game(reply: &str) -> bool {
    let is_question = last_line(reply).contains('?');
    yes_and_no(reply).is_some() || is_question && asks_about(reply, everyday::ANOTHER_GAME)
}

/// How to decline, if the reply ends in a question of yes or no, or an offer to go again.
pub(crate) fn no_to_going_again(reply: &str) -> Option<&'static str> {
    let is_offer = last_line(reply).contains('?') && asks_about(reply, everyday::GO_AGAIN);
    yes_and_no(reply).map(|(_, no)| no).or(is_offer.then_some("n"))
}

pub(crate) fn mentions_leaving(reply: &str) -> bool {
    asks_about(reply, everyday::LEAVING)
}

/// What a menu says after an option's number, up to the next option or the end of the line.
pub(crate) fn label(menu: &str, option: i64) -> String {
    let labels = lines(menu).filter_map(|line| label_in(line, option));
    labels.min_by_key(|&(words_before, _)| words_before).unwrap_or_default().1.into()
}

/// An option's label in one line, and how many words come before it.
fn label_in(line: &str, option: i64) -> Option<(usize, &str)> {
    let all = numbers(line);
    let own = all.iter().position(|number| number.is(option) && !is_a_plain_number(number))?;
    let next =
        all[own..].iter().find(|next| next.is(option + 1) && !next.before.ends_with("base "));
    let label = &line[all[own].span().end..next.map_or(line.len(), |next| next.span().start)];
    label.contains(char::is_alphabetic).then(|| (words(all[own].before).count(), label))
}

/// "Base 2" and "de 1 a 4" are no options.
fn is_a_plain_number(number: &Printed) -> bool {
    number.before.trim_end().ends_with(char::is_alphabetic)
        && words(number.before)
            .next_back()
            .is_some_and(|word| is_among(word, everyday::BEFORE_A_PLAIN_NUMBER))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_asks_for_nothing_but_a_key() {
        for line in [
            "pulsa enter para continuar...",
            "press any key",
            "[enter] para lanzar",
            "ana, presiona enter para tirar otro numero",
        ] {
            assert!(is_pause(line), "{line}");
        }
        for line in [
            "enter a number:",
            "escriba un numero y pulse enter",
            "escriba las edades. pulse intro para seguir:",
            "¿cuanto? (enter: $2000)",
            "pulsa enter para seguir o n para salir",
        ] {
            assert!(!is_pause(line), "{line}");
        }
    }

    #[test]
    fn yes_and_no_are_said_as_the_question_offers() {
        for (question, answers) in [
            ("¿otra? (s / n): ", Some(("s", "n"))),
            ("escribe 's' para seguir o 'n' para salir", Some(("s", "n"))),
            ("again? [y/n]", Some(("y", "n"))),
            ("¿otra? si/no", Some(("si", "no"))),
            ("¿otra?\n1. si\n0. no", Some(("1", "0"))),
            ("si no aciertas, pierdes. intento n 1, entre 1 y 9:", None),
        ] {
            assert_eq!(yes_and_no(question), answers, "{question}");
        }
    }

    #[test]
    fn a_label_ends_at_the_next_option() {
        let menu = "taller 2 de bases\n1) a base 2  2) a base 8\n[3] salir\nelige de 1 a 3";
        assert_eq!([1, 3].map(|option| shape(&label(menu, option))), ["a base", "salir"]);
    }
}
