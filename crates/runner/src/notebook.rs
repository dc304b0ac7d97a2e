//! A Jupyter notebook, as one text.

use serde_json::Value;

/// This line starts each cell of a notebook's text, as it does in editors that export one.
pub(crate) const CELL: &str = "# %%";
/// This starts the text of a notebook whose cells are in another language than Python.
const OTHER_KERNEL: &str = "# kernel: ";

/// Its cells in order, with its prose as comments.
pub(crate) fn text(json: &str) -> Option<String> {
    let cell = |cell: &Value| {
        let text: String = match &cell["source"] {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().into(),
        };
        match cell["cell_type"] == "code" {
            true => format!("{CELL}\n{text}\n"),
            false => text.lines().map(|line| format!("# {line}\n")).collect::<String>(),
        }
    };
    let notebook: Value = serde_json::from_str(json).ok()?;
    let names = ["/metadata/kernelspec/language", "/metadata/language_info/name"];
    let kernel = names.into_iter().find_map(|name| notebook.pointer(name)?.as_str());
    let other = kernel.filter(|name| !name.to_lowercase().starts_with("python"));
    let heading = other.map(|name| format!("{OTHER_KERNEL}{name}\n"));
    Some(heading.into_iter().chain(notebook["cells"].as_array()?.iter().map(cell)).collect())
}

pub(crate) fn is_python(text: &str) -> bool {
    !text.starts_with(OTHER_KERNEL)
}
