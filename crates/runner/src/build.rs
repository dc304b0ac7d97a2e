//! Builds a program, and makes sure that an error is not its tool's.

use std::env;
use std::io::Write;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use aula_judge::{Draws, Patience};

use crate::conversation::Run;
use crate::environment::{Chance, workshop};
use crate::files::MAX_FILE;
use crate::language::Language;
use crate::live::Live;
use crate::obstacle::Obstacle;
use crate::project::{Project, Role};
use crate::recording::Start;

/// `timeout` is for one reply.
pub(crate) fn build(project: &Project, timeout: Duration) -> Result<Live, Obstacle> {
    build_unchecked(project, timeout).map_err(|obstacle| match obstacle {
        Obstacle::MissingTool(_) | Obstacle::OpensWindow(_) | Obstacle::BadTemporaryFolder(_) => {
            obstacle
        }
        Obstacle::DoesNotCompile(mut errors) if matches!(project.role, Role::Piece { .. }) => {
            Obstacle::BadCut(errors.remove(0))
        }
        _ => check_tool(project.language).err().unwrap_or(obstacle),
    })
}

fn build_unchecked(project: &Project, timeout: Duration) -> Result<Live, Obstacle> {
    let folder = workshop()?;
    let built = project.language.toolchain().build(project, folder.path())?;
    let is_piece = matches!(project.role, Role::Piece { .. });
    let tool = project.language.tool().ok();
    Ok(Live { data: project.data.clone(), is_piece, tool, ..Live::new(folder, built, timeout) })
}

/// No student is blamed through a tool that cannot run a program of ours.
pub(crate) fn check_tool(language: Language) -> Result<(), Obstacle> {
    static WORKS: [OnceLock<Result<(), Obstacle>>; 5] = [const { OnceLock::new() }; 5];
    let trial = || {
        let sources = vec![language.toolchain().sample()];
        let project = Project { language, sources, data: Vec::new(), role: Role::Whole };
        let live = build_unchecked(&project, Duration::from_secs(30))
            .map_err(|_| Obstacle::BrokenTool(language))?;
        // A file that was just built and cannot be run is on a disk that forbids it.
        let program = live.built.command(&Chance::new(Draws::Seed(0))).remove(0);
        if Path::new(&program).starts_with(live.folder.path()) && which::which(program).is_err() {
            return Err(Obstacle::BadTemporaryFolder(env::temp_dir().display().to_string()));
        }
        let mut run = Run::start(&live, Start { profile: 0, draws: Draws::Seed(0) })?;
        run.reply_to(None, Patience::Full);
        let doubles = run.reply_to(Some("21"), Patience::Full).reply.text.contains("42");
        if doubles || live.seen.was_misread.get() {
            Ok(())
        } else {
            Err(Obstacle::BrokenTool(language))
        }
    };
    // A full disk breaks every tool.
    let has_room = || {
        tempfile::tempfile()
            .and_then(|mut file| file.write_all(&vec![0; MAX_FILE as usize]))
            .is_ok()
    };
    let blamed = |obstacle| {
        if has_room() {
            obstacle
        } else {
            Obstacle::BadTemporaryFolder(env::temp_dir().display().to_string())
        }
    };
    WORKS[language as usize].get_or_init(|| trial().map_err(blamed)).clone()
}
