//! Fake programs for the games of chance.

use aula_core::rpsls::{Element, Game, Side, relation};

use crate::fake::{Screen, Step};

fn secret(io: &mut Screen) -> i64 {
    match () {
        () if io.has("from zero") => io.draw(0, 999),
        () if io.has("up to 100") => io.draw(1, 100),
        () => io.draw(1, 1000),
    }
}

fn win(io: &mut Screen, attempt: i64) -> Step {
    // The judge need not win on every attempt, but it does win early.
    let slips = attempt <= 2 && io.slips_on(format!("win on {attempt}"));
    let n = attempt - i64::from(io.has("counts one less")) + 40 * i64::from(slips);
    io.say(format!("Acertaste en {n} intento(s)|You won after {n} tries|¡No puede ser! ¡Ganaste con {n}!|bien, {n}"));
    Ok(())
}

fn lose(io: &mut Screen, secret: i64) -> Step {
    let shown = if io.has("keeps the secret") { "otro".into() } else { secret.to_string() };
    io.say(format!("Perdiste. Era {shown}|Out of tries: it was {shown}|Qué pena, pensaba en {shown}|fin, era {shown}"));
    Ok(())
}

pub(crate) fn guess(io: &mut Screen) -> Step {
    let secret = secret(io);
    let most = if io.has("up to 24") { 24 } else { 20 };
    let attempts = if io.has("always eight") { 8 } else { io.draw(5, most) };
    if !io.has("never announces") {
        io.say(format!("Tienes {attempts} intentos|You have {attempts} tries|Vidas: {attempts}|{attempts} turnos"));
    }
    let allowed = attempts + i64::from(io.has("one more"));
    for attempt in 1..=allowed {
        let guess = io.ask_within("Tu número:|Guess:|¿Cuál dices?|>", 1, 1000)?;
        let is_high =
            (guess > secret + if io.has("false hints") { 20 } else { 0 }) != io.has("swapped");
        if attempt == 3 && io.has("crashes") {
            return io.crash();
        } else if io.has("many wordings") && guess != secret {
            let hints =
                if is_high { "Baja;Te sobra;Menos, menos" } else { "Sube;Te falta;Anda, más" };
            let at = io.draw(0, 2) as usize;
            io.say(hints.split(';').nth(at).unwrap());
        } else if (guess != secret || io.has("hint on the hit"))
            && !(attempt == 1 && io.has("first is silent"))
        {
            let clear = if is_high { "Demasiado alto" } else { "Demasiado bajo" };
            let own = if is_high { "Too high|Es menor|<" } else { "Too low|Es mayor|>>" };
            io.say(if io.has("swapped") || io.has("hint on the hit") {
                clear.into()
            } else {
                format!("{clear}|{}", own.replace('<', "menos").replace(">>", "más"))
            });
        }
        if guess == secret {
            return if attempt == allowed && io.has("last hit loses") {
                lose(io, secret)
            } else {
                win(io, attempt)
            };
        }
    }
    lose(io, secret)
}

pub(crate) fn hotcold(io: &mut Screen) -> Step {
    let is_expert = io.ask_within("1 Básico, 2 Experto|Level: 1 basic, 2 expert", 1, 2)? == 2;
    let (secret, near) =
        (secret(io), if is_expert { 50 } else { 100 } - i64::from(io.has("threshold")));
    let allowed = if is_expert { 5 + i64::from(io.has("one more")) } else { i64::MAX };
    let mut before = None;
    for attempt in 1..=allowed {
        let distance = (io.ask_within("Tu número:|Guess:|¿Cuál dices?|>", 1, 1000)? - secret).abs();
        if distance == 0 {
            return win(io, attempt);
        }
        let words =
            if is_expert { ["Lejos|Far", "Cerca|Near"] } else { ["Frío|Cold", "Caliente|Hot"] };
        io.say(words[usize::from(distance <= near)]);
        if let Some(before) =
            before.replace(distance).filter(|&before| before != distance && !io.has("no trend"))
        {
            io.say(if distance < before {
                "Estás más cerca|Closer"
            } else {
                "Estás más lejos|Farther"
            });
        }
    }
    lose(io, secret)
}

