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
    WordList::read(file).unwrap().cards(&Picks::default()).unwrap()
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

fn report(list: &Imported) -> String {
    list.unused.iter().map(|part| format!("{}: {}", part.name.english(), part.text)).collect::<Vec<_>>().join("; ")
}

/// A row of cells, each given as its properties and its runs.
fn word_row(cells: &[(&str, &str)]) -> String {
    let cell =
        |(properties, runs): &(&str, &str)| format!("<w:tc><w:tcPr>{properties}</w:tcPr><w:p>{runs}</w:p></w:tc>");
    format!("<w:tr>{}</w:tr>", cells.iter().map(cell).collect::<String>())
}

fn run(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

#[test]
fn a_word_cell_is_read_as_the_page_shows_it_and_the_rest_is_reported() {
    let plain = |text| run("", text);
    let emoji = "<w:r><mc:AlternateContent><mc:Choice><w16se:symEx w16se:char='1F436'/></mc:Choice>\
        <mc:Fallback><w:t>🐶</w:t></mc:Fallback></mc:AlternateContent></w:r>";
    let in_a_box =
        "<w:r><w:drawing><w:txbxContent><w:p><w:r><w:t>Attention</w:t></w:r></w:p></w:txbxContent></w:drawing></w:r>";
    let leader = "<w:pPr><w:tabs><w:tab w:val='left' w:leader='dot'/></w:tabs></w:pPr>";
    let tab = |properties: &str| format!("<w:r><w:rPr>{properties}</w:rPr><w:tab/></w:r>");
    let gap = "Je ___ content. > le chien";
    for (prompt, answer, cards, left_out) in [
        (emoji.into(), plain("le chien"), "🐶 > le chien", ""),
        (
            plain("the dog") + "<w:r><w:drawing><a:blip/></w:drawing></w:r>",
            plain("le chien"),
            "the dog > le chien",
            "Pictures, on lines: 2",
        ),
        (plain("the dog"), plain("le ") + in_a_box + &plain("chien"), "the dog > le chien", "Text box: Attention"),
        (
            plain("the dog"),
            plain("le chien") + &run("<w:vanish/>", " 12/20"),
            "the dog > le chien",
            "Hidden text: 12/20",
        ),
        (
            plain("the dog"),
            run("<w:strike/>", "le chat ") + &run("<w:strike w:val='false'/>", "le chien"),
            "the dog > le chien",
            "Text that is struck out: le chat",
        ),
        (plain("the dog"), run("<w:u w:val='single'/>", "le chien"), "the dog > le chien", ""),
        (plain("Je") + &run("<w:u w:val='single'/>", "      ") + &plain("content."), plain("le chien"), gap, ""),
        (plain("Je ") + &tab("<w:u w:val='single'/>") + &plain(" content."), plain("le chien"), gap, ""),
        (leader.to_owned() + &plain("Je ") + &tab("") + &plain(" content."), plain("le chien"), gap, ""),
    ] {
        let rows =
            word_row(&[("", &plain("Question")), ("", &plain("Réponse"))]) + &word_row(&[("", &prompt), ("", &answer)]);
        let list = read(&word(&format!("<w:tbl>{rows}</w:tbl>")));
        assert_eq!((summary_of(&list).as_str(), report(&list).as_str()), (cards, left_out), "{rows}");
    }
}

#[test]
fn merged_cells_stand_in_each_row_that_they_cover() {
    let [dog, hound, chien, cat, chat] =
        ["the dog", "the hound", "le chien", "the cat", "le chat"].map(|text| run("", text));
    let wide = "<w:gridSpan w:val='2'/>";
    let rows = word_row(&[(wide, &dog), ("<w:vMerge w:val='restart'/>", &chien)])
        + &word_row(&[(wide, &hound), ("<w:vMerge/>", "")])
        + &word_row(&[("", &cat), (wide, &chat)]);
    let cards = "the dog > le chien; the hound > le chien; the cat > le chat";
    assert_eq!(summary_of(&read(&word(&format!("<w:tbl>{rows}</w:tbl>")))), cards);
    let spanned = open_document_table(
        &[["the dog", "le chien"], ["the hound", "-"], ["the cat", "le chat"]].map(|row| row.map(String::from)),
    )
    .replace("<table:table-cell><text:p>le chien", "<table:table-cell table:number-rows-spanned='2'><text:p>le chien")
    .replace("<table:table-cell><text:p>-</text:p></table:table-cell>", "<table:covered-table-cell/>");
    for kind in ["text", "spreadsheet"] {
        assert_eq!(summary_of(&read(&open_document(kind, &spanned))), cards);
    }
}

#[test]
fn a_writer_document_is_read_as_the_page_shows_it_too() {
    let style = |name: &str, look: &str| {
        format!("<style:style style:name='{name}'><style:text-properties {look}/></style:style>")
    };
    let styles = style("H", "text:display='none'")
        + &style("S", "style:text-line-through-style='solid'")
        + &style("U", "style:text-underline-style='solid'");
    let table = open_document_table(&[["Je GAP content.", "STRUCKsuBOXisHIDDEN"].map(String::from)])
        .replace("GAP", "<text:span text:style-name='U'> <text:s text:c='7'/></text:span>")
        .replace("STRUCK", "<text:span text:style-name='S'>es</text:span>")
        .replace("HIDDEN", "<text:span text:style-name='H'>facile</text:span>")
        .replace("BOX", "<draw:frame><draw:text-box><text:p>Attention</text:p></draw:text-box></draw:frame>");
    let list =
        read(&open_document("text", &format!("<office:automatic-styles>{styles}</office:automatic-styles>{table}")));
    assert_eq!(summary_of(&list), "Je ___ content. > suis");
    assert_eq!(report(&list), "Hidden text: facile; Text that is struck out: es; Text box: Attention");
}

#[test]
fn lines_typed_into_one_row_are_paired_only_where_that_is_sure() {
    for (row, expected) in [
        ("the dog\nthe cat,le chien\nle chat", "the dog > le chien; the cat > le chat"),
        ("the roof\nthe wall\nthe floor,le toit\n\nle sol", "the roof > le toit; the floor > le sol; skip 1"),
        (
            "the roof\nthe dog\nthe wall\nthe cow\nthe floor,le toit\nle chien\nla vache\nle sol",
            "the roof > le toit; the dog > le chien; the cow > la vache; the floor > le sol; skip 1",
        ),
    ] {
        assert_eq!(summary_of(&read(&word(&table(row)))), expected);
    }
    let unsure = WordList::read(&word(&table("the law\nthe aim\nthe cause,la loi\nla cause"))).unwrap();
    let list = unsure.cards_if_any(&Picks::default()).unwrap();
    let reported: Vec<&str> = list.skipped.iter().map(|skip| skip.text.as_str()).collect();
    assert_eq!(reported, ["the law  |  la loi", "the aim  |  la cause", "the cause"]);
    assert!(list.why_none().unwrap().english().contains("3 lines and another 2"));
}

#[test]
fn each_table_has_the_instruction_and_the_verb_that_stand_above_it() {
    let first = paragraphs("Le présent\nComplète avec être.") + &table("Je ___ là.,suis");
    assert_eq!(read(&word(&first)).instruction().unwrap(), "Complète avec être.");
    let list = read(&word(&(first + &paragraphs("Complète avec avoir.") + &table("Tu ___ faim.,as"))));
    let instructions: Vec<&str> = list.cards.iter().filter_map(|(_, card)| card.instruction.as_deref()).collect();
    assert_eq!((instructions, list.instruction()), (vec!["Complète avec être.", "Complète avec avoir."], None));
    let verbs = paragraphs("Être") + &table("je,suis;tu,es") + &paragraphs("Avoir") + &table("je,ai;tu,as");
    assert_eq!(
        summary_of(&read(&word(&verbs))),
        "je ___ (être) > suis; tu ___ (être) > es; j’___ (avoir) > ai; tu ___ (avoir) > as"
    );
}
