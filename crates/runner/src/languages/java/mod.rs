//! Java, started through `shims/Launch.java`.

mod blame;
mod caller;
mod source;

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use aula_judge::own::function::{Call, Signature};

use super::toolchain::{Built, Launcher, Toolchain};
use crate::code::{Code, names};
use crate::compiler;
use crate::environment::{Chance, safe_path, words, write};
use crate::{Language, Obstacle, Project, Source};
use source::{Class, classes, code, is_outermost};

/// These halve the time that the virtual machine takes to start.
const QUICK: [&str; 5] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto", "-Xmx256m"];

const WINDOWS: [&str; 2] = ["JFrame", "Stage"];

/// An editor imports from these by mistake, and only some JDKs have them.
const STRAY_PACKAGES: [&str; 8] =
    ["javafx.", "jdk.", "sun.", "com.sun.", "com.oracle.", "org.omg.", "javax.xml.", "javax.jws."];

const ONE_BYTE_ENCODINGS: [&str; 4] = ["8859", "1252", "latin1", "latin-1"];

/// These draw from the system, where no seed of ours reaches.
const UNSEEDED: [&str; 6] =
    ["SecureRandom", "RandomGenerator", "SplittableRandom", "shuffle", "Calendar", "UUID"];

/// What these leave behind, on the disk or in the virtual machine, would reach the next run.
const LASTING: [&str; 9] = [
    "File",
    "Files",
    "FileWriter",
    "FileReader",
    "PrintWriter",
    "FileOutputStream",
    "console",
    "IO",
    "Runtime",
];

/// Each call that our launcher answers, and the name that it has there.
const SUPPLIED: [(&str, &str); 11] = [
    ("Math.random", "random"),
    ("ThreadLocalRandom.current", "generator"),
    ("new Random", "generator"),
    ("new java.util.Random", "generator"),
    ("Thread.sleep", "sleep"),
    ("TimeUnit.MILLISECONDS.sleep", "sleep"),
    ("TimeUnit.SECONDS.sleep", "sleepSeconds"),
    ("System.currentTimeMillis", "milliseconds"),
    ("System.nanoTime", "nanoseconds"),
    ("System.exit", "exit"),
    ("System.console().readLine", "readLine"),
];

pub(super) struct Java;

struct Classes {
    command: Vec<OsString>,
    can_be_seeded: bool,
    launcher: Launcher,
    /// Whether its source asks for a byte for each letter.
    is_one_byte: bool,
}

impl Toolchain for Java {
    fn starts_a_program(&self, source: &Source) -> bool {
        let code = code(source);
        code.calls("main").any(|(name, _)| code.before(&name).trim_end().ends_with("void"))
    }

    fn uses(&self, sources: &[Source], other: &Source) -> bool {
        let codes: Vec<Code> = sources.iter().map(code).collect();
        let is_needed = |class: &Class| {
            let is_declared = codes.iter().flat_map(classes).any(|own| own.name == class.name);
            !is_declared && codes.iter().any(|code| code.has(&class.name))
        };
        other.language() == Some(Language::Java) && classes(&code(other)).iter().any(is_needed)
    }

    fn signatures(&self, sources: &[Source]) -> Vec<Signature> {
        caller::signatures(sources)
    }

    fn with_calls(&self, sources: &[Source], calls: &[Call]) -> Vec<Source> {
        caller::with_calls(sources, calls)
    }

    fn build(&self, project: &Project, folder: &Path) -> Result<Box<dyn Built>, Obstacle> {
        let codes: Vec<Code> = project.sources.iter().map(code).collect();
        let mentions = |name: &&str| codes.iter().any(|code| code.has(name));
        // An import that an editor left behind opens nothing.
        let opens = |name: &&str| {
            codes.iter().any(|code| {
                code.words(name).any(|place| !code.after(&place).starts_with(';'))
                    && (*name == "JFrame" || code.has("javafx"))
            })
        };
        if let Some(library) = WINDOWS.into_iter().find(opens) {
            return Err(Obstacle::OpensWindow(library.into()));
        }

        let javac = Language::Java.tool()?;
        write(folder, "aula/Launch.java", include_str!("../../../shims/Launch.java"))?;
        let class = main_class(project.main());
        let mut command = words(
            &javac,
            "-encoding UTF-8 -nowarn -proc:none -J-Duser.language=en -d classes aula/Launch.java",
        );
        if mentions(&"JOptionPane") {
            command.push(
                write(folder, "aula/Dialog.java", include_str!("../../../shims/Dialog.java"))?
                    .into(),
            );
        }
        command.extend(QUICK.map(|flag| format!("-J{flag}").into()));
        command.extend(
            project
                .sources
                .iter()
                .map(|source| format!("src/{}", safe_path(&place_of(source))).into()),
        );
        let compile = |change: fn(&Source) -> String| -> Result<Option<String>, Obstacle> {
            fs::create_dir_all(folder.join("classes"))?;
            for source in &project.sources {
                write(&folder.join("src"), &place_of(source), change(source))?;
            }
            let output = compiler::run(&command, folder)?;
            let is_built =
                folder.join(format!("classes/{}.class", class.replace('.', "/"))).exists();
            Ok((!is_built || output.contains(": error: ")).then_some(output))
        };
        // The student may have a `Random` of their own, and errors should speak of their own code.
        let is_adapted = compile(adapted)?.is_none();
        if !is_adapted {
            if let Some(output) = compile(|source| source.text.clone())? {
                return Err(blame::obstacle(&output, project));
            }
        }
        let as_built =
            |source: &Source| if is_adapted { adapted(source) } else { source.text.clone() };
        let built: Vec<Code> = project
            .sources
            .iter()
            .map(|source| Code::new(&as_built(source), Language::Java))
            .collect();
        let mentions = |name: &&str| built.iter().any(|code| code.has(name));
        if !cfg!(target_os = "linux") && mentions(&"System.console") {
            return Err(Obstacle::MissingLibrary("System.console()".into()));
        }
        fs::create_dir(folder.join("launcher"))?;
        fs::rename(folder.join("classes/aula"), folder.join("launcher/aula"))?;

        let java = javac.with_file_name(format!("java{}", std::env::consts::EXE_SUFFIX));
        let mut command = words(
            java,
            "-Dfile.encoding=UTF-8 -Dstdin.encoding=UTF-8 -Djava.awt.headless=true -Djdk.console=java.base",
        );
        command.extend(QUICK.map(Into::into));
        let [launcher, classes] = ["launcher", "classes"].map(|name| folder.join(name).into());
        command.extend(["-cp".into(), launcher, "aula.Launch".into(), classes, class.into()]);
        let is_lasting = !is_adapted || LASTING.iter().any(mentions);
        Ok(Box::new(Classes {
            command,
            is_one_byte: project.sources.iter().flat_map(|source| source.text.lines()).any(
                |line| {
                    line.contains("System.in")
                        && ONE_BYTE_ENCODINGS.iter().any(|name| line.to_lowercase().contains(name))
                },
            ),
            can_be_seeded: is_adapted && !UNSEEDED.iter().any(mentions),
            launcher: if is_lasting { Launcher::ForOneRun } else { Launcher::ForAllRuns },
        }))
    }

