//! Fake programs for the exercises that leave nothing to chance.

use aula_core::cafetera;
use aula_core::nextdate::{is_valid_date, next_day};
use aula_core::roman::to_roman;
use aula_core::steps::Steps;

use crate::fake::{Screen, Step};

pub(crate) fn roman(io: &mut Screen) -> Step {
    let mut numeral = String::new();
    loop {
        let max = if io.has("no range") { i64::MAX } else { 4999 };
        let max = if io.has("refuses 1000") { 999 } else { max };
        let mut number = io.ask_within("Número (1-4999):|Number?|Dame un entero|>", 1, max)?;
        while io.has("refuses 1000, and takes only numbers") && number == 1000 {
            number = io.ask::<i64>("Número (1-4999):|Number?|Dame un entero|>")?;
        }
        if !io.has("not reset") {
            numeral.clear();
        }
        let kept = if io.has("loses thousands") || number > 4999 { number % 1000 } else { number };
        let kept = if io.slips_on(number) { kept % 4999 + 1 } else { kept };
        to_roman(kept as u32, &mut numeral, &mut Steps::new(false)).ok();
        match number {
            900 if io.has("crashes") => return io.crash(),
            _ if io.has("gives up") => io.say("No supe hacerlo"),
            n => io.say(format!(
                "{n} en romano es {numeral}|Numeral: {numeral}|=> {numeral} <=|{numeral}"
            )),
        }
        let again: String = io.ask("¿Otra? (s/n)|Again? [y/n]|¿Repetimos? S/N|s/n")?;
        if again == "n" && !io.has("never ends") || io.has("only once") {
            return if io.has("asks for an opinion") {
                io.ask::<u8>("Puntúa el programa:").map(drop)
            } else {
                Ok(())
            };
        }
    }
}

pub(crate) fn baseconv(io: &mut Screen) -> Step {
    loop {
        io.say("1. Decimal a binario\n2. Decimal a octal\n3. Binario a decimal\n4. Salir|1) To binary 2) To octal 3) To decimal 4) Exit");
        let option = io.ask_within("Opción:|Choice:", 1, 4)?;
        if option == 4 && !io.has("never ends") {
            return Ok(());
        } else if option == 4 || io.has("asks nothing") {
            continue;
        }
        let typed: String = io.ask("Número:|Value:|Escriba la cifra|#")?;
        let Ok(number) = i64::from_str_radix(&typed, if option == 3 { 2 } else { 10 }) else {
            io.say("Dígito no válido|Bad digit");
            continue;
        };
        let size = if io.has("32 bits") { (number as u32).into() } else { number.unsigned_abs() };
        let size = size + u64::from(io.slips_on(format!("{option} {typed}")));
        let digits = match option {
            1 if number == 0 && io.has("empty zero") => String::new(),
            1 => format!("{size:b}"),
            2 if io.has("reversed") => format!("{size:o}").chars().rev().collect(),
            2 => format!("{size:o}"),
            _ => (size + u64::from(io.has("one more"))).to_string(),
        };
        let sign = if number < 0 && !io.has("32 bits") { "-" } else { "" };
        io.say(format!("{typed} equivale a {sign}{digits}|Result: {sign}{digits}|Da {sign}{digits}, desde {typed}|{sign}{digits}"));
    }
}

pub(crate) fn calc(io: &mut Screen) -> Step {
    let number =
        |io: &mut Screen| io.ask_within("Número:|Number:|Operando|n", -999, 999).map(|n| n as f64);
    let (mut sum, mut term) = (0.0, number(io)?);
    let first = term;
    loop {
        let operator: char = io.ask("Operador:|Operator (+ - * / =):|Signo|op")?;
        if operator == '=' {
            let result = sum + term + 3.0 * f64::from(io.slips_on(format!("{first} {sum} {term}")));
            io.say(format!(
                "El resultado es {result}|Result: {result:.2}|*** {result:.4} ***|{result}"
            ));
            return Ok(());
        }
        let right = number(io)?;
        if io.has("left to right") {
            (sum, term) = (0.0, sum + term);
        } else if io.has("forgets") {
            (sum, term) = (0.0, first);
        }
        match operator {
            '+' => (sum, term) = (sum + term, right),
            '-' => (sum, term) = (sum + term, -right),
            '*' => term *= right,
            _ if right == 0.0 && !io.has("divides by zero") => {
                io.say("No se puede dividir entre cero|Cannot divide by zero");
                return Ok(());
            }
            _ if io.has("whole division") => term = (term / right).trunc(),
            _ => term /= right,
        }
    }
}

