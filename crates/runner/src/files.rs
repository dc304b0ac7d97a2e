//! A student's files, and which of them are part of the work.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use crate::language::Language;
use crate::notebook;
use crate::paths::{base_name, ending};

/// A larger file is not read.
pub const MAX_FILE: u64 = 1 << 20;

/// Only so many files beside a source are looked at.
const MAX_NEIGHBOURS: usize = 500;

/// One of a student's files.
#[derive(Debug, Clone, Hash)]
pub struct File {
    /// Its path within the submission, with `/` between folders.
    pub name: String,
    /// Its contents. Those of a document are its text.
    pub bytes: Vec<u8>,
}

/// One of a student's files, as text.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Source {
    /// Its path within the submission, with `/` between folders.
    pub name: String,
    /// Its contents.
    pub text: String,
}

impl File {
    /// Its text, unless it has none, as a document that was only renamed.
    pub fn as_source(&self) -> Option<Source> {
        let text = aula_console::decode(&self.bytes).replace("\r\n", "\n").replace('\r', "\n");
        // Old editors end a file with Ctrl-Z.
        let text = text.trim_end_matches('\x1a').to_string();
        let is_notebook = ending(&self.name) == "ipynb";
        let text = if is_notebook { notebook::text(&text)? } else { text };
        (!text.contains('\0')).then(|| Source { name: without_txt(&self.name).into(), text })
    }
}

impl Source {
    pub(crate) fn language(&self) -> Option<Language> {
        Language::of(&self.name)
            .or_else(|| Language::of_text(&ending(base_name(&self.name)), &self.text))
    }

    pub(crate) fn stem(&self) -> &str {
        let file = base_name(&self.name);
        file.rsplit_once('.').map_or(file, |(stem, _)| stem)
    }
}

/// Notepad adds `.txt` to whatever name it is given.
fn without_txt(name: &str) -> &str {
    name.strip_suffix(".txt").filter(|bare| Language::of(bare).is_some()).unwrap_or(name)
}

/// Whether a file of this name is in one of the languages that can be built here.
pub fn is_source(name: &str) -> bool {
    Language::of(without_txt(name)).is_some()
}

/// Whether a file with this path may be the student's own work, and not what a tool made.
pub fn is_wanted(path: &str) -> bool {
    const FOLDERS: &str = "__macosx __pycache__ build target obj dist nbproject cmake-build-debug \
        node_modules site-packages venv";
    const FILES: &str = "thumbs.db desktop.ini pyvenv.cfg activate_this.py tempcoderunnerfile.py \
        pom.xml build.xml manifest.mf makefile.win license";
    const ENDINGS: &str = "class o obj pyc iml layout depend cbp dev bak";
    let path = path.to_lowercase();
    let parts: Vec<&str> = path.split('/').collect();
    let is_in = |list: &str, part: &str| list.split_whitespace().any(|entry| entry == part);
    let is_environment = parts
        .windows(2)
        .any(|pair| pair[0].ends_with("env") && is_in("bin lib lib64 scripts include", pair[1]));
    !(is_environment
        || is_in(FILES, base_name(&path))
        || is_in(ENDINGS, &ending(&path))
        || parts.iter().any(|part| part.starts_with(['.', '~']))
        || parts[..parts.len() - 1].iter().any(|folder| is_in(FOLDERS, folder)))
}

/// A source, followed by the files around it that it could use: those that it names, and so on.
pub fn with_neighbours(source: &Path) -> io::Result<Vec<File>> {
    let name = source.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let folder =
        source.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
    let mut files = vec![File { name, bytes: fs::read(source)? }];
    let mut texts = aula_console::decode(&files[0].bytes).to_lowercase();
    let mut waiting = entries(folder, "");
    waiting.retain(|name| *name != files[0].name);
    let is_named = |name: &str, texts: &str| {
        let stem = base_name(name).split('.').next().unwrap_or_default().to_lowercase();
        texts.contains(&stem) || ["include", "src"].contains(&&*stem)
    };
    while let Some(at) = waiting.iter().position(|name| is_named(name, &texts)) {
        let name = waiting.remove(at);
        let Ok(about) = folder.join(&name).symlink_metadata() else { continue };
        if about.is_dir() && name.matches('/').count() < 3 {
            waiting.extend(entries(&folder.join(&name), &format!("{name}/")));
        } else if about.is_file() && about.len() <= MAX_FILE && files.len() < MAX_NEIGHBOURS / 10 {
            let bytes = fs::read(folder.join(&name)).unwrap_or_default();
            if Language::of(&name) == Language::of(&files[0].name) {
                texts += &aula_console::decode(&bytes).to_lowercase();
            }
            files.push(File { name, bytes });
        }
    }
    Ok(files)
}

fn entries(folder: &Path, prefix: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(MAX_NEIGHBOURS);
    let names = entries.map(|entry| format!("{prefix}{}", entry.file_name().to_string_lossy()));
    let mut names: Vec<String> = names.filter(|name| is_wanted(name)).collect();
    names.sort();
    names
}

/// Whether this machine can run a file as it is. A document may carry the permission too, so its
/// first bytes must agree.
pub fn is_executable(path: &Path) -> bool {
    let mut start = [0; 2];
    let is_read = fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    let is_native = match cfg!(windows) {
        true => &start == b"MZ",
        false => matches!(&start, b"\x7fE" | b"#!" | b"\xcf\xfa" | b"\xca\xfe"),
    };
    is_read && is_native && std::path::absolute(path).is_ok_and(|path| which::which(path).is_ok())
}
