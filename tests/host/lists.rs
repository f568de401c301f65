//! Word lists as people save them, through `import` and `words =`.

use serde_json::Value;

use crate::support::{Desk, archive_of, assert_each_starts_with, project};

fn pairs(imported: &Value) -> Vec<[String; 2]> {
    let cards = imported["cards"].as_array().into_iter().flatten();
    cards.map(|card| ["prompt", "answer"].map(|key| card[key].as_str().unwrap().to_lowercase())).collect()
}

/// The same text as another program or person would have saved it.
fn saved_again(name: &str, text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let text = text.replace("\r\n", "\n");
    let mut all = vec![
        ("CRLF with a BOM", format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes()),
        ("CR", text.replace('\n', "\r").into_bytes()),
        ("UTF-16", format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("capitals", text.to_uppercase().into_bytes()),
        ("a title", format!("Pour jeudi\n\n{text}").into_bytes()),
    ];
    if let (bytes, _, false) = encoding_rs::WINDOWS_1252.encode(&text) {
        all.push(("Windows-1252", bytes.into_owned()));
    }
    if let Some(own) = b"|\t;,"
        .iter()
        .find(|byte| text.lines().next().unwrap().as_bytes().contains(byte))
        .filter(|_| name.ends_with(".csv") || name.starts_with("unicode"))
    {
        for delimiter in *b"\t;,|" {
            let mut writer = csv::WriterBuilder::new().delimiter(delimiter).flexible(true).from_writer(Vec::new());
            let reader = csv::ReaderBuilder::new()
                .delimiter(*own)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes());
            reader.into_records().for_each(|record| writer.write_record(&record.unwrap()).unwrap());
            all.push(("another separator", writer.into_inner().unwrap()));
        }
    }
    all
}