    fn sample(&self) -> Source {
        let text = "class Doble { public static void main(String[] a) { \
            System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }";
        Source { name: "Doble.java".into(), text: text.into() }
    }
}

impl Built for Classes {
    fn command(&self, _: &Chance) -> Vec<OsString> {
        self.command.clone()
    }

    fn can_be_seeded(&self) -> bool {
        self.can_be_seeded
    }

    fn encode(&self, line: &str) -> Vec<u8> {
        if self.is_one_byte { super::toolchain::latin_1(line) } else { line.into() }
    }

    fn launcher(&self) -> Launcher {
        self.launcher
    }
}

/// Where javac wants a source, whatever a download has renamed it to.
fn place_of(source: &Source) -> String {
    let code = code(source);
    let public = classes(&code).into_iter().find(|class| class.is_public).map(|class| class.name);
    let package =
        code.name_after("package").map_or(String::new(), |name| name.replace('.', "/") + "/");
    format!("{package}{}.java", public.unwrap_or_else(|| class_of_file(source)))
}

/// Since Java 25 a source may have no class, and takes its file's name for one.
fn class_of_file(source: &Source) -> String {
    let name: String = names(source.stem()).collect();
    if name.is_empty() || !name.is_ascii() { "Main".into() } else { name }
}

fn main_class(source: &Source) -> String {
    let code = code(source);
    let main = code
        .calls("main")
        .map(|(name, _)| name)
        .find(|name| code.before(name).trim_end().ends_with("void"));
    let around = |class: &Class| {
        main.as_ref()
            .is_none_or(|main| class.start < main.start && !is_outermost(code.before(main)))
    };
    let class =
        classes(&code).into_iter().rfind(around).map_or(class_of_file(source), |class| class.name);
    code.name_after("package").map_or(class.clone(), |package| format!("{package}.{class}"))
}

fn adapted(source: &Source) -> String {
    let mut code = code(source);
    // An editor adds imports by itself, of classes that only its own Java may have.
    let unused = code.words("import").filter_map(|keyword| {
        let end = keyword.start + code.bare()[keyword.start..].find(';')?;
        let name = code.bare()[keyword.end..end].rsplit('.').next()?.trim();
        let is_class = name.starts_with(char::is_uppercase);
        let path = code.bare()[keyword.end..end].trim().trim_start_matches("static").trim();
        let is_stray = STRAY_PACKAGES.iter().any(|package| path.starts_with(package));
        (is_stray || is_class && code.words(name).count() == 1).then_some(keyword.start..end + 1)
    });
    code.replace(unused.collect(), "");
    code.rename("javax.swing.JOptionPane", "aula.Dialog");
    code.rename("JOptionPane", "aula.Dialog");
    for (call, ours) in SUPPLIED {
        let places =
            code.calls(call).map(|(name, _)| name).filter(|name| !code.before(name).ends_with('.'));
        code.replace(places.collect(), &format!("aula.Launch.{ours}"));
    }
    for (call, argument) in
        [("now", "aula.Launch.clock()"), ("new Date", "aula.Launch.milliseconds()")]
    {
        let is_of_java = |before: &str| {
            call != "now"
                || ["Time.", "Date.", "Instant."].iter().any(|class| before.ends_with(class))
        };
        let calls = code
            .calls(call)
            .filter(|(name, inside)| inside.is_empty() && is_of_java(code.before(name)));
        code.replace(calls.map(|(_, inside)| inside).collect(), argument);
    }
    code.text
}
