//! The ten exercises, each with its own rule flags. This is the workspace's one list of them.

use aula_console::pick;
use aula_judge::{Id, Rules};
use clap::{ArgMatches, Args, Command, CommandFactory, FromArgMatches};

macro_rules! exercises {
    ($($variant:ident $name:ident $file_names:literal)*) => {
        /// An exercise, in the variant that its rule flags describe.
        pub(crate) enum Exercise { $($variant($name::flags::RuleFlags)),* }

        impl Exercise {
            /// For each exercise, a command with its name, its description and its rule flags.
            pub(crate) fn commands() -> Vec<Command> {
                vec![$({
                    let about = $name::flags::Flags::command().get_about().cloned().unwrap_or_default();
                    $name::flags::RuleFlags::augment_args(Command::new(stringify!($name))).about(about)
                }),*]
            }

            pub(crate) fn new(name: &str, matches: &ArgMatches) -> Option<Exercise> {
                match name {
                    $(stringify!($name) => FromArgMatches::from_arg_matches(matches).ok().map(Exercise::$variant),)*
                    _ => None,
                }
            }

            pub(crate) fn name(&self) -> &'static str {
                match self { $(Exercise::$variant(_) => stringify!($name)),* }
            }

            /// The statement, as Markdown.
            pub(crate) fn statement(&self) -> Result<String, String> {
                match self { $(Exercise::$variant(rules) => $name::statement(rules)),* }
            }

            /// What a student's file for this exercise may have in its name.
            pub(crate) fn file_names(&self) -> Vec<&'static str> {
                match self { $(Exercise::$variant(_) => $file_names.split(' ').collect()),* }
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
        Ok(match self {
            Exercise::Guess(it) => {
                Rules::Guess { range: it.range.secret(None)?.range(), attempts: it.attempts()? }
            }
            Exercise::Hotcold(it) => {
                let secret = it.range.secret(None)?;
                let levels = it.levels().into_iter().map(|level| (level, it.of(level, secret)));
                Rules::Hotcold { range: secret.range(), levels: levels.collect() }
            }
            Exercise::Calc(it) => Rules::Calc { order: it.order() },
            Exercise::Roman(it) => Rules::Roman { max: it.max },
            Exercise::Baseconv(_) => Rules::Baseconv,
            Exercise::Dice(it) => Rules::Dice { bet: it.bet, money: it.money },
            Exercise::Pin(it) => Rules::Pin { pin: it.stated_pin().into(), attempts: it.attempts },
            Exercise::Rpsls(it) => Rules::Rpsls { points: it.points },
            Exercise::Nextdate(_) => Rules::Nextdate,
            Exercise::Cafetera(it) => Rules::Cafetera { cup: it.cup, capacity: it.capacity },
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
        Some(match self {
            Exercise::Roman(_) => pick(
                "que use solo ciclos y condicionales, sin arreglos",
                "that it uses only loops and conditionals, and no arrays",
            ),
            Exercise::Rpsls(_) => pick(
                "la función que imprime la relación entre dos jugadas",
                "the function that prints the relation of two moves",
            ),
            Exercise::Nextdate(_) => pick(
                "las dos funciones, y que no impriman",
                "the two functions, and that they do not print",
            ),
            Exercise::Cafetera(_) => pick(
                "las tres funciones, y las capacidades en el programa principal",
                "the three functions, and the capacities in the main program",
            ),
            _ => return None,
        })
    }
}
