//! A student's program, as the judge meets it. It answers from its recording for as long as it can,
//! and is built and run only where that has no reply.

use std::cell::{Cell, OnceCell, RefCell};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;
use std::{fs, thread};

use aula_judge::{Conversation, Crash, Draws, Next, Patience, Program, Reply};

use crate::build::{build, check_tool};
use crate::conversation::Run;
use crate::interruption::is_interrupted;
use crate::languages::toolchain::JUNK;
use crate::live::Live;
use crate::obstacle::Obstacle;
use crate::project::Project;
use crate::recording::{Cue, Recording, Start, Step, Traits};
use crate::store::{self, Store};

/// How programs are run.
#[derive(Clone)]
pub struct Setting {
    /// The time for one reply.
    pub timeout: Duration,
    /// Where replies are recorded, if anywhere.
    pub store: Option<Store>,
}

/// A program that the judge can question. Dropping it removes its files and saves its recording.
pub struct Student {
    project: Option<Project>,
    timeout: Duration,
    traits: Traits,
    live: OnceCell<Result<Live, Obstacle>>,
    /// It has no file where nothing is recorded.
    recording: RefCell<Recording>,
    file: Option<PathBuf>,
    profile: Cell<usize>,
    has_met_an_accent: Cell<bool>,
    obstacle: RefCell<Option<Obstacle>>,
    lacks: RefCell<Option<String>>,
}

impl Student {
    /// Builds a program, unless its recording says how that goes.
    pub fn build(project: &Project, setting: &Setting) -> Result<Student, Obstacle> {
        let Setting { timeout, store } = setting;
        let file = store.as_ref().map(|store| store.path_of(project, *timeout));
        let mut recording = file.as_deref().map(store::load).unwrap_or_default();
        let live = OnceCell::new();
        let built = recording.build.clone().unwrap_or_else(|| {
            let built = live.get_or_init(|| build(project, *timeout));
            built.as_ref().map(Live::traits).map_err(Clone::clone)
        });
        if recording.build.is_none() && !built.as_ref().is_err_and(Obstacle::may_change) {
            (recording.build, recording.has_grown) = (Some(built.clone()), true);
        }
        let traits = built.inspect_err(|_| save(file.as_deref(), &recording))?;
        let mut student = Student::new(traits, live, *timeout);
        student.project = Some(project.clone());
        // A program whose random numbers are not ours replies otherwise each time.
        student.file = file.filter(|_| traits.can_be_seeded);
        student.recording.replace(recording);
        Ok(student)
    }

    /// Any command, which runs in the current folder.
    pub fn from_command(
        name: &OsString,
        arguments: &[OsString],
        timeout: Duration,
    ) -> Result<Student, Obstacle> {
        Live::from_command(name, arguments, timeout).map(Student::unrecorded)
    }

    /// A copy of an executable. One that `is_trusted` may read all that its user can.
    pub fn from_executable(
        path: &Path,
        is_trusted: bool,
        timeout: Duration,
    ) -> Result<Student, Obstacle> {
        Live::from_executable(path, is_trusted, timeout).map(Student::unrecorded)
    }

    fn unrecorded(live: Live) -> Student {
        let (traits, timeout) = (live.traits(), live.timeout);
        Student::new(traits, OnceCell::from(Ok(live)), timeout)
    }

    fn new(traits: Traits, live: OnceCell<Result<Live, Obstacle>>, timeout: Duration) -> Student {
        let (project, recording, file, profile, has_met_an_accent, obstacle, lacks) =
            Default::default();
        Student {
            project,
            timeout,
            traits,
            live,
            recording,
            file,
            profile,
            has_met_an_accent,
            obstacle,
            lacks,
        }
    }

    /// Ends the processes that wait for the next run. They would die with the thread that started them.
    pub fn rest(&self) {
        self.running().inspect(|live| drop((live.idle.take(), live.enclosure.take())));
    }

    /// What the compiler warns of, if that could explain a wrong result.
    pub fn warning(&self) -> Option<Crash> {
        let known = self.recording.borrow().warning.clone();
        let warnings = known.or_else(|| {
            let warnings = Vec::from_iter(self.live().ok()?.built.warning());
            let mut recording = self.recording.borrow_mut();
            (recording.warning, recording.has_grown) = (Some(warnings.clone()), true);
            Some(warnings)
        });
        warnings?.pop()
    }

    /// Runs `examine` with each way in which the student's tool may have been set up, and gives the
    /// result that has the fewest `shortcomings`. With none, it stops there.
    pub fn examined<T>(
        &self,
        examine: impl Fn(&dyn Program) -> T,
        shortcomings: impl Fn(&T) -> usize,
    ) -> Result<T, Obstacle> {
        self.obstacle.take();
        self.profile.set(0);
        let mut best = self.examined_calmly(&examine, &shortcomings);
        for profile in 1..self.traits.profiles[usize::from(self.has_met_an_accent.get())] {
            if shortcomings(&best) > 0 {
                self.profile.set(profile);
                let other = self.examined_calmly(&examine, &shortcomings);
                best = std::cmp::min_by_key(best, other, &shortcomings);
            }
        }
        let has_broken_down = self.running().is_some_and(|live| live.seen.has_broken_down.get());
        if let Some(project) = self.project.as_ref().filter(|_| has_broken_down) {
            // What a broken tool replied is not the program's.
            check_tool(project.language).inspect_err(|_| drop(self.recording.take()))?;
        }
        // What went wrong in a run that counts for nothing, such as one on bad input, is no obstacle.
        if shortcomings(&best) == 0 {
            return Ok(best);
        }
        self.obstacle.take().or(self.lacks.take().map(Obstacle::Lacks)).map_or(Ok(best), Err)
    }

