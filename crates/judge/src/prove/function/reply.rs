//! Makes one call through the calling program, and reads what comes back.
//!
//! That program reads the call's number, and then each argument: its sizes, and its items, a line
//! each. It prints `@(`, makes the call, and prints `@)`. Then come the value that was returned and
//! each parameter, as lines: `@=` and a value, `@[` (or `@{` for a set) and `@]` around a list, `@-` for nothing, and
//! `@?` for a type that it cannot print. Then it ends, or waits for the next call.

use super::call::{Argument, Call};
use super::value::{Value, read};
use crate::program;
use crate::program::{Conversation, Draws, Line, Next, Patience, Program, SourceLine};
use crate::prove::fault::Fault;
use crate::spec::function::{Hindrance, Kind};
use crate::talk::session::{ROOM, both_ends};

/// A program that calls a student's functions.
pub struct Caller<'a> {
    /// It makes the call whose place is typed.
    pub program: &'a dyn Program,
    /// What it was built for.
    pub calls: &'a [Call],
    /// Whether a line is of the calling code, and not the student's.
    pub is_ours: &'a dyn Fn(&SourceLine) -> bool,
}

#[derive(PartialEq)]
pub(super) struct Reply {
    /// The call, as a student would write it.
    pub(super) call: String,
    pub(super) printed: String,
    pub(super) returned: Value,
    pub(super) parameters: Vec<Value>,
}

/// A call that went wrong, and the dialogue that shows it.
#[derive(Clone, PartialEq)]
pub(super) struct Slip {
    /// What it may have done wrong, or why that cannot be told.
    pub(super) cause: Result<Fault, Hindrance>,
    pub(super) dialogue: Vec<Line>,
}

/// A process that has made some calls, and waits for another.
pub(super) type Waiting<'a> = Option<Box<dyn Conversation + 'a>>;

/// The `nth` call of the program, in the process that is `waiting` if there is one.
/// Where it `has_worked`, its arguments are of the right types.
pub(super) fn ask<'a>(
    caller: &Caller<'a>,
    waiting: &mut Waiting<'a>,
    nth: usize,
    values: &[Argument],
    has_worked: bool,
) -> Result<Reply, Slip> {
    let call = &caller.calls[nth];
    let arguments = values
        .iter()
        .flat_map(|(sizes, items)| sizes.iter().map(usize::to_string).chain(items.iter().cloned()));
    let mut last = program::Reply { text: String::new(), next: Next::Waits };
    let mut run = waiting.take().unwrap_or_else(|| {
        let mut run = caller.program.start(Draws::Seed(0));
        last = run.reply_to(None, Patience::Full);
        run
    });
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
        printed: both_ends(printed.into(), ROOM),
        returned: Value::Nothing,
        parameters: Vec::new(),
    };
    let Some(after) = after.filter(|_| matches!(last.next, Next::Ended | Next::Waits)) else {
        let is_in_the_call = inside.is_some() && after.is_none();
        return Err(reply.slip(blame(caller, last.next, is_in_the_call, has_worked)));
    };
    *waiting = (last.next == Next::Waits).then_some(run);
    let after = format!("\n{}", after.strip_suffix('\n').unwrap_or(after));
    let mut values = read(&mut after.split("\n@").skip(1));
    reply.parameters = values.split_off(values.len().min(1));
    reply.returned = values.pop().unwrap_or(Value::Unknown);
    Ok(reply)
}

/// The student's fault in a call that did not come back, or why it is none.
fn blame(
    caller: &Caller,
    next: Next,
    is_in_the_call: bool,
    has_worked: bool,
) -> Result<Fault, Hindrance> {
    match next {
        Next::Crashed(crash) if crash.place.as_ref().is_some_and(caller.is_ours) => {
            Err(Hindrance::OurCall)
        }
        // A source that cannot be read crashes before any call.
        Next::Crashed(crash) if crash.is_about_syntax => Ok(Fault::Crashed(crash)),
        _ if !is_in_the_call => Err(Hindrance::OurCall),
        Next::Crashed(crash) if !has_worked && (crash.is_about_input || crash.is_about_types) => {
            Err(Hindrance::OtherParameters)
        }
        Next::Crashed(crash) => Ok(Fault::Crashed(crash)),
        Next::Hangs(place) => Ok(Fault::Hangs(place.filter(|place| !(caller.is_ours)(place)))),
        Next::Floods => Ok(Fault::Floods),
        Next::Forks => Ok(Fault::Forks),
        Next::Waits | Next::WaitsUnseen => Err(Hindrance::ReadsKeyboard),
        Next::Ended | Next::Unknown => Err(Hindrance::OurCall),
    }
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
    /// What it returned, or else what it left in its parameters.
    pub(super) fn result(&self) -> String {
        let values = if self.returned == Value::Nothing { &self.parameters[..] } else { &[] };
        let left = values.iter().filter(|value| **value != Value::Nothing).map(Value::to_string);
        match left.collect::<Vec<_>>().join(", ") {
            left if left.is_empty() => self.returned.to_string(),
            left => format!("({left})"),
        }
    }

    /// The call and what it printed. Nothing of the calling program is in it.
    pub(super) fn dialogue(&self) -> Vec<Line> {
        vec![Line::Typed(self.call.clone()), Line::Printed(self.printed.clone())]
    }

    pub(super) fn slip(&self, cause: Result<Fault, Hindrance>) -> Slip {
        Slip { cause, dialogue: self.dialogue() }
    }
}
