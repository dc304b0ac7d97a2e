//! The ten exercises, each with its rule flags and its checks. This is the one list of them.

use aula_console::pick;
use aula_judge::Id::*;
use aula_judge::Rules;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, CommandFactory, FromArgMatches};

use crate::{Check, Exercise, Kind};

/// What one of the ten declares for a variant of itself.
struct Declared {
    title: &'static str,
    /// Beginnings of words that a student's file for it may have in its name.
    file_words: &'static str,
    rules: Rules,
    /// Those after `runs`, in the order of its statement.
    checks: Vec<Check>,
    by_hand: Option<&'static str>,
}

fn may_be_negative(flag: clap::Arg) -> clap::Arg {
    let takes_a_value = flag.get_action().takes_values();
    flag.allow_negative_numbers(takes_a_value)
}

// Each name is that of a crate, and of the function below that declares it.
macro_rules! the_ten {
    ($($name:ident)*) => {
        /// Their names.
        pub const NAMES: &[&str] = &[$(stringify!($name)),*];

        /// For each, a command with its name, its description and its rule flags.
        pub fn commands() -> Vec<Command> {
            vec![$({
                let about = $name::flags::Flags::command().get_about().cloned().unwrap_or_default();
                $name::flags::RuleFlags::augment_args(Command::new(stringify!($name))).about(about).mut_args(may_be_negative)
            }),*]
        }

        fn declare(name: &str, matches: &ArgMatches) -> Result<(String, Declared), String> {
            match name {
                $(stringify!($name) => {
                    let flags = FromArgMatches::from_arg_matches(matches).map_err(|error| error.to_string())?;
                    Ok(($name::statement(&flags)?, $name(&flags)?))
                })*
                _ => Err(name.into()),
            }
        }
    };
}

the_ten!(guess hotcold calc roman baseconv dice pin rpsls nextdate cafetera);

/// One of the ten, from what its command matched, unless its flags contradict each other.
pub fn exercise(name: &str, matches: &ArgMatches) -> Result<Exercise, String> {
    let (statement, declared) = declare(name, matches)?;
    Ok(Exercise {
        name: name.into(),
        title: declared.title.into(),
        checks: [vec![Check::runs()], declared.checks].concat(),
        by_hand: declared.by_hand.map(String::from),
        skipped: Vec::new(),
        is_strict: false,
        has_weights: false,
        file_words: declared.file_words.split(' ').map(String::from).collect(),
        kind: Kind::BuiltIn { rules: declared.rules, flags: typed_flags(name, matches), statement },
    })
}

/// One of the ten, from its name and the words of its flags.
pub fn with_flags(name: &str, flags: &[String]) -> Result<Exercise, String> {
    let command = commands().into_iter().find(|command| command.get_name() == name).ok_or(name)?;
    let matches = command.no_binary_name(true).try_get_matches_from(flags);
    exercise(name, &matches.map_err(|error| error.to_string())?)
}

fn guess(flags: &guess::flags::RuleFlags) -> Result<Declared, String> {
    Ok(Declared {
        title: pick("Adivinar un número", "Guess the number"),
        file_words: "guess adivin",
        rules: Rules::Guess {
            range: flags.range.secret(None)?.range(),
            attempts: flags.attempts()?,
        },
        checks: [secret_checks(), vec![Check { is_required: true, ..loss() }, bad_input()]]
            .concat(),
        by_hand: None,
    })
}

fn hotcold(flags: &hotcold::flags::RuleFlags) -> Result<Declared, String> {
    let secret = flags.range.secret(None)?;
    let levels: Vec<_> =
        flags.levels().into_iter().map(|level| (level, flags.of(level, secret))).collect();
    let can_be_lost = levels.iter().any(|(_, rules)| rules.attempts.is_some());
    let trend = Check::extra(Trend, pick("Tendencia", "Trend"));
    let extras = [Some(trend), can_be_lost.then(loss), Some(bad_input())];
    Ok(Declared {
        title: pick("Frío o caliente", "Hot or cold"),
        file_words: "hotcold hot cold frio caliente",
        rules: Rules::Hotcold { range: secret.range(), levels },
        checks: secret_checks().into_iter().chain(extras.into_iter().flatten()).collect(),
        by_hand: None,
    })
}

