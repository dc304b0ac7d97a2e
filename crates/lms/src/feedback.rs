use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};

use aula_console::pick;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

use crate::Participant;

/// Each page is packed as it comes, to save memory, and put in order at the end. So the same pages
/// always make the same zip.
#[derive(Default)]
pub struct Feedback(BTreeMap<u64, io::Result<Vec<u8>>>);

impl Feedback {
    /// Adds a participant's page. In an assignment by teams, Moodle 4.1 reads the number in the
    /// file's name and 5.0 that in its folder's, which must be the `group`'s.
    pub fn add(&mut self, participant: &Participant, group: Option<u64>, page: &str) {
        let name: String = participant
            .name
            .replace(|c: char| r#"_/\<>:"|?*"#.contains(c), " ")
            .chars()
            .take(60)
            .collect();
        let name = Some(name.trim_start_matches(['.', '~', ' ']).trim_end())
            .filter(|name| !name.is_empty())
            .unwrap_or("x");
        let file = format!(
            "{name}_{}_assignsubmission_file_{}",
            participant.id,
            pick("informe.html", "report.html")
        );
        let file = match group {
            Some(group) => format!("x_{group}_assignsubmission_file/x{}", &file[name.len()..]),
            None => file,
        };
        self.0.insert(participant.id, packed(&file, page));
    }

    /// The whole file.
    pub fn finish(self) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for page in self.0.into_values() {
            zip.merge_archive(ZipArchive::new(Cursor::new(page?))?)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

fn packed(name: &str, page: &str) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default().last_modified_time(DateTime::default()))?;
    zip.write_all(page.as_bytes())?;
    Ok(zip.finish()?.into_inner())
}
