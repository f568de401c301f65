//! A word processor's table on the clipboard. Its plain text loses merged cells, and mixes a cell's lines with the rows.

use html5gum::{Token, Tokenizer};

const MOST_BYTES: usize = 4 << 20;
const MOST_COLUMNS: usize = 64;

#[derive(Clone, Default)]
struct Cell {
    text: String,
    /// The cell covers this many of the rows below.
    rows_left: usize,
}

#[derive(Default)]
struct Table {
    markdown: String,
    /// Each column has its latest cell.
    cells: Vec<Cell>,
    column: usize,
    columns_of_the_cell: usize,
    text: String,
    has_more_than_its_text: bool,
}

impl Table {
    fn pass_the_merged_cells(&mut self) {
        while let Some(cell) = self.cells.get_mut(self.column).filter(|cell| cell.rows_left > 0) {
            cell.rows_left -= 1;
            self.column += 1;
        }
    }

    fn lines(&mut self) -> Vec<String> {
        let text = std::mem::take(&mut self.text);
        text.lines().map(|line| line.trim().replace('|', "\\|")).filter(|line| !line.is_empty()).collect()
    }

    fn open_a_cell(&mut self, columns: usize, rows: usize) {
        self.text.clear();
        self.pass_the_merged_cells();
        self.columns_of_the_cell = columns.clamp(1, MOST_COLUMNS);
        self.cells.resize(self.cells.len().max(self.column + self.columns_of_the_cell), Cell::default());
        self.cells[self.column..][..self.columns_of_the_cell]
            .fill(Cell { text: String::new(), rows_left: rows.saturating_sub(1) });
        self.has_more_than_its_text |= rows > 1;
    }

    fn close_a_cell(&mut self) {
        let lines = self.lines();
        self.has_more_than_its_text |= lines.len() > 1;
        if let Some(cell) = self.cells.get_mut(self.column) {
            cell.text = lines.join("<br>");
        }
        self.column += std::mem::take(&mut self.columns_of_the_cell);
    }

    fn close_a_row(&mut self) {
        self.pass_the_merged_cells();
        let texts: Vec<&str> = self.cells.iter().take(self.column).map(|cell| cell.text.as_str()).collect();
        self.markdown += &format!("| {} |\n", texts.join(" | "));
        self.column = 0;
    }

    fn end_the_paragraphs(&mut self) {
        for line in self.lines() {
            self.markdown += &(line + "\n");
        }
    }
}

/// Returns the page in Markdown, with each merged cell repeated. Returns None where plain text does as well.
pub fn as_markdown(html: &str) -> Option<String> {
    let mut table = Table::default();
    let mut is_unseen = false;
    for Ok(token) in Tokenizer::new(html.get(..html.len().min(MOST_BYTES))?) {
        match token {
            Token::StartTag(tag) => {
                let span = |name: &[u8]| tag.attributes.get(name).and_then(|it| str::from_utf8(it).ok()?.parse().ok());
                match &tag.name[..] {
                    b"style" | b"script" | b"title" => is_unseen = true,
                    b"table" => table.end_the_paragraphs(),
                    b"td" | b"th" => table.open_a_cell(span(b"colspan").unwrap_or(1), span(b"rowspan").unwrap_or(1)),
                    b"br" => table.text.push('\n'),
                    _ => {}
                }
            }
            Token::EndTag(tag) => match &tag.name[..] {
                b"style" | b"script" | b"title" => is_unseen = false,
                b"td" | b"th" => table.close_a_cell(),
                b"tr" => table.close_a_row(),
                b"table" => table.markdown += "|---|\n",
                b"p" | b"div" | b"li" | b"h1" | b"h2" | b"h3" => table.text.push('\n'),
                _ => {}
            },
            Token::String(text) if !is_unseen => {
                table.text += &String::from_utf8_lossy(&text).replace(['\r', '\n'], " ")
            }
            _ => {}
        }
        if table.markdown.len() > MOST_BYTES || table.cells.len() > MOST_COLUMNS {
            return None;
        }
    }
    table.end_the_paragraphs();
    (table.has_more_than_its_text && html.len() <= MOST_BYTES).then_some(table.markdown)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn merged_cells_are_repeated_and_lines_stay_in_their_cell() {
        let html = "<style>p { margin: 0 }</style><p>Mes loisirs</p><table border=1>\
            <tr><td rowspan=2><p class=MsoNormal>Le\r\nsoir,</p></td><td>je</td><td><p>lis</p><p>j&#8217;|</p></td></tr>\
            <tr><td colspan=2>il&nbsp;pleut</td></tr></table>";
        let expected = "Mes loisirs\n| Le soir, | je | lis<br>j’\\| |\n| Le soir, | il\u{a0}pleut |  |\n|---|\n";
        assert_eq!(as_markdown(html).unwrap(), expected);
    }

    #[test]
    fn a_plain_table_is_left_to_its_text() {
        assert_eq!(as_markdown("<table><tr><td>dog</td><td>le chien</td></tr></table>"), None);
        assert_eq!(as_markdown("</td></tr><td rowspan=9 colspan=99999>a</td><td>b"), None);
    }
}
