//! The terminal's settings, which signals would otherwise leave wrong.

pub(crate) use system::Hold;

/// Ends the process as Ctrl-C does outside a prompt, so that a calling script stops too.
pub fn interrupt() -> ! {
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT).ok();
    std::process::exit(130)
}

#[cfg(unix)]
mod system {
    use std::io::{self, IsTerminal, Write};
    use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

    use rustix::termios::{InputModes, LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    /// While it lives, a fatal signal restores the terminal, and `fg` brings a prompt's settings back.
    pub(crate) struct Hold;

    struct Settings {
        before: Termios,
        prompt: Termios,
    }

    impl Hold {
        /// The editor sets the terminal up by itself, in this way.
        pub(crate) fn for_editor() -> io::Result<Hold> {
            Hold::new(|settings| {
                settings.input_modes -= InputModes::ICRNL | InputModes::IXON;
                settings.local_modes -=
                    LocalModes::ECHO | LocalModes::ICANON | LocalModes::IEXTEN | LocalModes::ISIG;
            })
        }

        pub(crate) fn without_echo() -> io::Result<Hold> {
            let hold = Hold::new(|settings| {
                settings.local_modes =
                    (settings.local_modes - LocalModes::ECHO) | LocalModes::ECHONL;
            })?;
            held().iter().for_each(|settings| apply(&settings.prompt));
            Ok(hold)
        }

        fn new(change: impl FnOnce(&mut Termios)) -> io::Result<Hold> {
            static WATCHER: OnceLock<()> = OnceLock::new();
            if WATCHER.set(()).is_ok() {
                let signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
                std::thread::Builder::new().spawn(|| watch(signals))?;
            }
            let before = tcgetattr(io::stdin())?;
            let mut prompt = before.clone();
            change(&mut prompt);
            *held() = Some(Settings { before, prompt });
            Ok(Hold)
        }
    }

    impl Drop for Hold {
        fn drop(&mut self) {
            held().take().iter().for_each(|settings| apply(&settings.before));
        }
    }

    fn watch(mut signals: Signals) {
        for signal in &mut signals {
            let held = held();
            if signal == SIGCONT {
                // A shell puts its own settings back when it stops a program, echo included.
                held.iter().for_each(|settings| apply(&settings.prompt));
                continue;
            }
            if let Some(settings) = &*held {
                apply(&settings.before);
                if io::stderr().is_terminal() {
                    const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l";
                    io::stderr().write_all(END_BRACKETED_PASTE).ok();
                }
            }
            signal_hook::low_level::emulate_default_handler(signal).ok();
        }
    }

    fn held() -> MutexGuard<'static, Option<Settings>> {
        static HELD: Mutex<Option<Settings>> = Mutex::new(None);
        HELD.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn apply(settings: &Termios) {
        tcsetattr(io::stdin(), OptionalActions::Now, settings).ok();
    }
}

/// A Windows console has no such signals, and its shell resets it.
#[cfg(not(unix))]
mod system {
    pub(crate) struct Hold;

    impl Hold {
        pub(crate) fn for_editor() -> std::io::Result<Hold> {
            Ok(Hold)
        }

        pub(crate) fn without_echo() -> std::io::Result<Hold> {
            Ok(Hold)
        }
    }

    impl Drop for Hold {
        fn drop(&mut self) {}
    }
}
