//! A failure to build, or a crash, costs marks only where it would be one on the student's machine.

use crate::support::{example_text, folder_of_examples, run_in, students, write};

/// Marks the example `voto` with each change to its solution: the verdict, the old text, the new.
fn expect(ending: &str, solution: &str, changes: &[(&str, &str, &str)]) {
    let folder = folder_of_examples();
    for (at, (_, old, new)) in changes.iter().enumerate() {
        assert!(solution.contains(old), "{old}");
        write(folder.path(), &format!("class/{at}/Voto.{ending}"), solution.replacen(old, new, 1));
        write(folder.path(), &format!("class/{at}/Datos/Reglas.txt"), "18");
    }
    assert_eq!(run_in(&folder, "grade voto.toml class --out o").code, 0);
    let students = students(&folder.path().join("o"));
    assert_eq!(students.len(), changes.len());
    for student in students {
        let (verdict, _, new) =
            changes[student["name"].as_str().unwrap().parse::<usize>().unwrap()];
        assert_eq!(student["verdict"], verdict, "{new}\n{student:#}");
    }
}

#[test]
#[cfg_attr(not(all(has_python, has_gcc)), ignore = "needs Python and gcc")]
fn in_c() {
    let changes = [
        (
            "pass",
            "int main(void)\n{",
            "#include <Conio.h>\n#include <stdlib.h>\nvoid clrscr() { system(\"cls\"); }\nvoid main()\n{ clrscr();",
        ),
        (
            "pass",
            "int main",
            "#include <string.h>\n#include <stdlib.h>\nint index, random;\nint main",
        ),
        ("pass", "int edad;", "long edad; __int64 otro;"),
        (
            "pass",
            "int main(void)\n{",
            "#include <wchar.h>\nint main(void)\n{ wprintf(L\"Hola\\n\");",
        ),
        ("unsure", "scanf", "cscanf"),
        ("unsure", "int main", "#include <graphics.h>\nint main"),
        ("fail", "int edad;", "int edad"),
        ("fail", "edad < 18", "eda < 18"),
        ("fail", "&edad", "edad"),
    ];
    expect("c", &example_text("voto.c"), &changes);
}

#[test]
#[cfg_attr(not(has_python), ignore = "needs Python")]
fn in_python() {
    let changes = [
        (
            "pass",
            "edad =",
            "import msvcrt, winsound, os, time\nwinsound.Beep(400, 9)\ntime.sleep(60)\nos.environ['USERNAME']\nedad =",
        ),
        ("pass", "18", "int(open('datos\\\\reglas.txt').read())"),
        ("pass", "input(\"Edad: \")", "__import__('sys').stdin.readline()"),
        ("pass", "edad =", "from turtle import color\nedad ="),
        ("unsure", "edad =", "from turtle import color\ncolor('red')\nedad ="),
        ("unsure", "edad =", "import una_biblioteca_ajena\nedad ="),
        ("unsure", "18", "int(open('C:/Users/ana/edad.txt').read())"),
        ("fail", "18:", "18"),
        ("fail", "if edad", "if Edad"),
        ("fail", "18", "[18][1]"),
    ];
    expect("py", &example_text("voto.py"), &changes);
}

#[test]
#[cfg_attr(not(all(has_python, has_java)), ignore = "needs Python and Java")]
fn in_java() {
    let solution = "import java.util.Scanner;\npublic class Voto { public static void main(String[] a) {\n\
        int edad = new Scanner(System.in).nextInt();\nSystem.out.println(edad < 18 ? \"Es menor\" : \"Puede votar\"); } }";
    let changes = [
        ("pass", "public static void main(String[] a)", "void main()"),
        ("pass", "import", "import org.ajena.Util;\nimport"),
        (
            "pass",
            "new Scanner(System.in).nextInt()",
            "Integer.parseInt(System.console().readLine(\"¿%s? \", \"Edad\"))",
        ),
        (
            "pass",
            "int edad = new Scanner(System.in).nextInt()",
            "java.io.Console c = System.console(); int edad = Integer.parseInt(c.readLine())",
        ),
        ("unsure", "import", "import org.ajena.*;\nimport"),
        ("fail", "edad < 18", "edad / 0 < 18"),
    ];
    expect("java", solution, &changes);
}

#[test]
#[cfg_attr(not(all(has_python, has_pseint)), ignore = "needs Python and PSeInt")]
fn in_pseint() {
    let changes = [
        ("pass", "edad > 17", "edad↑1 ≥ 18 ∧ edad ≠ 0 ∧ ¬Falso"),
        ("pass", "Leer edad;", "Dimension v[1]; Leer v[0]; edad ← v[0];"),
        ("pass", "Leer edad;", "Leer y; edad <- y;"),
        ("fail", "FinSi", ""),
        ("fail", "edad > 17", "edad / 0 > 17"),
    ];
    expect("psc", &example_text("voto.psc"), &changes);
}

#[test]
#[cfg_attr(not(all(has_python, has_gcc)), ignore = "needs Python and gcc")]
fn the_compilers_warning_is_the_hint_for_a_wrong_value() {
    let folder = folder_of_examples();
    write(folder.path(), "entero.c", example_text("circulo.c").replace("%.2f cm2", "%d cm2"));
    let run = run_in(&folder, "check circulo.toml entero.c");
    assert!(run.code != 0 && run.stdout.contains("el compilador avisa"), "{run:?}");
}