fn calc(flags: &calc::flags::RuleFlags) -> Result<Declared, String> {
    Ok(Declared {
        title: pick("Calculadora", "Calculator"),
        file_words: "calc",
        rules: Rules::Calc { order: flags.order() },
        checks: vec![
            Check::required(Operations, pick("Operaciones", "Operations")),
            Check::required(Chain, pick("Cadenas", "Chains")),
            Check::required(Zero, pick("División entre cero", "Dividing by zero")),
            Check::extra(Precedence, pick("Orden", "Order")),
            bad_input(),
        ],
        by_hand: None,
    })
}

fn roman(flags: &roman::flags::RuleFlags) -> Result<Declared, String> {
    Ok(Declared {
        title: pick("Números romanos", "Roman numerals"),
        file_words: "roman",
        rules: Rules::Roman { max: flags.max },
        checks: vec![
            Check::required(Numerals, pick("Números romanos", "Numerals")),
            Check::required(Range, pick("Rango", "Range")),
            Check::required(Again, pick("Otra conversión", "Another conversion")),
            bad_input(),
        ],
        by_hand: Some(pick(
            "que use solo ciclos y condicionales, sin arreglos",
            "that it uses only loops and conditionals, and no arrays",
        )),
    })
}

fn baseconv(_: &baseconv::flags::RuleFlags) -> Result<Declared, String> {
    Ok(Declared {
        title: pick("Conversión de bases", "Base conversion"),
        file_words: "base binari conver",
        rules: Rules::Baseconv,
        checks: vec![
            Check::required(Binary, pick("A binario", "To binary")),
            Check::required(Octal, pick("A octal", "To octal")),
            Check::required(Decimal, pick("A decimal", "To decimal")),
            Check::required(Menu, pick("Menú", "Menu")),
            Check::extra(Negative, pick("Negativos", "Negatives")),
            Check::extra(Long, pick("Números largos", "Long numbers")),
            bad_input(),
        ],
        by_hand: None,
    })
}

fn dice(flags: &dice::flags::RuleFlags) -> Result<Declared, String> {
    Ok(Declared {
        title: pick("Juego de dados", "A game of dice"),
        file_words: "dice dado",
        rules: Rules::Dice { bet: flags.bet, money: flags.money },
        checks: vec![
            Check::required(Faces, pick("Dados", "Dice")),
            Check::required(Money, pick("Dinero", "Money")),
            Check::required(End, pick("Final", "The end")),
            bad_input(),
        ],
        by_hand: None,
    })
}

fn pin(flags: &pin::flags::RuleFlags) -> Result<Declared, String> {
    Ok(Declared {
        title: pick("Clave de un cajero", "A cash machine's PIN"),
        file_words: "pin clave cajero cash",
        rules: Rules::Pin { pin: flags.stated_pin().into(), attempts: flags.attempts },
        checks: vec![
            Check::required(Opens, pick("Clave correcta", "Right PIN")),
            Check::required(Refuses, pick("Clave incorrecta", "Wrong PIN")),
            Check::required(Locks, pick("Bloqueo", "Blocking")),
            Check::extra(Text, pick("La clave es texto", "The PIN is text")),
            Check::extra(Hidden, pick("Clave oculta", "Hidden PIN")),
        ],
        by_hand: None,
    })
}

