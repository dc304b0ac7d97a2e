//! The flags that every program has, and help with no English word of clap's in it.

use clap::{Arg, ArgAction, Command, value_parser};
use clap_complete::Shell;

use crate::flags::Offering;
use crate::{language, pick, quote};

/// The end of a program's help: each command under what it does.
pub fn examples(examples: &[(&str, &str)]) -> String {
    let lines = examples.iter().map(|(command, what)| format!("\n  # {what}\n  {command}"));
    pick("Ejemplos:", "Examples:").to_string() + &lines.collect::<String>()
}

/// Replaces each English word that clap would print. `parents` are the words typed before its name.
pub(crate) fn translate(command: Command, parents: &str) -> Command {
    let name = format!("{parents}{}", command.get_name());
    let (mut usage, mut sections) = (name.clone(), String::new());
    if let Some(kind) = command.get_subcommand_value_name() {
        usage += &format!(" {kind}");
        sections += &format!("{kind}:\n{{subcommands}}\n\n");
    }
    usage += &format!(" [{}]", pick("OPCIONES", "OPTIONS"));
    for value in command.get_positionals() {
        let dashes = if value.is_last_set() { "-- " } else { "" };
        let more = if matches!(value.get_action(), ArgAction::Append) { "..." } else { "" };
        let name = value.get_value_names().and_then(<[_]>::first).cloned().unwrap_or_default();
        usage += &if value.is_required_set() {
            format!(" {name}{more}")
        } else {
            format!(" [{dashes}{name}]{more}")
        };
    }
    if command.get_positionals().next().is_some() {
        sections += pick("Valores:\n{positionals}\n\n", "Values:\n{positionals}\n\n");
    }
    sections += pick("Opciones:\n{options}", "Options:\n{options}");
    let heading = pick("Uso", "Usage");

    command
        .version(env!("CARGO_PKG_VERSION"))
        .no_binary_name(parents.is_empty())
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .term_width(80)
        .help_template(format!("{{about}}\n\n{heading}: {usage}\n\n{sections}{{after-help}}"))
        .mut_args(show_default)
        .mut_subcommands(|inner| translate(inner, &format!("{name} ")))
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

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help)
}

pub(crate) fn teaching_flags() -> [Arg; 3] {
    [
        flag("explain", pick("Muestra la prueba de escritorio", "Show the desk check")),
        flag(
            "step",
            pick("La muestra fila por fila, con Enter", "Show it a row at a time, on Enter"),
        ),
        flag(
            "statement",
            pick("Imprime el enunciado, en Markdown", "Print the statement, in Markdown"),
        ),
    ]
    .map(|flag| flag.action(ArgAction::SetTrue))
}

pub(crate) fn common_flags() -> [Arg; 4] {
    let language =
        pick("Idioma: es o en; también con AULA_LANG", "Language: es or en; also AULA_LANG");
    let completions = pick(
        "Imprime el autocompletado para bash, elvish, fish, powershell o zsh",
        "Print completions for bash, elvish, fish, powershell or zsh",
    );
    [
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

pub(crate) fn check_language(name: &str) -> Result<(), String> {
    let cause =
        pick("no es un idioma disponible: hay es y en", "is not available: there are es and en");
    language::named(name).map(drop).ok_or_else(|| format!("{} {cause}", quote(name)))
}
