//! Java, started through `shims/Launch.java`.

use std::fs;
use std::path::Path;

use super::{Built, compile, words, write};
use crate::project::{Project, Source};
use crate::rewrite::Code;
use crate::{Language, Obstacle, Tool};

/// These halve the time that the virtual machine takes to start.
const QUICK: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx256m"];

pub(super) fn build(project: &Project, folder: &Path) -> Result<Built, Obstacle> {
    let javac = Tool::Java.find()?;
    let sources = || {
        project
            .others
            .iter()
            .chain([&project.main])
            .filter(|it| it.language == Some(Language::Java))
    };
    if !cfg!(target_os = "linux") && sources().any(|it| it.text.contains("System.console")) {
        return Err(Obstacle::MissingLibrary("System.console()".into()));
    }
    write(folder, "src/aula/Launch.java", include_str!("../../shims/Launch.java"))?;

    let class = main_class(&project.main);
    let product = folder.join("classes").join(class.replace('.', "/") + ".class");
    let mut command = words(
        &javac,
        "-encoding UTF-8 -nowarn -proc:none -J-Duser.language=en -d classes -sourcepath src src/aula/Launch.java",
    );
    command.extend(QUICK.map(|flag| format!("-J{flag}").into()));
    // Classes that are not public may be in a file of any name, where javac would not look.
    let units = sources().filter(|it| it.name == project.main.name || !it.has_main());
    command.extend(units.map(|it| format!("src/{}", place_of(it)).into()));
    let attempt = |adapts: bool| {
        fs::create_dir_all(folder.join("classes"))?;
        for source in sources() {
            let text = if adapts { adapted(&source.text) } else { source.text.clone() };
            write(&folder.join("src"), &place_of(source), text)?;
        }
        compile(&command, folder, &product)
    };
    // The student may have a `Random` of their own, and errors should speak of their own code.
    let can_be_seeded = attempt(true).map(|()| true).or_else(|_| attempt(false).map(|()| false))?;
    let other_sources = ["SecureRandom", "RandomGenerator", "SplittableRandom", "shuffle"];
    let can_be_seeded = can_be_seeded
        && !sources().any(|source| other_sources.iter().any(|it| source.text.contains(it)));

    let mut command = words(
        javac.with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX)),
        "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Djava.awt.headless=true -Djdk.console=java.base",
    );
    command.extend(QUICK.map(Into::into));
    command.extend([
        "-cp".into(),
        folder.join("classes").into(),
        "aula.Launch".into(),
        class.into(),
    ]);
    Ok(Built { command, can_be_seeded })
}

/// Where javac wants a source, whatever a download has renamed it to.
fn place_of(source: &Source) -> String {
    let code = Code::new(&source.text);
    let class = classes(&code).into_iter().find(|(is_public, _, _)| *is_public).map(|it| it.1);
    let package =
        code.name_after("package").map_or(String::new(), |name| name.replace('.', "/") + "/");
    format!("{package}{}.java", class.unwrap_or_else(|| source.stem().to_string()))
}

fn main_class(source: &Source) -> String {
    let code = Code::new(&source.text);
    let main = code.calls("main").next().map_or(usize::MAX, |(name, _)| name.start);
    let class = classes(&code)
        .into_iter()
        .rfind(|it| it.2 < main)
        .map_or(source.stem().to_string(), |it| it.1);
    code.name_after("package").map_or(class.clone(), |package| format!("{package}.{class}"))
}

/// Each outermost class: whether it is public, its name, and where it starts.
fn classes(code: &Code) -> Vec<(bool, String, usize)> {
    let mut places: Vec<_> = ["class", "enum", "interface", "record"]
        .into_iter()
        .flat_map(|it| code.words(it))
        .collect();
    places
        .retain(|it| code.before(it).matches('{').count() == code.before(it).matches('}').count());
    places.sort_by_key(|it| it.start);
    let class = |place| {
        let modifiers = code.before(place).rsplit([';', '}']).next().unwrap_or_default();
        let name = code
            .after(place)
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap_or_default();
        (modifiers.contains("public"), name.to_string(), place.start)
    };
    places.iter().map(class).collect()
}

fn adapted(text: &str) -> String {
    let mut code = Code::new(text);
    for (name, with) in [
        ("Math.random", "aula.Launch.random"),
        ("ThreadLocalRandom.current", "aula.Launch.generator"),
        ("Thread.sleep", "aula.Launch.sleep"),
        ("TimeUnit.SECONDS.sleep", "aula.Launch.sleep"),
        ("TimeUnit.MILLISECONDS.sleep", "aula.Launch.sleep"),
    ] {
        let places =
            code.calls(name).map(|it| it.0).filter(|it| !code.before(it).ends_with('.')).collect();
        code.replace(places, with);
    }
    for name in ["new Random", "new java.util.Random"] {
        // A seed written as a number is the student's own doing.
        let calls = code.calls(name).filter(|(_, seed)| !code.is_literal(seed));
        let places = calls.map(|(name, seed)| name.start..seed.end + 1).collect();
        code.replace(places, "aula.Launch.generator()");
    }
    code.text
}