    /// Runs `examine` with junk in each variable that is not set, in a language that has such.
    pub fn examined_with_junk<T>(&self, examine: impl Fn(&dyn Program) -> T) -> Option<T> {
        // A program that passed only with a byte for each letter is left as it is.
        (self.traits.has_unset_variables && self.profile.get() == 0).then(|| {
            self.profile.set(JUNK);
            examine(self)
        })
    }

    /// Linux tells when a program waits, for a core or for input. Elsewhere, a hang or a fault that
    /// was read from silences counts only if it comes again alone, with longer ones.
    fn examined_calmly<T>(
        &self,
        examine: impl Fn(&dyn Program) -> T,
        shortcomings: impl Fn(&T) -> usize,
    ) -> T {
        static MACHINE: RwLock<()> = RwLock::new(());
        let afresh = || {
            self.recording.borrow_mut().forget_runs();
            examine(self)
        };
        let shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
        let mut result = examine(self);
        let Some(live) = self.running() else { return result };
        while self.has_belied_its_recording() || live.slows_down_if_misread() {
            result = afresh();
        }
        drop(shared);
        if live.slows_down_to_confirm(shortcomings(&result) > 0) {
            let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
            result = afresh();
        }
        result
    }

    fn has_belied_its_recording(&self) -> bool {
        let recording = self.recording.borrow();
        recording.is_unrepeatable && recording.has_earlier_turns()
    }

    /// The built program, if it has been needed so far.
    fn running(&self) -> Option<&Live> {
        self.live.get()?.as_ref().ok()
    }

    fn live(&self) -> Result<&Live, Obstacle> {
        let from_source = || match &self.project {
            Some(project) => build(project, self.timeout),
            None => Err(Obstacle::NotFound(String::new())),
        };
        self.live.get_or_init(from_source).as_ref().map_err(Clone::clone)
    }
}

impl Drop for Student {
    fn drop(&mut self) {
        save(self.file.as_deref(), self.recording.get_mut());
    }
}

fn save(file: Option<&Path>, recording: &Recording) {
    // Ctrl-C reaches compilers and programs too, so what they did since proves nothing.
    let Some(file) = file.filter(|_| !is_interrupted()) else { return };
    if recording.is_unrepeatable {
        fs::remove_file(file).ok();
    } else if recording.has_grown {
        store::save(file, recording).ok();
    }
}

impl Program for Student {
    fn start(&self, draws: Draws) -> Box<dyn Conversation + '_> {
        let start = Start { profile: self.profile.get(), draws };
        Box::new(Playback { student: self, start, typed: Vec::new(), turn: None, run: None })
    }

    fn can_be_seeded(&self) -> bool {
        self.traits.can_be_seeded
    }

    fn let_time_pass(&self) {
        if !self.can_be_seeded() && !is_interrupted() {
            thread::sleep(Duration::from_millis(1010));
        }
    }
}

/// One run, which goes on in a real process from the first line that the recording lacks.
struct Playback<'a> {
    student: &'a Student,
    start: Start,
    /// The lines that the recording has answered.
    typed: Vec<Option<String>>,
    turn: Option<usize>,
    run: Option<Run<'a>>,
}

impl Conversation for Playback<'_> {
    fn reply_to(&mut self, line: Option<&str>, patience: Patience) -> Reply {
        let student = self.student;
        if line.is_some_and(|line| !line.is_ascii()) {
            student.has_met_an_accent.set(true);
        }
        let Step { reply, obstacle, lacks } = self.recalled(line).unwrap_or_else(|| {
            self.played(line, patience).unwrap_or_else(|obstacle| Step {
                reply: Reply { text: String::new(), next: Next::Unknown },
                obstacle: Some(obstacle),
                lacks: None,
            })
        });
        student.obstacle.replace_with(|earlier| obstacle.or(earlier.take()));
        student.lacks.replace_with(|earlier| lacks.or(earlier.take()));
        reply
    }
}

impl<'a> Playback<'a> {
    fn cue<'l>(&self, line: Option<&'l str>) -> Cue<'l> {
        self.turn.map_or(Cue::Start(self.start), |turn| Cue::Line(turn, line.unwrap_or_default()))
    }

    fn recalled(&mut self, line: Option<&str>) -> Option<Step> {
        let recording = self.student.recording.borrow();
        let (turn, step) = recording.recall(self.cue(line)).filter(|_| self.run.is_none())?;
        self.typed.push(line.map(String::from));
        self.turn = Some(turn);
        Some(step.clone())
    }

    fn played(&mut self, line: Option<&str>, patience: Patience) -> Result<Step, Obstacle> {
        let mut run = match self.run.take() {
            Some(run) => run,
            None => self.caught_up()?,
        };
        let step = run.reply_to(line, patience);
        self.run = Some(run);
        self.record(line, &step);
        Ok(step)
    }

    fn record(&mut self, line: Option<&str>, step: &Step) {
        if self.student.file.is_some() {
            self.turn = Some(self.student.recording.borrow_mut().add(self.cue(line), step));
        }
    }

    /// A real run that has been given the lines that were played back.
    fn caught_up(&mut self) -> Result<Run<'a>, Obstacle> {
        let mut run = Run::start(self.student.live()?, self.start)?;
        self.turn = None;
        for line in std::mem::take(&mut self.typed) {
            let step = run.reply_to(line.as_deref(), Patience::Full);
            self.record(line.as_deref(), &step);
        }
        Ok(run)
    }
}
