//! A source read as tokens of its language, so that no string or comment is taken for code.

use std::ops::Range;

use crate::Language;

/// The copy of a source. No change to it moves a line.
pub(crate) struct Code {
    pub(crate) text: String,
    /// The same bytes, with those of strings and comments blanked out, but for an opening quote
    /// or Python's `#`. PSeInt's words are in lower case.
    bare: String,
}

impl Language {
    /// A source with its comments and the insides of its strings blanked out.
    pub fn without_comments(self, text: &str) -> String {
        Code::new(text, self).bare().into()
    }
}

impl Code {
    pub(crate) fn new(text: &str, language: Language) -> Code {
        let (mut bare, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            let hidden = hidden_length(rest, language);
            let length = hidden.max(first.len_utf8());
            let kept = if hidden > 0 && first == '/' { 0 } else { first.len_utf8() };
            bare += &rest[..kept];
            bare.extend(
                rest[kept..length].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }),
            );
            rest = &rest[length..];
        }
        if language == Language::Pseint {
            bare.make_ascii_lowercase();
        }
        Code { text: text.to_string(), bare }
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        names(&self.bare)
    }

    pub(crate) fn has(&self, word: &str) -> bool {
        self.words(word).next().is_some()
    }

    /// Each line as it is written, and as it is without its strings and comments.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        self.text.lines().zip(self.bare.lines())
    }

    /// Puts another word wherever this one stands.
    pub(crate) fn rename(&mut self, word: &str, with: &str) {
        self.replace(self.words(word).collect(), with);
    }

    /// Each place where this stands as a whole word.
    pub(crate) fn words<'a>(&'a self, word: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let places = self.bare.match_indices(word).map(move |(at, _)| at..at + word.len());
        places.filter(move |place| {
            !self.before(place).ends_with(is_name) && !self.bare[place.end..].starts_with(is_name)
        })
    }

    /// Each place where this name is followed by parentheses, with the place of what is in them.
    pub(crate) fn calls<'a>(
        &'a self,
        name: &'a str,
    ) -> impl Iterator<Item = (Range<usize>, Range<usize>)> + 'a {
        self.words(name).filter_map(|place| {
            let start = self.bare.len() - self.after(&place).strip_prefix('(')?.len();
            let mut depth = 0;
            let length = self.bare[start..].find(|c| {
                depth += i32::from(c == '(') - i32::from(c == ')');
                depth < 0
            })?;
            Some((place, start..start + length))
        })
    }

    pub(crate) fn bare(&self) -> &str {
        &self.bare
    }

    pub(crate) fn before(&self, place: &Range<usize>) -> &str {
        &self.bare[..place.start]
    }

    pub(crate) fn after(&self, place: &Range<usize>) -> &str {
        self.bare[place.end..].trim_start()
    }

    /// The word that follows the first `keyword`, dots included.
    pub(crate) fn name_after(&self, keyword: &str) -> Option<&str> {
        let rest = self.after(&self.words(keyword).next()?);
        rest.split(|c: char| !c.is_alphanumeric() && !"_.$".contains(c)).next()
    }

    pub(crate) fn inside(&self, place: &Range<usize>) -> &str {
        self.bare[place.clone()].trim()
    }

    /// Replaces each of these places, which are in order.
    pub(crate) fn replace(&mut self, places: Vec<Range<usize>>, with: &str) {
        for place in places.into_iter().rev() {
            let breaks = "\n".repeat(self.text[place.clone()].matches('\n').count());
            self.text.replace_range(place.clone(), &format!("{with}{breaks}"));
            self.bare.replace_range(place, &format!("{with}{breaks}"));
        }
    }
}

fn is_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The words of a text that could name something.
pub(crate) fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_name(letter)).filter(|word| word.starts_with(|c: char| !c.is_numeric()))
}

/// Whether `name` is one typing mistake away from another name.
pub(crate) fn is_misspelling<'a>(name: &str, mut others: impl Iterator<Item = &'a str>) -> bool {
    let distance = |other: &str| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase());
    others.any(|other| other != name && distance(other) <= usize::from(name.len() > 3))
}

/// The length of the comment or the string that a text starts with, or 0.
fn hidden_length(text: &str, language: Language) -> usize {
    let through = |start: usize, end: &str| {
        text[start..].find(end).map_or(text.len(), |at| start + at + end.len())
    };
    match (language, text.as_bytes()) {
        (Language::Python, [b'#', ..]) => through(1, "\n"),
        (Language::Python | Language::Java, [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..]) => {
            through(3, &text[..3])
        }
        (Language::Python, [b'/', ..]) => 0,
        (_, [b'/', b'/', ..]) => through(2, "\n"),
        // In PSeInt either quote closes a string, and nothing escapes it.
        (Language::Pseint, [b'"' | b'\'', ..]) => {
            text[1..].find(['"', '\'', '\n']).map_or(text.len(), |at| at + 2)
        }
        (Language::Pseint, _) => 0,
        (_, [b'/', b'*', ..]) => through(2, "*/"),
        (_, [quote @ (b'"' | b'\''), ..]) => string_length(text, char::from(*quote)),
        _ => 0,
    }
}

/// A string that is left open ends with its line.
fn string_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let end = text[1..].find(|c| {
        let ends = (c == '\n' || c == quote) && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        ends
    });
    end.map_or(text.len(), |at| at + 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_is_rewritten_and_no_line_moves() {
        let mut code = Code::new("f(g(\n1)); // f()\n\"f(\\\"ñ\"; off(); f (2)", Language::C);
        let places =
            code.calls("f").map(|(name, arguments)| name.start..arguments.end + 1).collect();
        code.replace(places, "x");
        assert_eq!(code.text, "x\n; // f()\n\"f(\\\"ñ\"; off(); x");
    }
}
