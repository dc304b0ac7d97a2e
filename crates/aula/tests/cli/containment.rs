//! A program that runs away is ended and reported, and leaves nothing. Each of these programs
//! also ends by itself, in case that fails.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::support::{aula, run, write};

/// Whether a process was started from this folder, or a file is in it.
fn is_in_use(folder: &Path) -> (bool, bool) {
    let mut processes = fs::read_dir("/proc").unwrap().flatten();
    let is_ours = |entry: fs::DirEntry| {
        let words = fs::read(entry.path().join("cmdline")).unwrap_or_default();
        String::from_utf8_lossy(&words).contains(folder.to_str().unwrap())
    };
    (processes.any(is_ours), fs::read_dir(folder).unwrap().next().is_some())
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn runaways_are_ended_and_named() {
    for (text, cause) in [
        ("for _ in range(10**10): pass", "neither"),
        ("threading.Event().wait(60)", "neither"),
        ("for _ in range(10**6): print('I' * 50)", "without end"),
        (
            "for _ in range(40):\n if not os.fork(): os.setsid(); break\nthreading.Event().wait(60)",
            "processes",
        ),
        ("all = [bytes(1 << 28) for _ in range(8)]", "MemoryError"),
        ("open('big', 'wb').truncate(1 << 27)", "too large"),
    ] {
        let [home, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let program =
            write(home.path(), "a.py", format!("import os, threading\ninput('n: ')\n{text}"));
        let mut command = aula("check roman --timeout 1 --lang en");
        let run = run(command.arg(program).env("TMPDIR", temporary.path()));
        assert!(run.code == 1 && run.stdout.contains(cause), "{text}: {}", run.stdout);
        assert_eq!(is_in_use(temporary.path()), (false, false), "{text}");
    }
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn ctrl_c_leaves_nothing() {
    let [home, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let program =
        write(home.path(), "a.py", "import os, threading\nos.fork()\nthreading.Event().wait(60)");
    let mut command = aula("check roman --timeout 60");
    let child = command.arg(program).env("TMPDIR", temporary.path()).stdout(Stdio::piped());
    let child = child.spawn().unwrap();
    let has_started = (0..3000).any(|_| {
        sleep(Duration::from_millis(10));
        is_in_use(temporary.path()).0
    });
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(has_started && !output.status.success() && output.stdout.is_empty());
    assert_eq!(is_in_use(temporary.path()), (false, false));
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn a_program_sees_none_of_our_variables_and_changes_no_original() {
    let home = tempfile::tempdir().unwrap();
    let text = "import os\nprint(os.environ.get('TOKEN', 'unset'), open('data.txt').read())\n\
        open('data.txt', 'w').write('changed')";
    let (program, data) =
        (write(home.path(), "a.py", text), write(home.path(), "data.txt", "kept"));
    let run = run(aula("check roman").arg(program).env("TOKEN", "secret").current_dir(home.path()));
    assert!(run.stdout.contains("unset kept"), "{run:?}");
    assert_eq!(fs::read_to_string(data).unwrap(), "kept");
}

/// On a kernel that has no Landlock, `grade` must warn instead.
#[test]
#[cfg_attr(not(all(has_python, has_gcc)), ignore = "needs Python and gcc")]
fn a_program_and_its_compiler_reach_nothing_of_the_instructors() {
    let folder = crate::reviewer::course();
    let secret = write(folder.path(), "secret.h", "int main() { return secreto; }");
    let listener = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    let (model, port) = (folder.path().join("par.py"), listener.local_addr().unwrap().port());
    let programs = [
        ("py", format!("exec(open({model:?}).read())")),
        ("py", format!("import os\ninput('n: ')\nos.chmod({secret:?}, 0o777)")),
        ("py", format!("import os\ninput('n: ')\nos.utime({secret:?}, (0, 0))")),
        (
            "py",
            format!(
                "from socket import *\ninput('n: ')\nsocket(AF_INET, SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))"
            ),
        ),
        ("c", format!("#include {secret:?}")),
    ];
    for (at, (ending, text)) in programs.iter().enumerate() {
        write(folder.path(), &format!("class/Alumno {at}/a.{ending}"), text);
    }
    let before = secret.metadata().unwrap();
    let run = run(aula("grade par.toml class --out o").current_dir(&folder));
    if aula_runner::containment() == aula_runner::Containment::None {
        return assert!(run.stderr.contains("puede leer y cambiar sus archivos"), "{run:?}");
    }
    let found = crate::support::students(&folder.path().join("o"));
    assert!(
        found.iter().all(|own| own["verdict"] == "unsure" && !own.to_string().contains("secreto")),
        "{found:?}"
    );
    let after = secret.metadata().unwrap();
    assert_eq!(
        (before.permissions(), before.modified().unwrap()),
        (after.permissions(), after.modified().unwrap())
    );
    listener.set_nonblocking(true).unwrap();
    assert!(listener.recv(&mut [0]).is_err());
}

/// One launcher starts all the runs of a program in C, on one terminal.
#[test]
#[cfg_attr(not(all(has_python, has_gcc)), ignore = "needs Python and gcc")]
fn a_run_leaves_nothing_to_the_next() {
    let folder = crate::reviewer::course();
    let exercise = "title = 'Par'\ntask = '¿Par?'\nmodel = 'par.py'\n\
        [[reads]]\nname = 'número'\nwhole = [1, 40]\n\
        [[shows]]\nname = 'respuesta'\none_of = ['par', 'impar']";
    let program = r#"
        #include <fcntl.h>
        #include <stdio.h>
        #include <termios.h>
        #include <unistd.h>
        int main() {
            struct termios settings;
            char key;
            tcgetattr(0, &settings);
            if (!(settings.c_lflag & ECHO) || !access("huella", F_OK) || !access("../huella", F_OK)) return 1;
            puts("Número:");
            int last = 0;
            while (read(0, &key, 1) == 1 && key != '\n') last = key;
            puts(last % 2 ? "impar" : "par");

            settings.c_lflag &= ~ECHO;
            tcsetattr(0, TCSANOW, &settings);
            fcntl(0, F_SETFL, O_NONBLOCK);
            creat("huella", 0600), creat("../huella", 0600);
            if (!fork()) setsid(), alarm(60), pause();
        }"#;
    write(folder.path(), "par.toml", exercise);
    write(folder.path(), "a.c", program);
    let temporary = tempfile::tempdir().unwrap();
    let run = run(aula("check par.toml a.c").current_dir(&folder).env("TMPDIR", temporary.path()));
    assert_eq!(run.code, 0, "{run:?}");
    assert_eq!(is_in_use(temporary.path()), (false, false));
}
