//! dice: two names, an amount, and s or n for each round.

use aula_core::dice::{FACES, Game};

use crate::examiner::{Examiner, trials_to_rule_out};
use crate::finding::{Outcome, found, worst};
use crate::reading::{prompt, text};
use crate::session::{NAME, Session, TEXT};
use crate::{Doubt, Fault, Id, Line, Luck, Topic};

const PLAYERS: [&str; 2] = [NAME, "Tobias"];

/// No die is mistaken for more than this, and no sum of money for less.
const HIGHEST_ROLL: i64 = 20;

const MAX_GAMES: usize = 80;

struct Table<'a> {
    examiner: &'a Examiner<'a>,
    bet: i64,
    /// The money, if the statement fixes it.
    fixed: Option<i64>,
    /// Which of the small numbers after each name is that player's roll.
    places: [usize; 2],
}

/// The rounds of one run, each as the reply that showed it.
struct Match {
    money: i64,
    rounds: Vec<(String, usize)>,
    is_over: bool,
    dialogue: Vec<Line>,
}

pub(super) fn examine(examiner: &Examiner, bet: u64, money: Option<u64>) -> Option<()> {
    let mut table =
        Table { examiner, bet: bet as i64, fixed: money.map(|it| it as i64), places: [0; 2] };
    let mut matches = examiner.granted(table.learn())?;
    examiner.check(Id::Faces, || table.dice_are_fair(&mut matches));
    examiner.check(Id::Money, || matches.iter().try_for_each(|it| table.pays(it)));
    examiner.check(Id::End, || worst([table.ends_at_no(), table.ends_at_bankruptcy()]));
    examiner.check(Id::BadInput, || {
        let mut session = table.seated(examiner.new_luck())?;
        if table.fixed.is_some() && table.rolls(&session.reply).is_none() {
            session.say(yes(&session))?;
        }
        let reply = session.try_saying(TEXT)?;
        match table.rolls(&reply) {
            None if session.waits() => Ok(()),
            _ => session.found(Fault::Accepts { input: TEXT.into() }),
        }
    });
    Some(())
}

impl<'a> Table<'a> {
    /// Plays a few games. A roll is the number after a name that varies, and is no running count.
    fn learn(&mut self) -> Outcome<Vec<Match>> {
        let short = self.play(self.examiner.new_luck(), 3, 1)?;
        let mentions = |(reply, _): &(String, usize)| small_numbers(reply, 0).len();
        if short.is_over
            && short.dialogue.len() <= 7
            && short.rounds.iter().map(mentions).sum::<usize>() > 2
        {
            // It played several rounds without a question, so nothing could have stopped it.
            self.examiner.check(Id::End, || found(Fault::GoesOn, &short.dialogue));
            return found(Doubt::OtherInputs, &short.dialogue);
        }
        let mut matches = Vec::new();
        while matches.len() < 3
            || matches.iter().map(|it: &Match| it.rounds.len()).sum::<usize>() < 30
                && matches.len() < 30
        {
            matches.push(self.play(self.examiner.new_luck(), 100, 14)?);
        }
        for player in 0..2 {
            let column = |it: &Match, place: usize| -> Option<Vec<i64>> {
                it.rounds
                    .iter()
                    .map(|(reply, _)| small_numbers(reply, player).get(place).copied())
                    .collect()
            };
            let is_roll = |&place: &usize| {
                let Some(columns) =
                    matches.iter().map(|it| column(it, place)).collect::<Option<Vec<_>>>()
                else {
                    return false;
                };
                let is_count = |it: &Vec<i64>| {
                    it.first().is_some_and(|&first| first <= 2)
                        && it.windows(2).all(|pair| (0..=1).contains(&(pair[1] - pair[0])))
                };
                !columns.iter().all(is_count) && columns.iter().any(|it| !it.is_empty())
            };
            let Some(place) = (0..6).find(is_roll) else {
                return found(Doubt::Unreadable(Topic::Rolls), &short.dialogue);
            };
            self.places[player] = place;
        }
        self.examiner.understood();
        Ok(matches)
    }

