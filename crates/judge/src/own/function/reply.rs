//! Makes one call through the calling program, and reads what comes back.
//!
//! That program reads the call's number, and then each argument: its sizes, and its items, a line
//! each. It prints `@(`, makes the call, and prints `@)`. Then come the value that was returned and
//! each parameter, as lines: `@=` and a value, `@[` and `@]` around a list, `@-` for nothing, and
//! `@?` for a type that it cannot print.

use std::fmt::{self, Display};

use super::plan::Argument;
use super::{Call, Caller, Hindrance, Kind};
use crate::{Doubt, Draws, Fault, Finding, Line, Next, Patience, Problem};

/// Errors that say that an argument was not of the type that the function expects.
const TYPE_ERRORS: [&str; 4] = ["TypeError", "AttributeError", "tipo", "ERROR 202"];

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Value {
    Nothing,
    Unknown,
    One(String),
    List(Vec<Value>),
}

pub(super) struct Reply {
    /// The call, as a student would write it.
    pub(super) call: String,
    pub(super) printed: String,
    pub(super) returned: Value,
    pub(super) parameters: Vec<Value>,
}

/// The `nth` call of the program. Where it `has_worked`, its arguments are of the right types.
pub(super) fn ask(
    caller: &Caller,
    nth: usize,
    values: &[Argument],
    has_worked: bool,
) -> Result<Reply, Finding> {
    let call = &caller.calls[nth];
    let arguments = values
        .iter()
        .flat_map(|(sizes, items)| sizes.iter().map(usize::to_string).chain(items.iter().cloned()));
    let mut run = caller.program.start(Draws::Seed(0));
    let mut last = run.reply_to(None, Patience::Full);
    for line in [nth.to_string()].into_iter().chain(arguments) {
        if last.next == Next::Waits {
            last = run.reply_to(Some(&line), Patience::Full);
        }
    }
    let text = last.text.replace("\r\n", "\n");
    let inside = text.split_once("@(\n").map(|(_, inside)| inside);
    let (printed, after) = inside.map_or(("", None), |inside| {
        inside
            .split_once("\n@)\n")
            .map_or((inside, None), |(printed, after)| (printed, Some(after)))
    });
    let mut reply = Reply {
        call: written(call, values),
        printed: printed.into(),
        returned: Value::Nothing,
        parameters: Vec::new(),
    };
    let hindered =
        |hindrance| Problem::from(Doubt::Function(call.signature.name.clone(), hindrance));
    let problem = match (last.next, after) {
        (Next::Ended, Some(after)) => {
            let after = format!("\n{}", after.strip_suffix('\n').unwrap_or(after));
            let mut values = read(&mut after.split("\n@").skip(1));
            reply.parameters = values.split_off(values.len().min(1));
            reply.returned = values.pop().unwrap_or(Value::Unknown);
            return Ok(reply);
        }
        (Next::Crashed(crash), _) if crash.place.as_ref().is_some_and(caller.is_ours) => {
            hindered(Hindrance::OurCall)
        }
        // A source that cannot be read crashes before any call.
        (Next::Crashed(crash), _)
            if crash.message.starts_with("SyntaxError")
                || crash.message.starts_with("IndentationError") =>
        {
            Fault::Crashed(crash).into()
        }
        (_, Some(_)) => hindered(Hindrance::OurCall),
        _ if inside.is_none() => hindered(Hindrance::OurCall),
        (Next::Crashed(crash), _)
            if !has_worked
                && (crash.is_about_input
                    || TYPE_ERRORS.iter().any(|sign| crash.message.contains(sign))) =>
        {
            hindered(Hindrance::OtherParameters)
        }
        (Next::Crashed(crash), _) => Fault::Crashed(crash).into(),
        (Next::Hangs(place), _) => {
            Fault::Hangs(place.filter(|place| !(caller.is_ours)(place))).into()
        }
        (Next::Floods, _) => Fault::Floods.into(),
        (Next::Forks, _) => Fault::Forks.into(),
        (Next::Waits | Next::WaitsUnseen, _) => hindered(Hindrance::ReadsKeyboard),
        (Next::Ended | Next::Unknown, _) => hindered(Hindrance::OurCall),
    };
    Err(reply.finding(problem))
}

/// The values up to the end of a list.
fn read<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Vec<Value> {
    let mut values = Vec::new();
    while let Some(line) = lines.next().filter(|line| !line.starts_with(']')) {
        values.push(match line.split_at_checked(1) {
            Some(("=", value)) => Value::One(value.into()),
            Some(("[", _)) => Value::List(read(lines)),
            Some(("-", _)) => Value::Nothing,
            _ => Value::Unknown,
        });
    }
    values
}

fn written(call: &Call, values: &[Argument]) -> String {
    let argument = |((sizes, items), (kind, _)): (&Argument, &(Kind, usize))| {
        let item = |item: &String| match kind {
            Kind::Text | Kind::Letter => format!("\"{item}\""),
            Kind::Flag => (item == "1").to_string(),
            _ => item.clone(),
        };
        let list = |items: &[String]| format!("[{}]", items.join(", "));
        let items: Vec<String> = items.iter().map(item).collect();
        match sizes[..] {
            [] => items.concat(),
            [_, columns @ (1..)] => list(&items.chunks(columns).map(list).collect::<Vec<_>>()),
            _ => list(&items),
        }
    };
    let arguments: Vec<String> = values.iter().zip(&call.arguments).map(argument).collect();
    format!("{}({})", call.signature.name, arguments.join(", "))
}

impl Reply {
    /// The call and what it printed. Nothing of the calling program is in it.
    pub(super) fn dialogue(&self) -> Vec<Line> {
        vec![Line::Typed(self.call.clone()), Line::Printed(self.printed.clone())]
    }

    pub(super) fn finding(&self, problem: impl Into<Problem>) -> Finding {
        Finding::new(problem, &self.dialogue())
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Nothing => f.write_str("None"),
            Value::Unknown => f.write_str("…"),
            Value::One(text) => f.write_str(text),
            Value::List(items) => {
                write!(f, "[{}]", items.iter().map(Value::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }
}
