//! The columns of a corrections sheet, which are found by their headings.

use aula_console::pick;
use aula_core::text::fold;

/// A column of the sheet. The last four record what a row was written for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the headings describe them")]
pub enum Column {
    Student,
    Id,
    Exercise,
    Mark,
    Adjustment,
    Comment,
    Proposal,
    Task,
    Scale,
    Fingerprint,
    Format,
}

impl Column {
    /// Its heading in Spanish and in English, and then any other that is understood.
    fn headings(self) -> &'static [&'static str] {
        match self {
            Column::Student => &["Estudiante", "Student"],
            Column::Id => &["Id", "Id"],
            Column::Exercise => &["Ejercicio", "Exercise"],
            Column::Mark => &["Nota", "Mark", "Grade", "Calificación"],
            Column::Adjustment => &["Ajuste", "Adjustment"],
            Column::Comment => &["Comentario", "Comment", "Comentarios", "Comments"],
            Column::Proposal => &["Propuesta de aula", "aula's proposal"],
            Column::Task => &["Tarea", "Task"],
            Column::Scale => &["Escala", "Scale"],
            Column::Fingerprint => &["Huella", "Fingerprint"],
            Column::Format => &["Formato", "Format"],
        }
    }

    /// Its heading in the language of this run.
    pub fn heading(self) -> &'static str {
        self.headings()[pick(0, 1)]
    }

    /// Whether a heading is one that aula writes or reads.
    pub(super) fn is_known(cell: &str) -> bool {
        use Column::*;
        let all = [
            Student,
            Id,
            Exercise,
            Mark,
            Adjustment,
            Comment,
            Proposal,
            Task,
            Scale,
            Fingerprint,
            Format,
        ];
        all.iter().any(|column| column.is_headed(cell))
            || cell.starts_with("Motivo")
            || cell.starts_with("Reason")
    }

    pub(super) fn is_headed(self, cell: &str) -> bool {
        self.headings().iter().any(|heading| fold(heading) == fold(cell.trim()))
    }
}
