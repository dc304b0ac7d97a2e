//! Finds the compilers and interpreters.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

/// Where one is looked for.
pub(crate) struct Tool {
    /// The variable that may name it.
    pub(crate) variable: &'static str,
    pub(crate) names: &'static [&'static str],
    /// Where installers put it, without adding it to the PATH. `%NAME%` is a variable.
    pub(crate) folders: &'static [&'static str],
}

impl Tool {
    /// Each file that could be it, the likeliest first.
    pub(crate) fn candidates(&self) -> Vec<PathBuf> {
        if let Some(name) = env::var_os(self.variable).filter(|name| !name.is_empty()) {
            return which::which(name).into_iter().collect();
        }
        let folders: Vec<PathBuf> =
            self.folders.iter().flat_map(|folder| expanded(folder)).collect();
        let installed = folders
            .iter()
            .flat_map(|folder| self.names.iter().map(|name| folder.join(name).into()));
        let names = self.names.iter().map(OsString::from).chain(installed);
        names.filter_map(|name| which::which(name).ok()).collect()
    }
}

fn expanded(folder: &str) -> Vec<PathBuf> {
    let Some((variable, rest)) = folder.strip_prefix('%').and_then(|rest| rest.split_once("%/"))
    else {
        return vec![folder.into()];
    };
    let variables = if variable == "ProgramFiles" {
        vec![variable, "ProgramFiles(x86)"]
    } else {
        vec![variable]
    };
    variables
        .into_iter()
        .filter_map(env::var_os)
        .map(|start| PathBuf::from(start).join(rest))
        .collect()
}
