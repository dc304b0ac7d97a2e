//! Python, started through `shims/launch.py`.

use std::path::Path;

use super::{Built, words, write};
use crate::project::Project;
use crate::{Obstacle, Tool};

pub(super) fn build(project: &Project, folder: &Path) -> Result<Built, Obstacle> {
    let mut command = words(Tool::Python.find()?, "-u -B -S -X utf8");
    for source in project.sources() {
        write(&folder.join("src"), &source.name, &source.text)?;
    }
    write(folder, "launch.py", include_str!("../../shims/launch.py"))?;
    command.extend([
        folder.join("launch.py").into(),
        folder.join("src").join(&project.main.name).into(),
    ]);

    let other_sources = ["secrets", "SystemRandom", "urandom", "numpy", "Random(", "microsecond"];
    let can_be_seeded =
        !project.sources().any(|source| other_sources.iter().any(|it| source.text.contains(it)));
    Ok(Built { command, can_be_seeded })
}
