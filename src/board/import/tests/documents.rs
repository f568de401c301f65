//! Word's and LibreOffice's files. Those that LibreOffice itself saved are in `tests/lists`.

use super::files::*;
use super::*;

fn table(rows: &str) -> String {
    word_table(&rows.split(';').map(|row| row.split(',').map(String::from).collect::<Vec<_>>()).collect::<Vec<_>>())
}

fn paragraphs(lines: &str) -> String {
    lines.split('\n').map(word_paragraph).collect()
}

fn read(file: &[u8]) -> Imported {
    WordList::read(file).unwrap().cards(Picks::default()).unwrap()
}

#[test]
fn the_text_around_a_table_is_its_title_or_is_reported() {
    let above = paragraphs("Nom : ........\nLe présent\n\nConsigne : complète, puis corrige.");
    let list = read(&word(&(above + &table("Question,Réponse;Je ___ là.,suis") + &paragraphs("Bon travail"))));
    assert_eq!((summary_of(&list), list.title), ("Je ___ là. > suis; skip 7".into(), Some("Le présent".into())));
}

#[test]
fn a_document_gives_its_pairs_however_they_are_laid_out() {
    let arrow =
        |left, right| format!("<w:p><w:r><w:t>{left} </w:t><w:sym w:char='F0E0'/><w:t> {right}</w:t></w:r></w:p>");
    let tabbed = "<w:p><w:pPr><w:tabs><w:tab w:pos='9'/></w:tabs></w:pPr><w:r><w:t>le ch</w:t></w:r><w:del><w:r><w:t>a</w:t></w:r></w:del>\
        <w:r><w:t>ien</w:t><w:tab/><w:tab/><w:t>the dog</w:t><w:br/><w:t>le chat</w:t><w:tab/><w:t>the cat</w:t></w:r></w:p>";
    for body in [
        paragraphs("Les animaux\nle chien = the dog\nle chat = the cat\nrose = pink"),
        arrow("le chien", "the dog") + &arrow("le chat", "the cat") + &arrow("rose", "pink"),
        tabbed.to_owned() + &paragraphs("rose\tpink"),
        table("le chien,the dog;le chat,the cat") + &paragraphs("Les couleurs") + &table("rose,pink"),
        table("le chien,the dog;le chat,the cat") + &table("Anglais,Français;pink,rose"),
        table("le chien\nle chat\nrose,the dog\nthe cat\npink"),
        table("le chien = the dog\nle chat = the cat,rose = pink"),
        paragraphs("le chien = the dog\nle chat = the cat") + &table("Français,Anglais;rose,pink"),
        format!("<w:tbl><w:tr><w:tc>{}</w:tc></w:tr></w:tbl>", table("le chien,the dog;le chat,the cat;rose,pink")),
    ] {
        assert_eq!(summary_of(&read(&word(&body))), "the dog > le chien; the cat > le chat; pink > rose", "{body}");
    }
}

#[test]
fn a_spreadsheet_that_repeats_a_row_a_million_times_is_read_at_once() {
    let cell = |text: &str| format!("<table:table-cell>{}</table:table-cell>", open_document_paragraph(text));
    let comment =
        "<table:table-cell><office:annotation><text:p>à revoir</text:p></office:annotation></table:table-cell>";
    let rest = "<table:table-cell table:number-columns-repeated='16000'/>";
    let row = format!("{}{}{comment}{rest}", cell("the dog"), cell("le chien"));
    let sheet = format!(
        "<table:table><table:table-row table:number-rows-repeated='1000000'>{row}</table:table-row></table:table>"
    );
    let list = read(&open_document("spreadsheet", &sheet));
    assert!(summary_of(&list) == "the dog > le chien; skip 2" && list.cards[0].1.note.is_none());
}

#[test]
fn another_programs_file_is_named_with_how_to_export_from_it() {
    for (file, words) in [
        (holding_only("collection.anki21b"), "Notes in Plain Text"),
        (holding_only("Index/Document.iwa"), "Numbers or Pages"),
        (holding_only("ppt/presentation.xml"), "slide show"),
        (b"<!DOCTYPE html><table>".to_vec(), "web page"),
        (word("<w:p>"), "damaged"),
        (word(&"<w:p>".repeat(100_000)), "damaged"),
    ] {
        assert!(WordList::read(&file).err().unwrap().english().contains(words), "{words}");
    }
}
