//! A second `grade` gives what a fresh folder would.

use std::fs;

use tempfile::TempDir;

use crate::reviewer::{RIGHT, UNCLEAR, WRONG, class, grade, write_exercise};
use crate::support::{aula, run, run_in, students, write};

fn verdicts(folder: &TempDir) -> Vec<String> {
    grade(folder);
    assert_eq!(run_in(folder, "grade tp.toml class --out fresh").code, 0);
    let [second, fresh] = ["o", "fresh"].map(|out| students(&folder.path().join(out)));
    fs::remove_dir_all(folder.path().join("fresh")).unwrap();
    assert_eq!(second, fresh);
    second.iter().map(|own| own["exercises"][0]["verdict"].as_str().unwrap().into()).collect()
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn after_a_new_spelling_or_a_mended_model() {
    let folder = class(&[("Ana_1", RIGHT), ("Bea_2", UNCLEAR), ("Eva_3", WRONG)]);
    write_exercise(folder.path(), "Par", true);
    assert_eq!(verdicts(&folder), ["pass", "pass", "fail"]);
    write(folder.path(), "par.py", WRONG);
    assert_eq!(verdicts(&folder), ["fail", "fail", "pass"]);
}

#[cfg(unix)]
#[test]
#[cfg_attr(not(all(has_python, has_gcc)), ignore = "needs Python and gcc")]
fn after_another_compiler_at_the_same_path() {
    use std::os::unix::fs::PermissionsExt;

    let (folder, tools) = (crate::reviewer::course(), tempfile::tempdir().unwrap());
    let text = "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); puts(n % 2 == ODD ? \"impar\" : \"par\"); }";
    write(folder.path(), "class/Ana/ej1.c", text);
    for (flags, verdict) in [("-DODD=0", "fail"), ("-DODD=1 -DNEWER", "pass")] {
        let compiler =
            write(tools.path(), "bin/cc", format!("#!/bin/sh\nexec gcc {flags} \"$@\"\n"));
        fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
        run(aula(crate::reviewer::GRADE).current_dir(&folder).env("AULA_CC", compiler));
        assert_eq!(students(&folder.path().join("o"))[0]["exercises"][0]["verdict"], verdict);
    }
}
