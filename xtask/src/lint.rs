//! Lints for the sources that are not Rust.

use std::process::Command;

use aula_testkit::root;

use crate::{Result, files_in, run, target_folder};

pub(crate) fn other_languages() -> Result {
    let mut sources = files_in(&root().join("crates"))?;
    sources.extend(files_in(&root().join("xtask"))?);
    // Students' programs in the tests are wrong on purpose.
    sources.retain(|path| !path.iter().any(|folder| folder == "tests"));
    let ending_in = |ending: &'static str| {
        sources.iter().filter(move |path| path.extension().is_some_and(|found| found == ending))
    };
    let scratch = target_folder()?;
    let tool = |name: &str, args: &str| {
        let mut command = Command::new(name);
        command.args(args.split(' ')).current_dir(&scratch);
        command
    };

    for source in ending_in("c") {
        run(tool("gcc", "-std=c99 -pedantic -Wall -Wextra -Werror -O2 -c -o lint.o").arg(source))?;
    }
    run(tool("javac", "-Xlint:all -Werror -d lint").args(ending_in("java")))?;
    let rules = root().join("xtask/eslint.config.mjs");
    run(Command::new("eslint")
        .current_dir(root())
        .args(["--max-warnings", "0", "--config"])
        .arg(rules)
        .args(ending_in("js")))?;
    run(tool("tsc", "--noEmit --allowJs --checkJs --strict --target es2022").args(ending_in("js")))?;
    run(tool("ruff", "check --no-cache --quiet").args(ending_in("py")))?;
    run(tool("ruff", "format --no-cache --quiet --diff").args(ending_in("py")))?;
    run(tool("mypy", "--strict --ignore-missing-imports").args(ending_in("py")))
}
