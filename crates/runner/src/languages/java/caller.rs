//! Finds a student's methods, and writes a main class that calls them through `shims/Call.java`.

use aula_judge::own::function::{Call, Signature};

use super::source::{classes, code};
use crate::Source;
use crate::code::names;
use crate::languages::typed;

pub(super) fn signatures(sources: &[Source]) -> Vec<Signature> {
    let of_source = |source: &Source| {
        let code = code(source);
        let package = code.name_after("package").map_or(String::new(), |name| format!("{name}."));
        let method = |own: typed::Defined| {
            let class =
                classes(&code).into_iter().rfind(|class| class.start < own.body.start)?.name;
            (class != own.signature.name)
                .then(|| Signature { owner: format!("{package}{class}"), ..own.signature })
        };
        typed::functions(&code, 1).into_iter().filter_map(method).collect::<Vec<_>>()
    };
    sources.iter().flat_map(of_source).collect()
}

pub(super) fn with_calls(sources: &[Source], calls: &[Call]) -> Vec<Source> {
    let (mut code, mut sources) = (code(&sources[0]), sources.to_vec());
    code.replace(code.calls("main").map(|(name, _)| name).collect(), "aula_main");
    let made = |(nth, call): (usize, &Call)| {
        let Signature { name, owner, parameters, .. } = &call.signature;
        let types: Vec<&str> =
            parameters.iter().filter_map(|own| names(&own.declared).next()).collect();
        let depths: String = call.arguments.iter().map(|(_, depth)| format!(", {depth}")).collect();
        format!(
            "if (call == {nth}) aula.Call.make(Class.forName(\"{owner}\"), \"{name}\", \"{}\"{depths});\n",
            types.join(" ")
        )
    };
    sources[0].text = format!(
        "{}\nclass AulaMain {{ public static void main(String[] none) throws Throwable {{\nwhile (true) {{ int call = java.lang.Integer.parseInt(aula.Call.line());\n{}}} }} }}\n",
        code.text,
        calls.iter().enumerate().map(made).collect::<String>()
    );
    sources.push(Source {
        name: "aula_call.java".into(),
        text: include_str!("../../../shims/Call.java").into(),
    });
    sources
}
