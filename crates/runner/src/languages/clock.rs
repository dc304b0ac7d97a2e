//! Numbers that a program makes from the clock itself, where no seed of ours reaches.

use crate::Language;
use crate::rewrite::Code;

const CLOCKS: [&str; 6] = ["time(", "time_ns(", "clock(", "now(", "millis(", "horaactual("];
const DRAWS: [&str; 4] = ["rand", "seed", "azar", "aleatorio("];

/// Whether it takes a remainder of the clock, as in `time(NULL) % 1000`, or has no other luck.
pub(super) fn draws_from_the_clock(text: &str, language: Language) -> bool {
    let code = match language {
        // `Code` knows C's comments, which Python's division looks like.
        Language::Python => Code::new(&text.replace("//", "/").replace('#', "//")),
        _ => Code::new(text),
    }
    .caseless();
    let has = |text: &str, words: &[&str]| words.iter().any(|it| text.contains(it));
    let mut statements = code.bare().split([';', '\n']);
    statements.any(|it| has(it, &CLOCKS) && has(it, &["%", " mod "]))
        || has(code.bare(), &CLOCKS) && !has(code.bare(), &DRAWS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_is_a_source_of_luck_unless_it_only_seeds_or_times() {
        for text in [
            "srand(1);\nsecreto = time(NULL) % 1000 + 1;",
            "ahora = int(time.time())\nsecreto = ahora % 1000",
            "secreto <- HoraActual() MOD 1000",
        ] {
            assert!(draws_from_the_clock(text, Language::C), "{text}");
        }
        for text in [
            "srand(time(NULL)); secreto = rand() % 1000;",
            "srand(time(0));\nprintf(\"%ld s\", time(0) - inicio);",
            "resto = numero % 10",
        ] {
            assert!(!draws_from_the_clock(text, Language::C), "{text}");
        }
    }

    #[test]
    fn a_comment_or_a_seed_does_not_hide_the_clock() {
        for (text, language) in [
            ("secreto = int(time.time() % 1000) + 1  # al azar", Language::Python),
            ("random.seed(int(time.time() % 1000))", Language::Python),
            ("import random\nsecreto = time.time_ns() // 1000 % 1000", Language::Python),
            ("ahora = time.time()  # al azar", Language::Python),
            ("ahora = time(NULL); /* al azar */", Language::C),
        ] {
            assert!(draws_from_the_clock(text, language), "{text}");
        }
    }
}
