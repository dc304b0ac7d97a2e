//! aula's part of a feedback comment. Moodle's download strips all tags, so visible text marks it.

const OURS: [&str; 2] = ["[aula] ", " [/aula]"];
/// Earlier releases marked it with these, which a copy that never went through Moodle still has.
const OLD_TAGS: [&str; 2] = ["<span class=\"aula\">", "</span>"];

/// How their summaries start, and how many sentences of theirs that begins.
const OLD_STARTS: [(&str, usize); 6] = [
    ("¡Bien! Cumple todos los ", 1),
    ("Well done! Every ", 1),
    ("Cumple ", 2),
    ("Requirements that hold: ", 2),
    ("Exercises that hold: ", 2),
    ("Nota puesta por quien corrige", 1),
];

/// What the instructor typed in a comment.
pub(crate) fn without_ours(comment: &str) -> String {
    let mut rest = comment.to_string();
    for [start, end] in [OURS.map(str::trim), OLD_TAGS] {
        while let Some((before, after)) =
            rest.split_once(start).and_then(|(before, own)| Some((before, own.split_once(end)?.1)))
        {
            rest = format!("{} {}", before.trim_end(), after.trim_start());
        }
    }
    while let Some(old) = old_summary(&rest) {
        rest.replace_range(old, "");
    }
    rest.trim().into()
}

pub(crate) fn with_ours(theirs: &str, summary: &str) -> String {
    let [start, end] = OURS;
    format!("{theirs} {start}{}{end}", summary.replace("[/aula]", "")).trim_start().into()
}

fn old_summary(comment: &str) -> Option<std::ops::Range<usize>> {
    OLD_STARTS.into_iter().chain([("Mark given by the instructor", 1)]).find_map(
        |(start, sentences)| {
            let is_a_count = |at: usize| {
                let words: Vec<&str> = comment[at + start.len()..].splitn(4, ' ').collect();
                sentences == 1
                    || matches!(words[..], [count, "de" | "of", ..] if count.parse::<u32>().is_ok())
            };
            let at = comment.match_indices(start).map(|(at, _)| at).find(|&at| is_a_count(at))?;
            let is_an_end =
                |end: &usize| !comment[..*end].ends_with("Ej") && !comment[..*end].ends_with("Ex");
            let mut ends =
                comment[at..].match_indices(". ").map(|(end, _)| at + end).filter(is_an_end);
            Some(at..ends.nth(sentences - 1).map_or(comment.len(), |end| end + 2))
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_instructors_words_are_kept() {
        for ours in [
            &*with_ours("", "Cumple 3 de 4."),
            "<span class=\"aula\">Cumple 3 de 4.</span>",
            "¡Bien! Cumple todos los requisitos: 3 de 3.",
            "Cumple 2 de 3 ejercicios. Ej. 2: Con 4: «área» debería ser 25.1, y muestra 3.",
        ] {
            assert_eq!(
                without_ours(&format!("Tarde. {ours} Cumple con el plazo.")),
                "Tarde. Cumple con el plazo."
            );
        }
    }
}
