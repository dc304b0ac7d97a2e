//! Lines typed on a terminal, with a line editor's keys.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{env, mem};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::history::MemHistory;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{Behavior, Cmd, ColorMode, ConditionalEventHandler, Config, Editor, Event};
use rustyline::{EventContext, EventHandler, Helper, KeyCode, KeyEvent, Modifiers, RepeatCount};
use unicode_width::UnicodeWidthStr;

use crate::input::{Line, MAX_LINE};
use crate::show::harmless;
use crate::{Console, decode, terminal};

/// How an answer is typed.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Typing {
    #[default]
    Plain,
    /// Each character shows as `*`.
    Masked,
    /// This key ends the line, without Enter.
    Until(char),
}

impl Typing {
    pub(crate) fn echo(self, text: &str) -> String {
        if self == Typing::Masked { "*".repeat(text.chars().count()) } else { harmless(text) }
    }
}

impl Console {
    /// Shows `prompt`, and reads the line that a person types after it.
    pub(crate) fn read_typed(
        &mut self,
        prompt: &str,
        typing: Typing,
        line: &mut String,
    ) -> io::Result<Line> {
        line.clear();
        // With the output going to a file, a prompt belongs there unless it needs the editor.
        if self.keyboard.is_none() && (io::stdout().is_terminal() || typing != Typing::Plain) {
            self.keyboard = Keyboard::open();
        }
        self.output.write("");
        if !self.output.flush() {
            return Ok(Line::End);
        }
        let Some(keyboard) = &mut self.keyboard else {
            return self.read_unedited(prompt, typing, line);
        };

        if let Some(pasted) = keyboard.pasted.pop_front() {
            *line = pasted;
            self.say(format!("{prompt}{}", typing.echo(decode::clean(line))));
        } else if let Some(typed) = keyboard.read(prompt, typing)? {
            // A paste may hold several answers.
            keyboard.pasted = typed.lines().map(String::from).collect();
            *line = keyboard.pasted.pop_front().unwrap_or_default();
        } else {
            return Ok(Line::End);
        }
        Ok(if line.len() > MAX_LINE { Line::TooLong } else { Line::Read })
    }

    fn read_unedited(
        &mut self,
        prompt: &str,
        typing: Typing,
        line: &mut String,
    ) -> io::Result<Line> {
        let _hidden = (typing == Typing::Masked).then(terminal::Hold::without_echo).transpose()?;
        self.output.write(prompt);
        let read = self.input.read_line(line, || self.output.flush())?;
        if read == Line::End {
            self.say("");
        }
        Ok(read)
    }
}

pub(crate) struct Keyboard {
    editor: Editor<Keys, MemHistory>,
    keys: Keys,
    pasted: VecDeque<String>,
}

impl Keyboard {
    /// The editor, unless this terminal is too simple for it.
    fn open() -> Option<Keyboard> {
        let name = env::var("TERM").unwrap_or_default().to_lowercase();
        if matches!(name.as_str(), "dumb" | "cons25" | "emacs") {
            return None;
        }
        let behavior =
            if io::stdout().is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm };
        // The mask is drawn as a highlight, so highlights are on even where colour is off.
        let config = Config::builder().behavior(behavior).color_mode(ColorMode::Forced).build();
        let mut editor = Editor::with_history(config, MemHistory::new()).ok()?;
        editor.dimensions()?;
        let keys = Keys::default();
        editor.set_helper(Some(keys.clone()));
        editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(keys.clone())));
        Some(Keyboard { editor, keys, pasted: VecDeque::new() })
    }

    fn read(&mut self, prompt: &str, typing: Typing) -> io::Result<Option<String>> {
        self.keys.state().typing = typing;
        let held = terminal::Hold::for_editor()?;
        let typed = self.editor.readline(prompt);
        drop(held);
        match typed {
            Ok(mut line) => {
                if typing != Typing::Masked {
                    self.editor.add_history_entry(&line).ok();
                }
                line.extend(self.keys.state().ending_key.take());
                Ok(Some(line))
            }
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => terminal::interrupt(),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                self.read(prompt, typing)
            }
            Err(ReadlineError::Io(error)) => Err(error),
            Err(other) => Err(io::Error::other(other)),
        }
    }
}

/// What our prompts add to the editor. It calls back through several traits, which share this.
#[derive(Clone, Default)]
struct Keys(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    typing: Typing,
    after_enter: bool,
    ending_key: Option<char>,
}

impl Keys {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        let (key, mut state) = (*event.get(0)?, self.state());
        let after_enter = mem::replace(&mut state.after_enter, key.0 == KeyCode::Enter);
        match key {
            // This is the LF of a pasted CRLF.
            _ if key == KeyEvent::ctrl('J') && after_enter => Some(Cmd::Noop),
            KeyEvent(KeyCode::Tab, _) => Some(Cmd::SelfInsert(1, ' ')),
            KeyEvent(KeyCode::Char(c), Modifiers::NONE) if state.typing == Typing::Until(c) => {
                state.ending_key = Some(c);
                Some(Cmd::AcceptLine)
            }
            _ => None,
        }
    }
}

impl Highlighter for Keys {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        if self.state().typing != Typing::Masked {
            return line.into();
        }
        line.split('\n').map(|part| "*".repeat(part.width())).collect::<Vec<_>>().join("\n").into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        self.state().typing == Typing::Masked && kind != CmdKind::MoveCursor
    }
}

impl Validator for Keys {
    /// The key that ended the line was never inserted, so it is shown as a message after it.
    fn validate(&self, _: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        Ok(ValidationResult::Valid(self.state().ending_key.map(String::from)))
    }
}

impl Helper for Keys {}

impl Completer for Keys {
    type Candidate = String;
}

impl Hinter for Keys {
    type Hint = String;
}