fn rpsls(flags: &rpsls::flags::RuleFlags) -> Result<Declared, String> {
    Ok(Declared {
        title: pick(
            "Piedra, papel, tijeras, lagarto, Spock",
            "Rock, paper, scissors, lizard, Spock",
        ),
        file_words: "rpsls piedra papel tijera lagarto spock rock scissors lizard",
        rules: Rules::Rpsls { points: flags.points },
        checks: vec![
            Check::required(Rounds, pick("Rondas", "Rounds")),
            Check::required(Moves, pick("Jugadas", "Moves")),
            Check::required(Score, pick("Marcador", "Score")),
            Check::required(End, pick("Final", "The end")),
            Check::extra(Relation, pick("Relación", "Relation")),
            bad_input(),
        ],
        by_hand: Some(pick(
            "la función que imprime la relación entre dos jugadas",
            "the function that prints the relation of two moves",
        )),
    })
}

fn nextdate(_: &nextdate::flags::RuleFlags) -> Result<Declared, String> {
    Ok(Declared {
        title: pick("La fecha siguiente", "The next date"),
        file_words: "nextdate date fecha",
        rules: Rules::Nextdate,
        checks: vec![
            Check::required(Days, pick("Día siguiente", "Next day")),
            Check::required(Leap, pick("Años bisiestos", "Leap years")),
            Check::required(Invalid, pick("Fechas imposibles", "Impossible dates")),
            bad_input(),
        ],
        by_hand: Some(pick(
            "las dos funciones, y que no impriman",
            "the two functions, and that they do not print",
        )),
    })
}

fn cafetera(flags: &cafetera::flags::RuleFlags) -> Result<Declared, String> {
    Ok(Declared {
        title: pick("La cafetera", "The coffee maker"),
        file_words: "cafe coffee",
        rules: Rules::Cafetera { cup: flags.cup, capacity: flags.capacity },
        checks: vec![
            Check::required(Start, pick("Al empezar", "At the start")),
            Check::required(Fill, pick("Llenar", "Filling")),
            Check::required(Serve, pick("Servir", "Serving")),
            Check::required(Empty, pick("Vaciar", "Emptying")),
            Check::required(Menu, pick("Menú", "Menu")),
            bad_input(),
        ],
        by_hand: Some(pick(
            "las tres funciones, y las capacidades en el programa principal",
            "the three functions, and the capacities in the main program",
        )),
    })
}

/// What both games for a secret number require.
fn secret_checks() -> Vec<Check> {
    vec![
        Check::required(Hints, pick("Pistas", "Hints")),
        Check::required(Secret, pick("Número secreto", "Secret number")),
        Check::required(Attempts, pick("Intentos", "Attempts")),
        Check::required(Win, pick("Victoria", "Winning")),
    ]
}

fn loss() -> Check {
    Check::extra(Loss, pick("Derrota", "Losing"))
}

fn bad_input() -> Check {
    Check::extra(BadInput, pick("Datos incorrectos", "Bad input"))
}

fn typed_flags(name: &str, matches: &ArgMatches) -> Vec<String> {
    let command = commands().into_iter().find(|command| command.get_name() == name);
    let mut typed = Vec::new();
    for flag in command.iter().flat_map(Command::get_arguments) {
        let id = flag.get_id().as_str();
        if matches.value_source(id) == Some(ValueSource::CommandLine) {
            typed.push(format!("--{}", flag.get_long().unwrap_or(id)));
            let values = matches.get_raw(id).filter(|_| flag.get_action().takes_values());
            typed.extend(values.into_iter().flatten().map(|value| value.to_string_lossy().into()));
        }
    }
    typed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_statement_asks_for_just_the_checks_that_are_declared() {
        for command in commands() {
            let name = command.get_name().to_string();
            let exercise = exercise(&name, &command.get_matches_from([&name])).unwrap();
            let Kind::BuiltIn { statement, .. } = &exercise.kind else { panic!("{name}") };
            let listed =
                statement.lines().filter_map(|line| line.strip_prefix("- **")?.split_once(".**"));
            let titles = exercise.checks.iter().map(|check| &*check.title);
            assert!(listed.map(|(title, _)| title).eq(titles), "{name}");
            assert!(statement.starts_with(&format!("# {}\n", exercise.title)), "{name}");
        }
    }
}