#[test]
fn every_sample_gives_its_cards_however_it_is_saved_again() {
    let (desk, mut wrong) = (Desk::new(), Vec::new());
    let samples: toml::Table = std::fs::read_to_string(project("tests/lists/expected.toml")).unwrap().parse().unwrap();
    for (name, right) in &samples {
        let expected: Vec<[String; 2]> = right["cards"]
            .clone()
            .try_into::<Vec<[String; 2]>>()
            .unwrap()
            .into_iter()
            .map(|pair| pair.map(|text| text.to_lowercase()))
            .collect();
        let bytes = std::fs::read(project(&format!("tests/lists/{name}"))).unwrap();
        let ran = desk.write(name, &bytes).run(&["import", name, "--json"]);
        assert_eq!((pairs(&ran.json()), ran.status), (expected.clone(), i32::from(expected.is_empty())), "{name}");
        for line in right.get("skipped").and_then(toml::Value::as_array).into_iter().flatten() {
            assert!(
                ran.json()["skipped"].as_array().unwrap().iter().any(|skip| skip["line"].as_i64() == line.as_integer()),
                "{name}:{line}"
            );
        }
        let encoding = if name == "excel-fr.csv" { encoding_rs::WINDOWS_1252 } else { encoding_rs::UTF_8 };
        for (change, bytes) in if bytes.starts_with(b"PK") || name.ends_with(".xls") {
            Vec::new()
        } else {
            saved_again(name, &encoding.decode(&bytes).0)
        } {
            let found = pairs(&desk.write("again.txt", bytes).line("import again.txt --json").json());
            wrong.extend((found != expected).then(|| format!("{name} with {change}: {found:?}")));
        }
    }
    assert!(samples.len() > 15 && wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_is_not_a_list_is_named() {
    let desk = Desk::new();
    desk.write_picture("a.png", [0; 3]);
    desk.write("a.pdf", "%PDF-1.7").write("a.xlsx", b"PK\x03\x04torn").write("big.csv", vec![b'a'; 21 << 20]);
    desk.write("long.csv", (0..20_001).map(|number| format!("word {number};le mot {number}\n")).collect::<String>());
    for (file, words) in [
        ("a.png", "is a picture"),
        ("a.pdf", "is a PDF"),
        ("a.xlsx", "is damaged"),
        ("big.csv", "over 20 MB"),
        ("long.csv", "more than 20000 cards"),
    ] {
        let ran = desk.run(&["import", file]);
        assert!(ran.status == 1 && ran.stderr.contains(words), "{file}: {}", ran.stderr);
    }
}

#[test]
fn a_new_or_imported_board_plays_and_never_overwrites_another() {
    let desk = Desk::new();
    desk.write("a.txt", "=1+1\tdeux\n<b>\"a\"\\\tle chien");
    assert_eq!([desk.line("import a.txt -o a.toml").status, desk.line("new board class/b").status], [0, 0]);
    assert_eq!(desk.line("check a.toml class/b.toml --json").problems(), [""; 0]);
    let start = std::fs::read(desk.path("class/b.toml")).unwrap();
    assert_eq!([desk.line("import a.txt -o class/b.toml").status, desk.line("new board a.toml").status], [1, 1]);
    assert_eq!(std::fs::read(desk.path("class/b.toml")).unwrap(), start);
}

#[test]
fn a_board_takes_cards_from_its_list_and_is_warned_of_lines_left_out() {
    let desk = Desk::new();
    desk.write("home/boards/b.toml", "words = 'mots.csv'\n[[cards]]\nprompt = 'a'");
    assert_each_starts_with(
        &desk.line("check home/boards/b.toml --json").problems(),
        &["home/boards/b.toml:1: error: The list `mots.csv` cannot be found."],
    );
    desk.write("home/boards/Mots.CSV", "en;fr\ndog;le chien\ncat;\nbird;l’oiseau");
    let problems = desk.line("check home/boards/b.toml --json").problems().join("\n").to_lowercase();
    assert_eq!(
        problems,
        "home/boards/mots.csv:3: warning: this line gives no card. this text is alone on its line. complete the line."
    );
    assert_eq!(desk.line("list --json").json()["boards"][0]["cards"], 3);
}

#[test]
fn the_command_says_when_the_direction_is_a_guess_and_what_is_on_no_card() {
    let desk = Desk::new();
    desk.write("a.txt", "chaud;froid;adj\ngrand;petit;adj");
    let said = desk.line("import a.txt").stdout;
    assert!(said.contains("is a guess") && said.contains("--prompt 2 --answer 1"), "{said}");
    assert!(said.contains("Column 3, on no card: adj, adj"), "{said}");
    assert_eq!(desk.line("import a.txt --json").json()["direction_is_a_guess"], true);
    assert_eq!(desk.line("import a.txt --prompt 2 --answer 1 --json").json()["direction_is_a_guess"], false);
    for name in ["shown-cells.xlsx", "shown-cells.ods"] {
        let imported = desk.run(&["import", &project(&format!("tests/lists/{name}")), "--json"]).json();
        assert_eq!(imported["unused"], serde_json::json!([{ "name": "Hidden sheet", "text": "brouillon" }]));
    }
}

#[test]
fn a_board_is_not_warned_of_a_verb_tables_heading_or_a_documents_title() {
    let desk = Desk::new();
    desk.write("across.csv", "verbe;je;tu;il\naller;vais;vas;va").write("down.csv", ";aller\nje;vais\ntu;vas\nil;va");
    desk.write("a.docx", std::fs::read(project("tests/lists/handout.docx")).unwrap());
    for list in ["across.csv", "down.csv", "a.docx"] {
        desk.write("b.toml", format!("words = '{list}'"));
        assert_eq!(desk.line("check b.toml --json").problems(), [""; 0], "{list}");
    }
    assert_eq!(desk.line("import a.docx --json").json()["title"], "Être, avoir et aller");
}

/// The same archive, claiming that each of its files is of one byte.
fn with_false_sizes(mut archive: Vec<u8>) -> Vec<u8> {
    for (signature, size_at) in [(b"PK\x03\x04", 22), (b"PK\x01\x02", 24)] {
        let headers: Vec<usize> = (0..archive.len()).filter(|&at| archive[at..].starts_with(signature)).collect();
        headers.iter().for_each(|at| archive[at + size_at..][..4].copy_from_slice(&1_u32.to_le_bytes()));
    }
    archive
}

#[test]
fn a_document_that_unpacks_to_far_more_than_its_size_is_refused_within_the_caps() {
    let word = |body: &str| archive_of(&[("word/document.xml", format!("<w:body>{body}</w:body>").as_bytes())]);
    let sheet = |rows: &str| {
        let content = format!("<table:table>{rows}</table:table>");
        archive_of(&[
            ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
            ("content.xml", content.as_bytes()),
        ])
    };
    let huge = word(&" ".repeat(210 << 20));
    let wide_cell = format!("<table-cell number-columns-repeated='9999'><p>{}</p></table-cell>", "a".repeat(1 << 20));
    for (file, words) in [
        (with_false_sizes(huge.clone()), ["over 200 MB", "damaged"]),
        (huge, ["over 200 MB"; 2]),
        (word(&format!("<w:p><w:t>{}</w:t></w:p>", "a".repeat(150 << 20))), ["more than 20000 cards"; 2]),
        (word(&"<w:p><w:t>a = b</w:t></w:p>".repeat(2 << 20)), ["more than 20000 cards"; 2]),
        (word(&"<w:tbl>".repeat(10 << 20)), ["damaged"; 2]),
        (sheet(&format!("<table-row>{wide_cell}</table-row>").repeat(20)), ["more than 20000 cards"; 2]),
    ] {
        assert!(file.len() < 3 << 20);
        let ran = Desk::new().write("a.docx", file).capped("import a.docx");
        assert!(ran.status == 1 && words.iter().any(|words| ran.stderr.contains(words)), "{words:?}: {}", ran.stderr);
    }
}
