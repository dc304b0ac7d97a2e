//! dice: two names, an amount, and s or n for each round.

mod play;

use aula_core::dice::{FACES, Game};

use super::claim::fail_with;
use super::examiner::{Examiner, trials_to_rule_out};
use super::session::TEXT;
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Topic};
use crate::prove::finding::{Outcome, worst};
use crate::prove::id::Id;
use crate::talk::prompt;
use crate::text::numbers::Printed;
use play::{Dice, HIGHEST_ROLL, Match, PLAYERS, after_name, balance_words, balances};

const MAX_GAMES: usize = 80;

pub(super) fn examine(examiner: &Examiner, bet: u64, money: Option<u64>) -> Outcome {
    let mut dice = Dice::new(examiner, bet as i64, money.map(|amount| amount as i64));
    let mut matches = dice.learn()?;
    examiner.check(Id::Faces, || dice.dice_are_fair(&mut matches));
    examiner.check(Id::Money, || matches.iter().try_for_each(|game| dice.pays(game)));
    examiner.check(Id::End, || {
        // Where the money goes wrong, the end is held to the balances that the program shows.
        let pays = matches.iter().all(|game| dice.pays(game).is_ok());
        let bankruptcy = match balance_words(&matches[0]) {
            None if !pays => fail_with(Doubt::Unreadable(Topic::Balances), &matches[0].dialogue),
            words => dice.ends_at_bankruptcy(words.filter(|_| !pays)),
        };
        worst([dice.ends_at_no(), bankruptcy])
    });
    examiner.check(Id::BadInput, || {
        let mut session = dice.seated(examiner.new_seed())?;
        if dice.fixed.is_some() && dice.rolls(&session.reply).is_none() {
            session.say(dice.answers(&session).0)?;
        }
        let reply = session.try_saying(TEXT)?;
        match dice.rolls(&reply) {
            None if session.waits() => Ok(()),
            _ => session.fail_with(Fault::Accepts { input: TEXT.into() }),
        }
    });
    Ok(())
}

