//! The smallest documents that hold what a test gives them.

use std::io::{Cursor, Write};

fn archive(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn word(body: &str) -> Vec<u8> {
    archive(&[("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>"))])
}

pub fn word_paragraph(text: &str) -> String {
    format!("<w:p><w:r><w:t>{}</w:t></w:r></w:p>", html_escape::encode_text(text))
}

pub fn word_table(rows: &[impl AsRef<[String]>]) -> String {
    let cell = |text: &String| format!("<w:tc>{}</w:tc>", text.split('\n').map(word_paragraph).collect::<String>());
    let row = |cells: &[String]| format!("<w:tr>{}</w:tr>", cells.iter().map(cell).collect::<String>());
    format!("<w:tbl>{}</w:tbl>", rows.iter().map(|cells| row(cells.as_ref())).collect::<String>())
}

/// `kind` is `text` or `spreadsheet`.
pub fn open_document(kind: &str, body: &str) -> Vec<u8> {
    let content = format!("<office:document-content>{body}</office:document-content>");
    archive(&[("mimetype", &format!("application/vnd.oasis.opendocument.{kind}")), ("content.xml", &content)])
}

pub fn open_document_paragraph(text: &str) -> String {
    format!("<text:p>{}</text:p>", html_escape::encode_text(text))
}

pub fn open_document_table(rows: &[impl AsRef<[String]>]) -> String {
    let cell = |text: &String| format!("<table:table-cell>{}</table:table-cell>", open_document_paragraph(text));
    let row =
        |cells: &[String]| format!("<table:table-row>{}</table:table-row>", cells.iter().map(cell).collect::<String>());
    format!("<table:table>{}</table:table>", rows.iter().map(|cells| row(cells.as_ref())).collect::<String>())
}

pub fn holding_only(entry: &str) -> Vec<u8> {
    archive(&[(entry, "")])
}
