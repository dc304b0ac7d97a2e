//! What the dialogue and the refusals say. In Spanish they address the user as *usted*.

use aula_console::Lang::{En, Es};
use aula_console::{Choice, lang, pick};
use aula_core::baseconv::{Base, Note};

mod refusals;

pub use refusals::refusal;

pub fn title() -> &'static str {
    pick("*** Conversión de bases ***", "*** Base conversion ***")
}

pub fn menu() -> [Choice<(Base, Base)>; 3] {
    [
        Choice {
            value: (Base::DECIMAL, Base::BINARY),
            label: pick("Convertir de Decimal a Binario", "Convert from Decimal to Binary"),
            words: &["binario", "decimal a binario", "decimal to binary", "binary"],
        },
        Choice {
            value: (Base::DECIMAL, Base::OCTAL),
            label: pick("Convertir de Decimal a Octal", "Convert from Decimal to Octal"),
            words: &["octal", "decimal a octal", "decimal to octal"],
        },
        Choice {
            value: (Base::BINARY, Base::DECIMAL),
            label: pick("Convertir de Binario a Decimal", "Convert from Binary to Decimal"),
            words: &["decimal", "binario a decimal", "binary to decimal"],
        },
    ]
}

pub fn bases_unused() -> &'static str {
    pick(
        "nota: el menú elige las bases; --from y --to no se usan",
        "note: the menu chooses the bases; --from and --to are not used",
    )
}

pub fn name(base: Base) -> String {
    match base {
        Base::BINARY => pick("binario", "binary").into(),
        Base::OCTAL => "octal".into(),
        Base::DECIMAL => "decimal".into(),
        Base::HEXADECIMAL => "hexadecimal".into(),
        other => format!("base {other}"),
    }
}

pub fn ask_number(from: Base) -> String {
    match lang() {
        Es => format!("Escriba un número {}", name(from)),
        En => format!("Type a {} number", name(from)),
    }
}

pub fn result(typed: &str, to: Base, digits: &str) -> String {
    match lang() {
        Es => format!("{typed} en {} es {digits}", name(to)),
        En => format!("{typed} in {} is {digits}", name(to)),
    }
}

pub fn note(note: Note) -> String {
    match (lang(), note) {
        (Es, Note::EndingIsNoBase(base)) => {
            format!("el {base} final se leyó como parte del número, no como su base")
        }
        (En, Note::EndingIsNoBase(base)) => {
            format!("the final {base} was read as part of the number, not as its base")
        }
        (Es, _) => "los grupos de tres cifras se leyeron como un solo número".into(),
        (En, _) => "the groups of three digits were read as one number".into(),
    }
}
