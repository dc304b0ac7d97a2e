//! Small changes to the copy of a source. None touches a string or a comment, or moves a line.

use std::ops::Range;

/// A source in C, C++, Java or PSeInt.
pub(crate) struct Code {
    pub(crate) text: String,
    /// The same bytes, with those of strings and comments blanked out.
    bare: String,
}

impl Code {
    pub(crate) fn new(text: &str) -> Code {
        let (mut bare, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            let through =
                |end: &str| rest[2..].find(end).map_or(rest.len(), |at| 2 + at + end.len());
            let hidden = match first {
                '/' if rest.starts_with("//") => through("\n"),
                '/' if rest.starts_with("/*") => through("*/"),
                '"' | '\'' => literal_length(rest, first),
                _ => 0,
            };
            match hidden {
                0 => bare.push(first),
                _ => bare.extend(
                    rest[..hidden].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }),
                ),
            }
            rest = &rest[hidden.max(first.len_utf8())..];
        }
        Code { text: text.to_string(), bare }
    }

    /// The same, with its words in lower case, for a language that ignores case.
    pub(crate) fn caseless(mut self) -> Code {
        self.bare.make_ascii_lowercase();
        self
    }

    /// Each place where this stands as a whole word.
    pub(crate) fn words<'a>(&'a self, word: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
        let is_name = |c: char| c.is_alphanumeric() || c == '_';
        let places = self.bare.match_indices(word).map(move |(at, _)| at..at + word.len());
        places.filter(move |it| {
            !self.before(it).ends_with(is_name) && !self.bare[it.end..].starts_with(is_name)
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

    /// Whether these parentheses hold a plain number.
    pub(crate) fn is_literal(&self, arguments: &Range<usize>) -> bool {
        self.bare[arguments.clone()]
            .trim()
            .trim_end_matches(['L', 'l', 'u', 'U'])
            .parse::<i64>()
            .is_ok()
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

/// A literal that is left open ends with its line.
fn literal_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let end = text[1..].find(|c| {
        let ends = c == '\n' || c == quote && !is_escaped;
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
        let mut code = Code::new("f(g(\n1)); // f()\n\"f(\\\"ñ\"; off(); f (2)");
        let places =
            code.calls("f").map(|(name, arguments)| name.start..arguments.end + 1).collect();
        code.replace(places, "x");
        assert_eq!(code.text, "x\n; // f()\n\"f(\\\"ñ\"; off(); x");
    }
}
