//! The ten exercises, each with its own rule flags. This is the workspace's one list of them.

use aula_console::pick;
use aula_judge::{Id, Rules};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, CommandFactory, FromArgMatches};

use crate::quiz;

/// An exercise, in the variant that its rule flags describe.
pub(crate) struct Exercise {
    variant: Variant,
    /// Those flags as they were typed, each after a space.
    pub(crate) typed_rules: String,
}

macro_rules! exercises {
    ($($variant:ident $name:ident $file_names:literal)*) => {
        enum Variant { $($variant($name::flags::RuleFlags)),* }

        impl Exercise {
            pub(crate) const NAMES: &[&'static str] = &[$(stringify!($name)),*];

            /// For each exercise, a command with its name, its description and its rule flags.
            pub(crate) fn commands() -> Vec<Command> {
                vec![$({
                    let about = $name::flags::Flags::command().get_about().cloned().unwrap_or_default();
                    $name::flags::RuleFlags::augment_args(Command::new(stringify!($name))).about(about)
                }),*]
            }

            pub(crate) fn new(name: &str, matches: &ArgMatches) -> Option<Exercise> {
                let variant = match name {
                    $(stringify!($name) => Variant::$variant(FromArgMatches::from_arg_matches(matches).ok()?),)*
                    _ => return None,
                };
                Some(Exercise { variant, typed_rules: typed_rules(name, matches) })
            }

            pub(crate) fn question_kinds(name: &str) -> Vec<quiz::Kind> {
                match name {
                    $(stringify!($name) => quiz::kinds::$name::kinds(),)*
                    _ => Vec::new(),
                }
            }

            pub(crate) fn name(&self) -> &'static str {
                match &self.variant { $(Variant::$variant(_) => stringify!($name)),* }
            }

            /// The statement, as Markdown.
            pub(crate) fn statement(&self) -> Result<String, String> {
                match &self.variant { $(Variant::$variant(rules) => $name::statement(rules)),* }
            }

            /// What a student's file for this exercise may have in its name.
            pub(crate) fn file_names(&self) -> Vec<&'static str> {
                match &self.variant { $(Variant::$variant(_) => $file_names.split(' ').collect()),* }
            }
        }
    };
}

exercises! {
    Guess guess "guess adivin"
    Hotcold hotcold "hotcold frio caliente"
    Calc calc "calc"
    Roman roman "roman"
    Baseconv baseconv "base binari conver"
    Dice dice "dice dado"
    Pin pin "pin clave cajero"
    Rpsls rpsls "rpsls piedra spock"
    Nextdate nextdate "date fecha"
    Cafetera cafetera "cafe coffee"
}

impl Exercise {
    /// The rules for the judge, unless the flags contradict each other.
    pub(crate) fn rules(&self) -> Result<Rules, String> {
        self.statement()?;
        Ok(match &self.variant {
            Variant::Guess(it) => {
                Rules::Guess { range: it.range.secret(None)?.range(), attempts: it.attempts()? }
            }
            Variant::Hotcold(it) => {
                let secret = it.range.secret(None)?;
                let levels = it.levels().into_iter().map(|level| (level, it.of(level, secret)));
                Rules::Hotcold { range: secret.range(), levels: levels.collect() }
            }
            Variant::Calc(it) => Rules::Calc { order: it.order() },
            Variant::Roman(it) => Rules::Roman { max: it.max },
            Variant::Baseconv(_) => Rules::Baseconv,
            Variant::Dice(it) => Rules::Dice { bet: it.bet, money: it.money },
            Variant::Pin(it) => Rules::Pin { pin: it.stated_pin().into(), attempts: it.attempts },
            Variant::Rpsls(it) => Rules::Rpsls { points: it.points },
            Variant::Nextdate(_) => Rules::Nextdate,
            Variant::Cafetera(it) => Rules::Cafetera { cup: it.cup, capacity: it.capacity },
        })
    }

    /// The statement's own title.
    pub(crate) fn title(&self) -> String {
        let statement = self.statement().unwrap_or_default();
        statement.lines().next().unwrap_or_default().trim_start_matches("# ").to_string()
    }

    /// What the statement calls each check: it lists them in the judge's order, each in bold.
    pub(crate) fn check_titles(&self) -> Result<Vec<(Id, String)>, String> {
        let statement = self.statement()?;
        let titles = statement
            .lines()
            .filter_map(|line| Some(line.strip_prefix("- **")?.split_once(".**")?.0.to_string()));
        Ok(self.rules()?.checks(&[]).into_iter().map(|(id, _)| id).zip(titles).collect())
    }

    /// What the statement demands that only reading the source can tell.
    pub(crate) fn left_to_instructor(&self) -> Option<&'static str> {
        Some(match &self.variant {
            Variant::Roman(_) => pick(
                "que use solo ciclos y condicionales, sin arreglos",
                "that it uses only loops and conditionals, and no arrays",
            ),
            Variant::Rpsls(_) => pick(
                "la función que imprime la relación entre dos jugadas",
                "the function that prints the relation of two moves",
            ),
            Variant::Nextdate(_) => pick(
                "las dos funciones, y que no impriman",
                "the two functions, and that they do not print",
            ),
            Variant::Cafetera(_) => pick(
                "las tres funciones, y las capacidades en el programa principal",
                "the three functions, and the capacities in the main program",
            ),
            _ => return None,
        })
    }
}

fn typed_rules(name: &str, matches: &ArgMatches) -> String {
    let command = Exercise::commands().into_iter().find(|it| it.get_name() == name);
    let mut typed = String::new();
    for flag in command.iter().flat_map(Command::get_arguments) {
        let id = flag.get_id().as_str();
        if matches.value_source(id) == Some(ValueSource::CommandLine) {
            typed += &format!(" --{}", flag.get_long().unwrap_or(id));
            for value in matches
                .get_raw(id)
                .into_iter()
                .flatten()
                .filter(|_| flag.get_action().takes_values())
            {
                typed += &format!(" {}", crate::words::for_shell(&value.to_string_lossy()));
            }
        }
    }
    typed
}
