//! The few shapes of command that an example may have. Anything else is an error, never a skip.

/// `[printf 'INPUT' |] [NAME=VALUE]... PROGRAM [ARGUMENT]... [2>/dev/null]`
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct CommandLine {
    pub(crate) input: Option<String>,
    pub(crate) variables: Vec<(String, String)>,
    pub(crate) program: String,
    pub(crate) args: Vec<String>,
    pub(crate) hides_stderr: bool,
}

pub(crate) fn parse(line: &str) -> Result<CommandLine, String> {
    let mut command = CommandLine::default();
    let mut line = line;
    if let Some((input, rest)) = line.strip_prefix("printf '").and_then(|l| l.split_once("' | ")) {
        command.input = Some(unescape(input)?);
        line = rest;
    }
    if let Some(rest) = line.strip_suffix(" 2>/dev/null") {
        command.hides_stderr = true;
        line = rest;
    }

    let mut words = split(line)?;
    while let Some((name, value)) = words.first().and_then(|word| word.split_once('=')) {
        command.variables.push((name.to_string(), value.to_string()));
        words.remove(0);
    }
    let (program, args) = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["cargo", "run", "--bin", _, "--", ..] => (3, 5),
        _ => (0, 1),
    };
    match words.get(program) {
        Some(name) if crate::programs().contains(name) => command.program.clone_from(name),
        _ => return Err("it runs none of our programs".into()),
    }
    command.args = words.split_off(args);
    Ok(command)
}

/// The words of a line that means the same here as in a real shell.
fn split(line: &str) -> Result<Vec<String>, String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for c in line.chars() {
        match (quote, c) {
            (Some('"'), '$' | '`' | '\\' | '!') => return Err(format!("a shell would act on {c}")),
            (Some(open), _) if c == open => quote = None,
            (None, '\'' | '"') => (quote, word) = (Some(c), word.or(Some(String::new()))),
            (None, ' ') => words.extend(word.take()),
            (None, _) if "|&;<>()$`\\*?[]{}#~!".contains(c) => {
                return Err(format!("a shell would act on {c}"));
            }
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    if quote.is_some() { Err("a quote is left open".into()) } else { Ok(words) }
}

fn unescape(format: &str) -> Result<String, String> {
    let text = format.replace("\\n", "\n").replace("\\r", "\r").replace("\\033", "\x1b");
    if text.contains(['\\', '%', '\'']) || text.starts_with('-') {
        return Err("printf would read it otherwise".into());
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_of_a_command_is_understood() {
        let line = r#"printf '1\n' | A=b cargo run --bin calc -- '2 * 3' "" x=y 2>/dev/null"#;
        let expected = CommandLine {
            input: Some("1\n".into()),
            variables: vec![("A".into(), "b".into())],
            program: "calc".into(),
            args: vec!["2 * 3".into(), String::new(), "x=y".into()],
            hides_stderr: true,
        };
        assert_eq!(parse(line), Ok(expected));
    }

    #[test]
    fn what_is_not_understood_is_an_error() {
        for line in
            ["", "ls", "roman 1 | cat", "calc 2*3", "calc '1", "roman < x", "printf '%d' | pin"]
        {
            assert!(parse(line).is_err(), "{line}");
        }
    }
}
