//! The text of a document that programs were pasted into.

use aula_console::{decode, pick};
use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::Event;

use crate::archive::{Entry, Zip};

/// Word takes much markup for little text.
const MAX_MARKUP: u64 = 32 << 20;
const MAX_SPACES: usize = 200;
/// Wide enough that no line is broken.
const WIDTH: usize = 100_000;

pub(crate) struct Document {
    pub(crate) text: String,
    /// A picture may be of a program.
    pub(crate) has_pictures: bool,
}

/// A `.docx` or an `.odt`, both of which are zips.
pub(crate) fn office(zip: &Zip, entries: &[Entry]) -> Result<Document, String> {
    let is_body =
        |entry: &&Entry| entry.path == ["word", "document.xml"] || entry.path == ["content.xml"];
    let body = entries.iter().find(is_body).ok_or_else(damaged)?;
    if body.size > MAX_MARKUP {
        return Err(pick("el documento es demasiado largo", "the document is too long").into());
    }
    let mut markup = Vec::new();
    body.copy(Some(zip), &mut markup)?;
    paragraphs(&decode(&markup)).ok_or_else(damaged)
}

/// Moodle's or Canvas's online text.
pub(crate) fn web_page(bytes: &[u8]) -> Result<Document, String> {
    let markup = decode(bytes);
    let reader = html2text::config::with_decorator(html2text::render::TrivialDecorator::new());
    let text =
        reader.raw_mode(true).string_from_read(markup.as_bytes(), WIDTH).map_err(|_| damaged())?;
    Ok(Document { text, has_pictures: markup.contains("<img") })
}

fn damaged() -> String {
    pick("el documento está dañado", "the document is damaged").into()
}

/// A line for each paragraph. Deleted text, and a second copy for older readers, are left out.
fn paragraphs(markup: &str) -> Option<Document> {
    const UNSEEN: [&[u8]; 7] =
        [b"del", b"moveFrom", b"instrText", b"Fallback", b"pPr", b"tracked-changes", b"annotation"];
    let mut reader = Reader::from_str(markup);
    let mut document = Document { text: String::new(), has_pictures: false };
    // Word's text is all in `t`. OpenDocument's stands in the paragraph itself.
    let holder: &[&[u8]] = if markup.contains("<office:") { &[b"p", b"h"] } else { &[b"t"] };
    let mut depth = 0_usize;
    loop {
        match reader.read_event().ok()? {
            Event::Eof => return Some(document),
            Event::Start(tag) if UNSEEN.contains(&tag.local_name().as_ref()) => {
                reader.read_to_end(tag.name()).ok()?;
            }
            Event::Start(tag) => {
                depth += usize::from(holder.contains(&tag.local_name().as_ref()));
                document.has_pictures |=
                    matches!(tag.local_name().as_ref(), b"pic" | b"pict" | b"frame");
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(holder.contains(&tag.local_name().as_ref()).into());
                document
                    .text
                    .extend(matches!(tag.local_name().as_ref(), b"p" | b"h").then_some('\n'));
            }
            Event::Empty(tag) if tag.local_name().as_ref() == b"s" => {
                let count = tag
                    .try_get_attribute("text:c")
                    .ok()?
                    .and_then(|count| decode(&count.value).parse().ok());
                document.text += &" ".repeat(count.unwrap_or(1).min(MAX_SPACES));
            }
            Event::Empty(tag) => document.text.extend(match tag.local_name().as_ref() {
                b"p" | b"br" | b"cr" | b"line-break" => Some('\n'),
                b"tab" => Some('\t'),
                b"noBreakHyphen" => Some('-'),
                // Word turns `<--` into an arrow of a symbol font.
                b"sym" => Some('←'),
                _ => None,
            }),
            Event::Text(text) if depth > 0 => document.text += &text.decode().ok()?,
            Event::GeneralRef(name) if depth > 0 => match name.resolve_char_ref().ok()? {
                Some(letter) => document.text.push(letter),
                None => document.text += resolve_xml_entity(&name.decode().ok()?)?,
            },
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_runs_are_joined_and_its_deletions_left_out() {
        let markup = "<w:body>\n<w:p><w:r><w:t>Le</w:t></w:r><w:del><w:r><w:t>x</w:t></w:r></w:del><w:r><w:t>er a</w:t><w:br/>\
            <w:tab/><w:t>b &lt;- &#49;</w:t></w:r></w:p><w:p/></w:body>";
        assert_eq!(paragraphs(markup).unwrap().text, "Leer a\n\tb <- 1\n\n");
    }

    #[test]
    fn online_text_keeps_its_lines_and_gains_no_marks() {
        let page = b"<h3>Uno</h3><p><b>Leer</b> a<br>b &lt;- a * 2</p><table><tr><td>Escribir b</td></tr></table>";
        let text = web_page(page).unwrap().text;
        let lines: Vec<&str> =
            text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        assert_eq!(lines, ["Uno", "Leer a", "b <- a * 2", "Escribir b"]);
    }
}