pub(crate) fn pin(io: &mut Screen) -> Step {
    if io.has("sets the pin first") {
        io.ask::<String>("Defina su clave:")?;
    }
    let attempts = 3 + i32::from(io.has("four attempts")) - i32::from(io.has("two attempts"));
    for attempt in 1..=attempts {
        let entry: String = io.ask("Clave:|PIN:|Teclee su número secreto|>")?;
        let is_right = entry == "12345"
            || io.has("prefix") && entry.starts_with("1234")
            || io.has("as a number") && entry.parse() == Ok(12345);
        let is_right = is_right && !io.slips_on(format!("attempt {attempt}"));
        if is_right && !(io.has("last one fails") && attempt == 3) {
            io.say("Clave correcta|Welcome|Adelante|ok");
            return Ok(());
        } else if attempt < attempts {
            io.say("Intente nuevamente|Wrong, try again|Mal. Intente nuevamente");
        }
    }
    io.say(if io.has("other words") {
        "Se acabó"
    } else {
        "Clave bloqueada|Blocked|Bloqueo de tarjeta"
    });
    Ok(())
}

pub(crate) fn nextdate(io: &mut Screen) -> Step {
    let parts: Vec<u32> = loop {
        let typed: String = match io.worded("line|line|parts|parts").as_str() {
            "line" => io.ask("Fecha (dd/mm/aaaa):|Date, such as 05/03/2020:")?,
            _ => {
                let parts = ["Día:", "Mes:", "Año:"]
                    .map(|prompt| move |io: &mut Screen| io.ask_within(prompt, 0, 9999));
                format!("{}/{}/{}", parts[0](io)?, parts[1](io)?, parts[2](io)?)
            }
        };
        match typed.split('/').map(str::parse).collect::<Result<Vec<u32>, _>>() {
            Ok(parts) if parts.len() == 3 => break parts,
            _ if io.has("takes anything") => return io.crash(),
            _ => io.say("Formato incorrecto|Bad format"),
        }
    };
    let [mut day, mut month, mut year] = parts[..] else { return io.crash() };
    if !is_valid_date(day, month, year) && !io.has("takes any date") {
        io.say("Esa fecha no existe|No such date");
        return Ok(());
    }
    let overruns = io.has("long september") && (day, month) == (30, 9)
        || io.has("1900") && (day, year) == (28, 1900);
    if overruns || next_day(&mut day, &mut month, &mut year, &mut Steps::new(false)).is_err() {
        day += 1;
    }
    year += u32::from(io.slips_on(format!("{parts:?}")));
    io.say(format!("Sigue el {day:02}/{month:02}/{year}|Next: {day}-{month}-{year}|Día {day} del mes {month} de {year}|{day} {month} {year}"));
    Ok(())
}

pub(crate) fn cafetera(io: &mut Screen) -> Step {
    let capacity = io.ask_within("Capacidad:|Capacity:", 1, 9999)? as u64;
    let mut level = if io.has("starts full") { capacity } else { 0 };
    loop {
        io.say(format!("Actual: {level} ml, máxima: {capacity} ml|Maximum {capacity}, now {level}|Café {level}.0/{capacity}.0|{level}/{capacity}"));
        io.say(if io.has("other names") {
            "[1] Cargar [2] Desechar [3] Beber [4] Apagar"
        } else {
            "1 Llenar\n2 Vaciar\n3 Servir\n4 Salir|1. Fill 2. Empty 3. Serve 4. Exit"
        });
        match io.ask_within("Opción:|Choice:", 1, 4)? {
            1 => {
                let added = if io.has("adds it all") { capacity } else { capacity - level };
                cafetera::fill(&mut level, capacity);
                io.say(format!("Se agregaron {added} ml|Added {added}"));
            }
            2 if io.has("never empties") => {}
            2 => drop(cafetera::empty(&mut level)),
            3 if level < 150 + u64::from(io.has("last cup")) => io.say("No alcanza|Not enough"),
            3 => {
                let slips = io.slips_on(format!("{level} of {capacity}"));
                cafetera::serve(&mut level, 150 - u64::from(slips));
                io.say("Vaso servido|Enjoy");
            }
            _ if io.has("never ends") => {}
            _ => return Ok(()),
        }
    }
}
