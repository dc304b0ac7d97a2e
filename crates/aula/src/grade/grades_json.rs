//! `grades.json`. The names of its fields never change.

use serde_json::{Value, json};

use super::roll::{Results, Row, Student};
use crate::json;

pub(super) fn as_json(results: &Results) -> Value {
    let who = |student: &Student| json!({ "name": student.who.name, "id": Some(&student.who.id).filter(|id| !id.is_empty()), "moodle_id": student.moodle_id() });
    let report = |row: &Row| {
        let mut object = who(row.student);
        if row.student.is_team {
            object["members"] = row
                .student
                .participants
                .iter()
                .map(|member| json!({ "name": member.name, "moodle_id": member.id, "mark": row.score.of_member(member.id).mark.on(results.assignment.scale) }))
                .collect();
        }
        object["report"] = json!(row.student.page);
        json::add_report(&mut object, results.assignment, &row.found, &row.score, false);
        object
    };
    let mut object = json::heading(results.assignment);
    object["students"] = results.rows.iter().map(report).collect();
    object["absent"] = results.absent.iter().copied().map(who).collect();
    object
}