impl Dice<'_> {
    fn dice_are_fair(&self, matches: &mut Vec<Match>) -> Outcome {
        let needed = trials_to_rule_out(5.0 / 6.0);
        let mut rolls: Vec<[i64; 2]> =
            matches.iter().flat_map(|game| self.all_rolls(game)).collect();
        let missing = |rolls: &[[i64; 2]]| {
            let mut faces = (0..2).flat_map(|player| FACES.map(move |face| (player, face)));
            faces.find(|&(player, face)| !rolls.iter().any(|pair| pair[player] == i64::from(face)))
        };
        // A seventh face shows once in seven rolls, so the rounds go on though all six have shown.
        let mut counted = self.all_rolls(&matches[0]).len();
        while counted < needed && matches.len() < MAX_GAMES {
            matches.push(self.play(self.examiner.independent_seed(), 100, needed)?);
            let new = matches.last().map(|game| self.all_rolls(game)).unwrap_or_default();
            counted += new.len();
            rolls.extend(new);
        }

        for game in matches.iter() {
            for (reply, shown_up_to) in &game.rounds {
                let mut faces = self.rolls(reply).into_iter().flatten();
                if let Some(face) =
                    faces.find(|&face| !u8::try_from(face).is_ok_and(|face| FACES.contains(&face)))
                {
                    return fail_with(
                        Fault::ImpossibleFace { face },
                        &game.dialogue[..*shown_up_to],
                    );
                }
            }
        }
        let (first, last) = (&matches[0], &matches[matches.len() - 1]);
        let shown = last.start();
        let shared = self.all_rolls(first).into_iter().zip(self.all_rolls(last));
        let is_stuck = |player: usize| {
            matches.iter().all(|game| {
                self.all_rolls(game).windows(2).all(|pair| pair[0][player] == pair[1][player])
            })
        };
        let has_runs = rolls.len() >= matches.len() + 20;
        if counted < needed {
            fail_with(Doubt::Unreached, shown)
        } else if rolls.iter().all(|[a, b]| a == b) || has_runs && (is_stuck(0) || is_stuck(1)) {
            fail_with(Fault::DrawsRepeat, shown)
        } else if shared.clone().count() >= 5 && shared.clone().all(|(a, b)| a == b) {
            fail_with(Fault::AlwaysTheSame, first.start()).map_err(|proof| proof.beside(shown))
        } else if let Some((player, face)) = missing(&rolls) {
            fail_with(
                Fault::MissingFace { player: PLAYERS[player], face, rounds: rolls.len() },
                shown,
            )
        } else {
            Ok(())
        }
    }

    /// The balances that core gives after each round. They go on below zero, as a faulty game does.
    fn ledger(&self, game: &Match) -> Vec<[i64; 2]> {
        let mut gain = 0;
        let round = |rolls: [i64; 2]| {
            if let Ok(mut game) = Game::new(1, 1, None) {
                game.play(rolls.map(|roll| roll as u8));
                gain += self.bet * game.gain(aula_core::dice::Player::First);
            }
            [game.money + gain, game.money - gain]
        };
        self.all_rolls(game).into_iter().map(round).collect()
    }

    fn pays(&self, game: &Match) -> Outcome {
        let mut before = [game.money; 2];
        let mut was_shown = game.rounds.is_empty();
        for ((reply, shown_up_to), expected) in game.rounds.iter().zip(self.ledger(game)) {
            let rolls = self.rolls(reply).unwrap_or_default();
            for player in 0..2 {
                let numbers = after_name(reply, player);
                let is_money = |number: &&Printed| {
                    number.whole().is_some_and(|value| {
                        value.abs() != self.bet
                            && value > value.min(HIGHEST_ROLL).max(before[player] / 2)
                    })
                };
                // Balances may head each round, and so be those of the round before.
                let heads_round = numbers.first().is_some_and(|first| first.is(before[player]))
                    && numbers.iter().filter(is_money).count() == 1;
                if numbers.iter().any(|number| number.is(expected[player])) || heads_round {
                    was_shown = true;
                } else if numbers.iter().any(|number| is_money(&number)) {
                    let fault = Fault::WrongBalances {
                        players: PLAYERS,
                        rolls: rolls.map(|roll| roll as u8),
                        expected,
                    };
                    return fail_with(fault, &game.dialogue[..*shown_up_to]);
                } else if rolls[0] != rolls[1]
                    && expected.iter().all(|&balance| balance >= self.bet)
                    && game.money > 50 * self.bet
                {
                    return fail_with(
                        Doubt::Unreadable(Topic::Balances),
                        &game.dialogue[..*shown_up_to],
                    );
                }
            }
            before = expected;
        }
        if was_shown {
            Ok(())
        } else {
            fail_with(Doubt::Unreadable(Topic::Balances), &game.dialogue)
        }
    }

    fn ends_at_no(&self) -> Outcome {
        for _ in 0..MAX_GAMES {
            let (mut session, _) = self.funded(self.examiner.new_seed(), 100)?;
            if session.waits() {
                let question = session.reply.clone();
                let reply = session.say(self.answers(&session).1)?;
                let is_over = !session.is_at(&question) && prompt::offers_another_game(&reply);
                return if is_over { Ok(()) } else { session.must_end() };
            }
        }
        fail_with(Doubt::Unreached, &[])
    }

    /// Each player must be seen to play on with exactly one bet, and to go bankrupt.
    fn ends_at_bankruptcy(&self, own_words: Option<[String; 2]>) -> Outcome {
        let (mut ruined, mut last) = ([false; 2], Vec::new());
        for _ in 0..if own_words.is_some() { 12 } else { MAX_GAMES } {
            let draws = if ruined == [false; 2] {
                self.examiner.new_seed()
            } else {
                self.examiner.independent_seed()
            };
            let bets = self.fixed.map_or(2, |money| money / self.bet) as usize;
            let game = self.play(draws, 2, (12 * bets.saturating_mul(bets)).min(3000))?;
            let ledger = match &own_words {
                Some(words) => {
                    game.rounds.iter().map_while(|round| balances(&round.0, words)).collect()
                }
                None => self.ledger(&game),
            };
            let is_ruined =
                |balances: &[i64; 2]| balances.iter().position(|&balance| balance < self.bet);
            match ledger
                .iter()
                .enumerate()
                .find_map(|(round, balances)| Some((round, is_ruined(balances)?)))
            {
                Some((round, _)) if round + 1 < ledger.len() => {
                    return fail_with(Fault::GoesOn, &game.dialogue[..game.rounds[round + 1].1])
                        .map_err(|proof| proof.marking([game.rounds[round].1]));
                }
                Some((_, player)) => ruined[player] = true,
                None if game.is_over && own_words.is_none() => {
                    return fail_with(Fault::EndsEarly, &game.dialogue);
                }
                None => {}
            }
            if ruined == [true; 2] {
                return Ok(());
            }
            last = game.dialogue;
        }
        // A game that is always the same ruins only one of them.
        if ruined.contains(&true) { Ok(()) } else { fail_with(Doubt::Unreached, &last) }
    }
}
