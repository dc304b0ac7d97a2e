//! The first guess at which exercise a program is, from what its student called it.

use aula_core::text::fold;
use aula_course::Assignment;

/// Words that an exercise's number follows. That of a `tp` or a `guia` is the sheet's.
const BEFORE_NUMBER: &str = "e ej eje ejer ejerc ejercicio ejercicios ex exercise p punto problema problem prob programa algoritmo actividad inciso pregunta question";
const NUMBER_SIGNS: &str = "n no nro num numero";
/// A number says more than any one word.
const NUMBER_WORTH: usize = 3;

/// How much a path or a heading says that it is each exercise. 0 is nothing.
pub(super) fn guesses(assignment: &Assignment, name: &str) -> Vec<usize> {
    let name = fold(name).replace(['º', 'ª'], " ");
    // The file's own number comes before its folder's.
    let number = name.rsplit('/').find_map(number).filter(|_| assignment.is_sheet);
    let words: Vec<&str> = name.split(|c: char| !c.is_alphabetic()).collect();
    // A short word may be inside another by chance.
    let has = |start: &&String| {
        words
            .iter()
            .any(|word| word.starts_with(&***start) || start.len() > 4 && word.contains(&***start))
    };
    let guess = |(at, exercise): (usize, &aula_course::Exercise)| {
        NUMBER_WORTH * usize::from(number == Some(at + 1))
            + exercise.file_words.iter().filter(has).count()
    };
    let guesses: Vec<usize> = assignment.exercises().enumerate().map(guess).collect();
    let best = guesses.iter().copied().max().unwrap_or(0);
    guesses.into_iter().map(|guess| if guess == best { guess } else { 0 }).collect()
}

fn number(name: &str) -> Option<usize> {
    // What stands in brackets, such as the (2) of a copy, is no exercise's number.
    let name: String = name
        .split('(')
        .enumerate()
        .map(
            |(at, part)| {
                if at == 0 { part } else { part.split_once(')').map_or(part, |(_, after)| after) }
            },
        )
        .collect();
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let letters: Vec<char> = name.chars().collect();
    let runs = letters.chunk_by(|a, b| {
        a.is_alphabetic() == b.is_alphabetic() && a.is_numeric() == b.is_numeric()
    });
    let tokens: Vec<String> = runs
        .filter(|run| run[0].is_alphanumeric())
        .map(String::from_iter)
        .filter(|token| !is_in(NUMBER_SIGNS, token))
        .collect();
    let after_word = tokens
        .windows(2)
        .filter(|pair| is_in(BEFORE_NUMBER, &pair[0]))
        .find_map(|pair| pair[1].parse().ok());
    after_word.or_else(|| tokens.first()?.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_exercises_own_number_is_read() {
        for name in [
            "ej3.py",
            "tp1_punto_03.psc",
            "3.c",
            "#3",
            "3) el mayor de 2",
            "ejercicio nro. 3 (2).py",
        ] {
            assert_eq!(number(name), Some(3), "{name}");
        }
        for name in ["tp3.py", "este si anda (3).py", "mayor_de_3.c", "sinnombre3.cpp"] {
            assert_eq!(number(name), None, "{name}");
        }
    }
}
