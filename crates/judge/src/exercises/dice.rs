//! dice: two names, an amount, and s or n for each round.

mod table;

use aula_core::dice::{FACES, Game};

use crate::examiner::{Examiner, trials_to_rule_out};
use crate::finding::{Outcome, found, worst};
use crate::reading::{prompt, text};
use crate::session::TEXT;
use crate::{Doubt, Fault, Id, Topic};
use table::{HIGHEST_ROLL, Match, PLAYERS, Table, after_name, balance_words, balances};

const MAX_GAMES: usize = 80;

pub(super) fn examine(examiner: &Examiner, bet: u64, money: Option<u64>) -> Option<()> {
    let mut table = Table::new(examiner, bet as i64, money.map(|it| it as i64));
    let mut matches = examiner.granted(table.learn())?;
    examiner.check(Id::Faces, || table.dice_are_fair(&mut matches));
    examiner.check(Id::Money, || matches.iter().try_for_each(|it| table.pays(it)));
    examiner.check(Id::End, || {
        // Where the money goes wrong, the end is held to the balances that the program shows.
        let pays = matches.iter().all(|it| table.pays(it).is_ok());
        let bankruptcy = match balance_words(&matches[0]) {
            None if !pays => found(Doubt::Unreadable(Topic::Balances), &matches[0].dialogue),
            words => table.ends_at_bankruptcy(words.filter(|_| !pays)),
        };
        worst([table.ends_at_no(), bankruptcy])
    });
    examiner.check(Id::BadInput, || {
        let mut session = table.seated(examiner.new_luck())?;
        if table.fixed.is_some() && table.rolls(&session.reply).is_none() {
            session.say(table.answers(&session).0)?;
        }
        let reply = session.try_saying(TEXT)?;
        match table.rolls(&reply) {
            None if session.waits() => Ok(()),
            _ => session.found(Fault::Accepts { input: TEXT.into() }),
        }
    });
    Some(())
}

impl Table<'_> {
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
                let question = session.reply.clone();
                let reply = session.say(self.answers(&session).1)?;
                let is_over = !session.is_at(&question)
                    && (prompt::offers_another_game(&reply) || session.ends());
                return if is_over { Ok(()) } else { session.found(Fault::GoesOn) };
            }
        }
        found(Doubt::Unreached, &[])
    }

    /// Each player must be seen to play on with exactly one bet, and to go bankrupt.
    fn ends_at_bankruptcy(&self, own_words: Option<[String; 2]>) -> Outcome {
        let (mut ruined, mut last) = ([false; 2], Vec::new());
        for _ in 0..if own_words.is_some() { 12 } else { MAX_GAMES } {
            let luck = if ruined == [false; 2] {
                self.examiner.new_luck()
            } else {
                self.examiner.independent_luck()
            };
            let bets = self.fixed.map_or(2, |money| money / self.bet) as usize;
            let it = self.play(luck, 2, (12 * bets.saturating_mul(bets)).min(3000))?;
            let ledger = match &own_words {
                Some(words) => it.rounds.iter().map_while(|it| balances(&it.0, words)).collect(),
                None => self.ledger(&it),
            };
            let is_ruined =
                |balances: &[i64; 2]| balances.iter().position(|&balance| balance < self.bet);
            match ledger.iter().enumerate().find_map(|(round, it)| Some((round, is_ruined(it)?))) {
                Some((round, _)) if round + 1 < ledger.len() => {
                    return found(Fault::GoesOn, &it.dialogue[..it.rounds[round + 1].1]);
                }
                Some((_, player)) => ruined[player] = true,
                None if it.is_over && own_words.is_none() => {
                    return found(Fault::EndsEarly, &it.dialogue);
                }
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