pub(crate) fn dice(io: &mut Screen) -> Step {
    let [first, second]: [String; 2] =
        [io.ask("Jugador 1:|First name:")?, io.ask("Jugador 2:|Second name:")?];
    let mut money = [io.ask_within("Dinero:|Money:", 500, 1_000_000)?; 2];
    loop {
        let faces = if io.has("five faces") { 5 } else { 6 };
        let [a, b] = [io.draw(1, faces), io.draw(1, faces)];
        let gain = 500 * if a == b && io.has("a tie pays") { 1 } else { (a - b).signum() };
        let gain = gain + 100 * i64::from(io.slips_on(format!("{a} against {b}")));
        money = [money[0] + gain, money[1] - gain];
        let [x, y] = money;
        io.say(format!(
            "{first} saca {a}\n{second} saca {b}|{first} rolls {a}, {second} rolls {b}"
        ));
        io.say(format!("{first}: ${x}\n{second}: ${y}|{first} has {x} and {second} has {y}"));
        if x.min(y) < 500 && !io.has("no bankruptcy")
            || io.ask::<String>("¿Seguir? (s/n)|Go on? (y/n)")? == "n"
        {
            io.say("Se terminó|The end");
            return Ok(());
        }
    }
}

pub(crate) fn rpsls(io: &mut Screen) -> Step {
    const NAMES: [&str; 5] =
        ["Piedra|Rock", "Papel|Paper", "Tijeras|Scissors", "Lagarto|Lizard", "Spock"];
    let mut score = [0, 0];
    while score.iter().all(|&points| points < 3 + i32::from(io.has("four points"))) {
        io.say("1 Piedra 2 Papel 3 Tijeras 4 Lagarto 5 Spock|1. Rock 2. Paper 3. Scissors 4. Lizard 5. Spock");
        let user = Element::ALL[(io.ask_within("Jugada:|Move:", 1, 5)? - 1).clamp(0, 4) as usize];
        let computer = Element::ALL[io.draw(0, 4 - i64::from(io.has("no spock"))) as usize];
        let name = |io: &Screen, element: Element| io.worded(NAMES[element as usize]);
        io.say(format!("La computadora juega {0}|I choose {0}", name(io, computer)));
        if let Some(rule) = relation(user, computer).filter(|_| !io.has("no relation")) {
            io.say(format!(
                "{0} aplasta {1}|{0} crushes {1}",
                name(io, rule.winner),
                name(io, rule.loser)
            ));
        }
        let is_misjudged =
            io.has("lizard loses") && (user, computer) == (Element::ALL[3], Element::ALL[1]);
        let point = match Game::new(1).play(user, computer).point {
            Some(_) if io.slips_on(format!("{user:?} against {computer:?}")) => None,
            _ if is_misjudged => Some(Side::Computer),
            right => right,
        };
        io.say(match point {
            Some(Side::User) => "Punto para usuario|Point for the user",
            Some(Side::Computer) => "Punto para computadora|Point for the computer",
            None => "Empate|Tie",
        });
        point.into_iter().for_each(|side| score[side as usize] += 1);
        let [ours, theirs] = if io.has("swapped score") { [score[1], score[0]] } else { score };
        if !io.has("no score") {
            io.say(format!(
                "Usuario {ours} - Computadora {theirs}|User: {ours}, computer: {theirs}"
            ));
        }
    }
    let user_wins = (score[0] > score[1]) != io.has("wrong winner");
    io.say(if user_wins {
        "Ganador: usuario|Winner: user"
    } else {
        "Ganador: computadora|Winner: computer"
    });
    Ok(())
}