    fn seated(&self, luck: Luck) -> Outcome<Session<'a>> {
        let mut session = self.examiner.start_with(luck)?;
        for name in PLAYERS {
            session.say(name)?;
        }
        Ok(session)
    }

    /// A run in which each player has so many bets, unless the money is fixed.
    fn funded(&self, luck: Luck, bets: i64) -> Outcome<(Session<'a>, i64)> {
        let mut session = self.seated(luck)?;
        let money = self.fixed.unwrap_or(self.bet.saturating_mul(bets));
        if self.fixed.is_none() {
            session.say(money)?;
        }
        // It may ask before the first round.
        if !has_round(&session.reply) && prompt::yes_and_no(&session.reply).is_some() {
            session.say(yes(&session))?;
        }
        Ok((session, money))
    }

    fn play(&self, luck: Luck, bets: i64, max_rounds: usize) -> Outcome<Match> {
        let (mut session, money) = self.funded(luck, bets)?;
        let (question, mut rounds) = (session.reply.clone(), Vec::new());
        while has_round(&session.reply) {
            rounds.push((session.reply.clone(), session.dialogue().len()));
            let is_same_game = session.is_at(&question) && session.waits();
            if rounds.len() == max_rounds || !is_same_game && !self.asks_to_go_on(&session) {
                break;
            }
            session.say(yes(&session))?;
        }
        let is_over = !session.waits() || rounds.len() < max_rounds;
        Ok(Match { money, rounds, is_over, dialogue: session.dialogue().to_vec() })
    }

    /// A question that names a player changes from round to round. One about a new game is another.
    fn asks_to_go_on(&self, session: &Session) -> bool {
        session.waits()
            && prompt::yes_and_no(&session.reply).is_some()
            && !prompt::asks_about(&session.reply, "partida nuevo nueva game again revancha")
    }

    fn rolls(&self, reply: &str) -> Option<[i64; 2]> {
        let roll = |player: usize| small_numbers(reply, player).get(self.places[player]).copied();
        Some([roll(0)?, roll(1)?])
    }

    fn all_rolls(&self, it: &Match) -> Vec<[i64; 2]> {
        it.rounds.iter().filter_map(|(reply, _)| self.rolls(reply)).collect()
    }

    fn dice_are_fair(&self, matches: &mut Vec<Match>) -> Outcome {
        let needed = trials_to_rule_out(5.0 / 6.0);
        let mut rolls: Vec<[i64; 2]> = matches.iter().flat_map(|it| self.all_rolls(it)).collect();
        let missing = |rolls: &[[i64; 2]]| {
            let mut faces = (0..2).flat_map(|player| FACES.map(move |face| (player, face)));
            faces.find(|&(player, face)| !rolls.iter().any(|pair| pair[player] == i64::from(face)))
        };
        // A seventh face shows once in seven rolls, so the rounds go on though all six have shown.
        let mut counted = self.all_rolls(&matches[0]).len();
        while counted < needed && matches.len() < MAX_GAMES {
            matches.push(self.play(self.examiner.independent_luck(), 100, needed)?);
            let new = matches.last().map(|it| self.all_rolls(it)).unwrap_or_default();
            counted += new.len();
            rolls.extend(new);
        }

        for it in matches.iter() {
            for (reply, said) in &it.rounds {
                let mut faces = self.rolls(reply).into_iter().flatten();
                if let Some(face) =
                    faces.find(|&face| !u8::try_from(face).is_ok_and(|it| FACES.contains(&it)))
                {
                    return found(Fault::ImpossibleFace { face }, &it.dialogue[..*said]);
                }
            }
        }
        let (first, last) = (&matches[0], &matches[matches.len() - 1]);
        let shown = &last.dialogue[..last.rounds.iter().take(3).next_back().map_or(0, |it| it.1)];
        let shared = self.all_rolls(first).into_iter().zip(self.all_rolls(last));
        let is_stuck = |player: usize| {
            matches.iter().all(|it| {
                self.all_rolls(it).windows(2).all(|pair| pair[0][player] == pair[1][player])
            })
        };
        let has_runs = rolls.len() >= matches.len() + 20;
        if counted < needed {
            found(Doubt::Unreached, shown)
        } else if rolls.iter().all(|[a, b]| a == b) || has_runs && (is_stuck(0) || is_stuck(1)) {
            found(Fault::DrawsRepeat, shown)
        } else if shared.clone().count() >= 5 && shared.clone().all(|(a, b)| a == b) {
            found(Fault::AlwaysTheSame, shown)
        } else if let Some((player, face)) = missing(&rolls) {
            found(Fault::MissingFace { player: PLAYERS[player], face, rounds: rolls.len() }, shown)
        } else {
            Ok(())
        }
    }

    /// The balances that core gives after each round. They go on below zero, as a faulty game does.
    fn ledger(&self, it: &Match) -> Vec<[i64; 2]> {
        let mut gain = 0;
        let round = |rolls: [i64; 2]| {
            if let Ok(mut game) = Game::new(1, 1, None) {
                game.play(rolls.map(|roll| roll as u8));
                gain += self.bet * game.gain(aula_core::dice::Player::First);
            }
            [it.money + gain, it.money - gain]
        };
        self.all_rolls(it).into_iter().map(round).collect()
    }

    fn pays(&self, it: &Match) -> Outcome {
        let mut before = [it.money; 2];
        let mut was_shown = it.rounds.is_empty();
        for ((reply, said), expected) in it.rounds.iter().zip(self.ledger(it)) {
            let rolls = self.rolls(reply).unwrap_or_default();
            for player in 0..2 {
                let numbers = after_name(reply, player);
                let is_money = |number: &&text::Number| {
                    number.whole().is_some_and(|it| {
                        it.abs() != self.bet && it > it.min(HIGHEST_ROLL).max(before[player] / 2)
                    })
                };
                // Balances may head each round, and so be those of the round before.
                let heads_round = numbers.first().is_some_and(|it| it.is(before[player]))
                    && numbers.iter().filter(is_money).count() == 1;
                if numbers.iter().any(|number| number.is(expected[player])) || heads_round {
                    was_shown = true;
                } else if numbers.iter().any(|it| is_money(&it)) {
                    let fault = Fault::WrongBalances {
                        players: PLAYERS,
                        rolls: rolls.map(|it| it as u8),
                        expected,
                    };
                    return found(fault, &it.dialogue[..*said]);
                } else if rolls[0] != rolls[1]
                    && expected.iter().all(|&it| it >= self.bet)
                    && it.money > 50 * self.bet
                {
                    return found(Doubt::Unreadable(Topic::Balances), &it.dialogue[..*said]);
                }
            }
            before = expected;
        }
        if was_shown { Ok(()) } else { found(Doubt::Unreadable(Topic::Balances), &it.dialogue) }
    }

    fn ends_at_no(&self) -> Outcome {
        for _ in 0..MAX_GAMES {
            let (mut session, _) = self.funded(self.examiner.new_luck(), 100)?;
            if session.waits() {
                let (question, no) = (
                    session.reply.clone(),
                    prompt::yes_and_no(&session.reply).map_or("n", |it| it.1),
                );
                let reply = session.say(no)?;
                let goes_on = session.is_at(&question)
                    || session.waits()
                        && self.rolls(&reply).is_some()
                        && has_round(&text::new_lines(&reply, &[]))
                        && session.is_at(&question);
                let is_over = !goes_on && (prompt::offers_another_game(&reply) || session.ends());
                return if is_over { Ok(()) } else { session.found(Fault::GoesOn) };
            }
        }
        found(Doubt::Unreached, &[])
    }

    /// Each player must be seen to play on with exactly one bet, and to go bankrupt.
    fn ends_at_bankruptcy(&self) -> Outcome {
        let (mut ruined, mut last) = ([false; 2], Vec::new());
        for _ in 0..MAX_GAMES {
            let luck = if ruined == [false; 2] || self.examiner.takes_luck() {
                self.examiner.new_luck()
            } else {
                self.examiner.independent_luck()
            };
            let bets = self.fixed.map_or(2, |money| money / self.bet) as usize;
            let it = self.play(luck, 2, (12 * bets.saturating_mul(bets)).min(3000))?;
            let ledger = self.ledger(&it);
            let is_ruined =
                |balances: &[i64; 2]| balances.iter().position(|&balance| balance < self.bet);
            let ruin =
                ledger.iter().enumerate().find_map(|(round, it)| Some((round, is_ruined(it)?)));
            // Where the money has gone wrong, there is no telling when the game should end.
            let rounds = it.rounds[..ruin.map_or(ledger.len(), |it| it.0 + 1)].to_vec();
            let is_followed = rounds.iter().zip(&ledger).all(|((reply, _), expected)| {
                let is_tie = self.rolls(reply).is_some_and(|[a, b]| a == b);
                (0..2).all(|player| {
                    after_name(reply, player).iter().any(|it| it.is(expected[player]))
                }) || is_tie
            });
            if !is_followed && self.pays(&self.play(luck, 100, 14)?).is_err() {
                continue;
            }
            match ruin {
                Some((round, _)) if round + 1 < ledger.len() => {
                    return found(Fault::GoesOn, &it.dialogue[..it.rounds[round + 1].1]);
                }
                Some((_, player)) => ruined[player] = true,
                None if it.is_over => return found(Fault::EndsEarly, &it.dialogue),
                None => {}
            }
            if ruined == [true; 2] {
                return Ok(());
            }
            last = it.dialogue;
        }
        // A game that is always the same ruins only one of them.
        if ruined.contains(&true) { Ok(()) } else { found(Doubt::Unreached, &last) }
    }
}

