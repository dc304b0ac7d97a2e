//! What two programs that went wrong alike have in common, so that they are decided together.

use crate::own::function::Lapse;
use crate::reading::text::{plain, shape};
use crate::{Datum, Doubt, Fault, Problem};

impl Problem {
    /// A text that is equal for two programs that did the same thing, whatever their wording.
    pub fn cause(&self) -> String {
        let whole = format!("{self:?}");
        let kind = whole
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty())
            .take(2)
            .collect::<Vec<_>>()
            .join(" ");
        let detail = match self {
            Problem::Fault(Fault::WrongResult(wrong)) => match (wrong.mistake, &wrong.shown) {
                (Some(mistake), _) => format!("{mistake:?}"),
                (None, shown) => {
                    // 25.1 and 25.12 are the same slip.
                    let item = |item: &Datum| {
                        item.value().map_or_else(
                            || plain(&item.to_string()).replace(' ', ""),
                            |value| format!("{value:.2e}"),
                        )
                    };
                    let shown: Vec<String> =
                        shown.iter().flat_map(|(datum, _)| datum.items()).map(item).collect();
                    format!("{} {}", wrong.inputs.join(","), shown.join(","))
                }
            },
            Problem::Fault(Fault::SameReply { inputs, .. }) => inputs.join(","),
            Problem::Fault(Fault::Function(Lapse::Gives { call, given, .. })) => {
                format!("{} {}", call.split_once('(').unwrap_or_default().1, plain(given))
            }
            Problem::Fault(Fault::Function(Lapse::NotReturned { has_printed, .. })) => {
                format!("prints {has_printed}")
            }
            Problem::Doubt(Doubt::Function(_, hindrance)) => {
                format!("{hindrance:?}").split('(').take(1).collect()
            }
            // The rest of a crash's message has the student's own names.
            Problem::Fault(Fault::Crashed(crash)) => {
                crash.message.split(':').next().unwrap_or_default().into()
            }
            Problem::Fault(Fault::Omits(topic)) | Problem::Doubt(Doubt::Unreadable(topic)) => {
                format!("{topic:?}")
            }
            Problem::Doubt(Doubt::UnknownAnswer { expected, reply }) => {
                format!("{expected} {}", shape(&plain(reply)))
            }
            _ => self.mistake().map_or(String::new(), |mistake| format!("{mistake:?}")),
        };
        format!("{kind} {detail}").trim_end().into()
    }
}
