//! The start of every program: parsing its flags, and acting on those that end it at once.

use std::process;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, Parser};
use clap_complete::Shell;

use crate::Lang::{En, Es};
use crate::help::{check_language, common_flags, teaching_flags, translate};
use crate::{Console, arguments, completions, lang, language, pick, quote, usage};

impl Console {
    /// Parses the program's flags. Help, the version, the statement, completions and usage errors
    /// are dealt with here, and end the process.
    pub fn start<F: Parser, R: Args>(statement: fn(&R) -> Result<String, String>) -> (Console, F) {
        let mut command = translate(F::command().args(teaching_flags()), "").args(common_flags());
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
            Err(error) => console.help_or_usage_error(&error),
        };
        console.print_and_exit(&text)
    }

    /// Like [`Console::start`], for `aula`, which has commands and no statement of its own.
    pub fn start_commands(command: Command) -> (Console, ArgMatches) {
        let everywhere = |flag: Arg| {
            let is_global = matches!(flag.get_id().as_str(), "lang" | "help");
            flag.global(is_global).display_order(900)
        };
        let mut command = translate(command, "").args(common_flags().map(everywhere));
        let mut console = Console::new(command.get_name());
        let text = match command.try_get_matches_from_mut(arguments::os_words()) {
            Ok(matches) => {
                console.or_usage_error(check_variable(&matches));
                match matches.get_one::<Shell>("completions") {
                    Some(&shell) => completions::script(shell, command),
                    None => return (console, matches),
                }
            }
            Err(error) => {
                console.check_dashes(&command);
                console.help_or_usage_error(&error)
            }
        };
        console.print_and_exit(&text)
    }

    fn help_or_usage_error(&mut self, error: &clap::Error) -> String {
        match error.kind() {
            ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => error.to_string(),
            _ => self.usage_error(&usage::word(error)),
        }
    }

    fn print_and_exit(mut self, text: &str) -> ! {
        self.say_exactly(text.trim_end());
        process::exit(self.close().into())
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

fn takes_value(command: &Command, word: &str) -> bool {
    flag_named(command, word).is_some_and(|flag| flag.get_action().takes_values())
}

fn flag_named<'a>(command: &'a Command, word: &str) -> Option<&'a Arg> {
    let name = word.strip_prefix("--")?;
    let own = command.get_arguments().find(|flag| flag.get_long() == Some(name));
    own.or_else(|| command.get_subcommands().find_map(|inner| flag_named(inner, word)))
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