fn yes(session: &Session) -> &'static str {
    prompt::yes_and_no(&session.reply).map_or("s", |it| it.0)
}

fn has_round(reply: &str) -> bool {
    (0..2).all(|player| !small_numbers(reply, player).is_empty())
}

/// The numbers between each mention of a player and the next mention of either.
fn after_name(reply: &str, player: usize) -> Vec<text::Number<'_>> {
    let names = PLAYERS.map(str::to_lowercase);
    let owner = |number: &text::Number| {
        let last_mention = |name: &String| number.before.rfind(name.as_str());
        (0..2)
            .filter(|&it| last_mention(&names[it]).is_some())
            .max_by_key(|&it| last_mention(&names[it]))
    };
    text::numbers(reply).into_iter().filter(|number| owner(number) == Some(player)).collect()
}

fn small_numbers(reply: &str, player: usize) -> Vec<i64> {
    let is_label = |it: &text::Number| {
        it.before.trim_end().ends_with('$')
            || text::words(it.before)
                .next_back()
                .is_some_and(|word| text::is_among(word, "jugador* player ronda round"))
                && it.before.trim_end_matches([' ', '#']).ends_with(char::is_alphabetic)
    };
    let numbers = after_name(reply, player).into_iter().filter(|it| !is_label(it));
    numbers
        .filter_map(|number| number.whole())
        .filter(|it| (0..=HIGHEST_ROLL).contains(it))
        .collect()
}
