//! The start of every program: the flags that all ten have, their help, and the parsing.

use std::process;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, Parser, value_parser};
use clap_complete::Shell;

use crate::Lang::{En, Es};
use crate::flags::Offering;
use crate::{Console, arguments, completions, lang, language, pick, quote, usage};

impl Console {
    /// Parses the program's flags. Help, the version, the statement, completions and usage errors
    /// are dealt with here, and end the process.
    pub fn start<F: Parser, R: Args>(statement: fn(&R) -> Result<String, String>) -> (Console, F) {
        let mut command = complete(F::command());
        let mut console = Console::new(command.get_name());
        console.check_dashes(&command);
        let words = arguments::sort(arguments::words(), |word| takes_value(&command, word));
        let parsed = command.try_get_matches_from_mut(words).and_then(|matches| {
            Ok((F::from_arg_matches(&matches)?, R::from_arg_matches(&matches)?, matches))
        });

        let text = match parsed {
            Ok((flags, rules, matches)) => {
                console.or_usage_error(check_variable(&matches));
                if let Some(&shell) = matches.get_one::<Shell>("completions") {
                    completions::script(shell, command)
                } else if matches.get_flag("statement") {
                    let text = console.or_usage_error(statement(&rules));
                    console.note_unused::<R>(&command, &matches);
                    text
                } else {
                    console.start_explaining(matches.get_flag("explain"), matches.get_flag("step"));
                    return (console, flags);
                }
            }
            Err(error) => match error.kind() {
                ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => error.to_string(),
                _ => console.usage_error(&usage::word(&error)),
            },
        };
        console.say(text.trim_end());
        process::exit(console.close().into())
    }

    fn check_dashes(&mut self, command: &Command) {
        if let Some(typed) = arguments::lacking_a_dash(|word| flag_named(command, word).is_some()) {
            let cause = pick("lleva dos guiones:", "takes two dashes:");
            self.usage_error(&format!("{} {cause} -{typed}", quote(&typed)));
        }
    }

    /// A statement follows the rule flags `R`. Any other flag must not seem to have changed it.
    fn note_unused<R: Args>(&mut self, command: &Command, matches: &ArgMatches) {
        let rules = R::augment_args(Command::new("rules"));
        for arg in command.get_arguments() {
            let id = arg.get_id().as_str();
            let is_used = matches!(id, "statement" | "lang")
                || rules.get_arguments().any(|rule| rule.get_id() == id);
            if !is_used && matches.value_source(id) == Some(ValueSource::CommandLine) {
                let name = arg.get_long().map(|long| format!("--{long}"));
                let name = name.unwrap_or(pick("un valor", "a value").into());
                self.note(match lang() {
                    Es => format!("nota: el enunciado no depende de {name}, que no se usó"),
                    En => {
                        format!("note: the statement does not depend on {name}, which was not used")
                    }
                });
            }
        }
    }
}

/// The end of a program's help: each command under what it does.
pub fn examples(examples: &[(&str, &str)]) -> String {
    let lines = examples.iter().map(|(command, what)| format!("\n  # {what}\n  {command}"));
    pick("Ejemplos:", "Examples:").to_string() + &lines.collect::<String>()
}

/// Adds the flags that every program has, and replaces each English word that clap would print.
fn complete(command: Command) -> Command {
    let mut usage = format!("{} [{}]", command.get_name(), pick("OPCIONES", "OPTIONS"));
    let mut sections = String::new();
    if let Some([name]) = command.get_positionals().next().and_then(Arg::get_value_names) {
        usage += &format!(" [{name}]...");
        sections += pick("Valores:\n{positionals}\n\n", "Values:\n{positionals}\n\n");
    }
    sections += pick("Opciones:\n{options}", "Options:\n{options}");
    let heading = pick("Uso", "Usage");

    command
        .version(env!("CARGO_PKG_VERSION"))
        .no_binary_name(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .term_width(80)
        .help_template(format!("{{about}}\n\n{heading}: {usage}\n\n{sections}{{after-help}}"))
        .mut_args(show_default)
        .args(common_flags())
}

fn show_default(arg: Arg) -> Arg {
    let takes_values = arg.get_action().takes_values();
    let arg = arg.hide_possible_values(takes_values);
    let ([default], Some(help)) = (arg.get_default_values(), arg.get_help()) else {
        return arg;
    };
    let help =
        format!("{help} ({}: {})", pick("por defecto", "default"), default.to_string_lossy());
    arg.help(help).hide_default_value(true)
}

fn common_flags() -> [Arg; 7] {
    let flag = |name: &'static str, help: &'static str| Arg::new(name).long(name).help(help);
    let language =
        pick("Idioma: es o en; también con AULA_LANG", "Language: es or en; also AULA_LANG");
    let completions = pick(
        "Imprime el autocompletado para bash, elvish, fish, powershell o zsh",
        "Print completions for bash, elvish, fish, powershell or zsh",
    );
    [
        flag("explain", pick("Muestra la prueba de escritorio", "Show the desk check"))
            .action(ArgAction::SetTrue),
        flag(
            "step",
            pick("La muestra fila por fila, con Enter", "Show it a row at a time, on Enter"),
        )
        .action(ArgAction::SetTrue),
        flag(
            "statement",
            pick("Imprime el enunciado, en Markdown", "Print the statement, in Markdown"),
        )
        .action(ArgAction::SetTrue),
        flag("lang", language)
            .value_name(pick("IDIOMA", "LANG"))
            .value_parser(Offering(check_language, vec!["es", "en"]))
            .hide_possible_values(true),
        flag("completions", completions)
            .value_name("SHELL")
            .value_parser(value_parser!(Shell))
            .ignore_case(true)
            .hide_possible_values(true),
        flag("help", pick("Muestra esta ayuda", "Show this help"))
            .short('h')
            .action(ArgAction::Help),
        flag("version", pick("Muestra la versión", "Show the version"))
            .short('V')
            .action(ArgAction::Version),
    ]
}

fn takes_value(command: &Command, word: &str) -> bool {
    flag_named(command, word).is_some_and(|flag| flag.get_action().takes_values())
}

fn flag_named<'a>(command: &'a Command, word: &str) -> Option<&'a Arg> {
    let name = word.strip_prefix("--")?;
    command.get_arguments().find(|flag| flag.get_long() == Some(name))
}

fn check_language(name: &str) -> Result<(), String> {
    let cause =
        pick("no es un idioma disponible: hay es y en", "is not available: there are es and en");
    language::named(name).map(drop).ok_or_else(|| format!("{} {cause}", quote(name)))
}

/// A mistyped `AULA_LANG` should not pass unnoticed, unless `--lang` overrides it.
fn check_variable(matches: &ArgMatches) -> Result<(), String> {
    match language::variable() {
        Some(name) if !matches.contains_id("lang") => {
            check_language(&name).map_err(|cause| format!("AULA_LANG: {cause}"))
        }
        _ => Ok(()),
    }
}
