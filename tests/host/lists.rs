//! Word lists as people save them, through `import` and `words =`.

use serde_json::Value;

use crate::support::{Desk, assert_each_starts_with, project};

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
        for (change, bytes) in
            if bytes.starts_with(b"PK") { Vec::new() } else { saved_again(name, &encoding.decode(&bytes).0) }
        {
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
    assert_eq!(problems, "home/boards/mots.csv:3: warning: this line gives no card. this text is alone on its line.");
    assert_eq!(desk.line("list --json").json()["boards"][0]["cards"], 3);
}
