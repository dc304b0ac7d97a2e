//! People's names, as each system and each person writes them.

use aula_core::text::fold;

/// The words of a name, without its case, its accents and the signs that Moodle drops from a file's name.
pub fn name_words(name: &str) -> Vec<String> {
    let name = fold(name)
        .replace("&amp;", "")
        .replace("amp;", "")
        .replace(|c| "&'’`\"<>|:/\\".contains(c), "");
    name.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Whether two names are one person's. Surnames may come first, but not in another order.
pub fn is_same_person(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(name_words);
    let has_digits = one.iter().any(|word| word.contains(char::is_numeric));
    let is_turned = |at: usize| [&one[at..], &one[..at]].concat().concat() == other.concat();
    if has_digits { one == other } else { (0..one.len()).any(is_turned) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn surnames_may_come_first_but_not_change_places() {
        assert!(
            is_same_person("Gil Paz, Ana", "Ana Gil Paz")
                && is_same_person("Bruno OFarrell", "Bruno O'Farrell")
        );
        assert!(
            !is_same_person("Ana Paz Gil", "Ana Gil Paz")
                && !is_same_person("Grupo 1.11", "Grupo 11.1")
        );
        assert_eq!(name_words("Sol amp; Cía."), name_words("Sol & Cia"));
    }
}
