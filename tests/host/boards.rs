//! Board files as teachers write them, and what `check` tells them.

use crate::support::{Desk, assert_each_starts_with, count_of};

#[track_caller]
fn expect(board: impl AsRef<[u8]>, problems: &[&str]) {
    let ran = Desk::new().write("b.toml", board).line("check b.toml --json");
    assert_each_starts_with(&ran.problems(), problems);
    assert_eq!(ran.status, i32::from(problems.iter().any(|problem| problem.contains(": error: "))));
}

#[test]
fn a_title_and_a_card_are_a_whole_board() {
    expect("title = \"Mots\"\n[[cards]]\nprompt = \"dog\"\nanswer = \"le chien\"", &[]);
}

#[test]
fn every_problem_comes_at_once_with_its_line_and_remedy() {
    let board = r#"titel = "Les animaux"
[options]
answering = "typd"
length = 500
[[cards]]
prompt = "dog
answer = “le chien”
[[cards]]
picture = "chat.png"
anwser = "le chat"
title = "Ici"
[[squares]]
at = 99
effect = "goose"
[[squares]]
at = 5
effect = "jump"
[[squares]]
at = 5
effect = "wait"
"#;
    expect(
        board,
        &[
            "b.toml:1: error: Unknown key `titel`. Did you mean `title`?",
            "b.toml:3: error: `answering` cannot be `typd`. Did you mean `typed`?",
            "b.toml:4: error: `length` cannot be 500. Choose a number from 10 to 120.",
            "b.toml:6: error: A quote is missing.",
            "b.toml:7: error: These curly quotes come from a word processor. Replace them with straight quotes: answer = \"le chien\"",
            "b.toml:9: error: The picture `chat.png` cannot be found.",
            "b.toml:10: error: Unknown key `anwser`. Did you mean `answer`?",
            "b.toml:11: error: Unknown key `title`. Move this line to the top",
            "b.toml:13: error: Square 99 cannot have an effect.",
            "b.toml:17: error: The jump on square 5 leads nowhere.",
            "b.toml:19: error: Two [[squares]] entries have at = 5; the other is on line 16.",
        ],
    );
}

#[test]
fn common_slips_are_named() {
    for (board, problem) in [
        ("", "1: error: This file is empty."),
        ("title = Les animaux", "1: error: Text needs straight quotes around it. Write title = \"Les animaux\""),
        ("title: \"a\"", "1: error: A key takes an equals sign"),
        ("title = « a »", "1: error: These curly quotes"),
        ("length = 40", "1: error: Unknown key `length`. Put this line under a [options] heading."),
        ("[options]\nlength = \"40\"", "2: error: `length` takes a whole number."),
        ("[cards]\nprompt = \"a\"", "1: error: `cards` is a list. Start each entry with [[cards]]"),
        ("[[cards]\nprompt = \"a\"", "1: error: This heading is not written right."),
        ("[[cards]]\nprompt = \"a\"\nprompt = \"b\"", "3: error: `prompt` is written twice."),
        ("[[cards]]\nanswer = \"a\"", "1: error: This card has nothing to show."),
        (
            "[[cards]]\nprompt = \"a\"\nanswer = [\"a\", \"b\"\nnote = \"c\"",
            "3: error: This list is not written right.",
        ),
        ("game = \"gose\"", "1: error: There is no game `gose`. Did you mean `goose`?"),
        ("format = 2\nnovelty = 1", "1: error: This file (format = 2) is for a newer Marelle"),
        ("PK\u{3}\u{4}\0\0", "1: error: This file is not plain text."),
        ("[[cards]]\nprompt = \"a\"\nsquare = 9", "3: warning: No pawn can stop on square 9"),
    ] {
        expect(board, &[&format!("b.toml:{problem}")]);
    }
}

#[test]
fn a_board_that_cannot_be_won_is_blamed_on_a_jump() {
    let wall: String = (11..=16).map(|at| format!("[[squares]]\nat = {at}\neffect = \"jump\"\nto = 1\n")).collect();
    expect(format!("[options]\npreset = \"simple\"\n{wall}"), &["b.toml:24: error: This board cannot always be won"]);
}

#[test]
fn input_past_the_limits_is_refused() {
    expect("[[cards]]\nprompt = 1\n".repeat(20_001), &["b.toml:40001: error: This board has more than 20000 cards."]);
    expect(vec![b'#'; 21 << 20], &["b.toml:1: error: This file is over 20 MB."]);
    expect(
        format!("title = \"{}\"", "a".repeat(2001)),
        &["b.toml:1: error: This text is longer than 2000 characters."],
    );
}

#[test]
fn a_board_saved_by_notepad_looks_like_a_clean_one() {
    let clean = "title = \"L’été\"\n[[cards]]\nprompt = \"fenêtre\"\nanswer = \"la sœur\"\n";
    let windows = clean.replace('\n', "\r\n");
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{windows}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let desk = Desk::new();
    let seen = |board: &[u8]| desk.write("b.toml", board).shot("b.toml --press roll --press go --press reveal");
    let expected = seen(clean.as_bytes());
    assert!(seen(clean.replace("sœur", "soeur").as_bytes()) != expected);
    for (name, board) in [
        ("BOM", format!("\u{feff}{windows}").into_bytes()),
        ("UTF-16 LE", utf16(u16::to_le_bytes)),
        ("UTF-16 BE", utf16(u16::to_be_bytes)),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned()),
        (
            "capitals",
            clean.replace("title", "Title").replace("cards", "CARDS").replace("prompt", "Prompt").into_bytes(),
        ),
    ] {
        assert!(seen(&board) == expected, "{name}");
    }
}

fn with_picture(name: &str) -> String {
    format!("[[cards]]\npicture = '{name}'\n")
}

#[test]
fn a_teachers_own_pictures_show_in_any_format_and_letter_case() {
    let (desk, color) = (Desk::new(), [200, 0, 200]);
    desk.write_picture("class/images/Chien.png", color);
    desk.write_picture("class/a.webp", color);
    desk.write_picture("class/a.jpg", [0, 0, 0]);
    desk.write(
        "class/a.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 3'><rect width='4' height='3' fill='#c800c8'/></svg>",
    );
    for (name, color) in [
        ("images/Chien.png", color),
        ("Images\\chien.PNG", color),
        ("a.webp", color),
        ("./a.svg", color),
        ("a.jpg", [0, 0, 0]),
    ] {
        let card = desk.write("class/b.toml", with_picture(name)).shot("class/b.toml --press roll --press go");
        assert!(count_of(color, &card) > 50_000, "{name}");
    }
}

#[test]
fn a_picture_must_be_whole_and_inside_the_boards_folder() {
    let desk = Desk::new();
    desk.write_picture("secret.png", [0; 3]);
    desk.write_picture("class/chien.png", [0; 3]);
    desk.write("class/torn.png", &std::fs::read(desk.path("secret.png")).unwrap()[..60])
        .write("class/text.svg", "hello");
    let cases = [
        ("../secret.png".to_owned(), "is outside the board's folder"),
        (desk.path("secret.png").display().to_string(), "is outside the board's folder"),
        ("C:\\Photos\\a.png".into(), "is outside the board's folder"),
        ("torn.png".into(), "The file is damaged"),
        ("text.svg".into(), "The file is damaged"),
        ("chein.png".into(), "Did you mean `chien.png`?"),
        #[cfg(unix)]
        ("link.png".into(), "is outside the board's folder"),
    ];
    #[cfg(unix)]
    std::os::unix::fs::symlink(desk.path("secret.png"), desk.path("class/link.png")).unwrap();
    for (name, words) in cases {
        let problems = desk.write("class/b.toml", with_picture(&name)).line("check class/b.toml --json").problems();
        assert!(
            matches!(&problems[..], [only] if only.starts_with("class/b.toml:2: error") && only.contains(words)),
            "{problems:?}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn messages_follow_the_systems_language_and_point_at_the_column() {
    let desk = Desk::new();
    let ran = crate::support::finish(
        desk.write("b.toml", "[options]\ndice = 9").command(&["check", "b.toml"]).env("LANGUAGE", "fr_FR"),
    );
    let expected = "b.toml:2:8: erreur : « dice » ne peut pas valoir 9. Choisissez un nombre de 1 à 3.\n    2 | dice = 9\n      |        ^\n";
    assert!(ran.stdout.replace('\u{a0}', " ").starts_with(expected), "{}", ran.stdout);
}

#[test]
fn a_board_plays_the_game_beside_it_and_no_other_folder() {
    let desk = Desk::new();
    for folder in ["class/near", "far"] {
        assert_eq!(desk.line(&format!("new game {folder}")).status, 0);
    }
    let problems = |game: &str| {
        desk.write("class/b.toml", format!("game = '{game}'")).line("check class/b.toml --json").problems()
    };
    assert_each_starts_with(&problems("near"), &[]);
    for game in ["far", "../far", "near/"] {
        assert_each_starts_with(&problems(game), &["class/b.toml:1: error: There is no game"]);
    }
}

#[test]
fn what_plays_but_was_hardly_meant_gets_a_warning() {
    let desk = Desk::new();
    let card = |prompt: &str, answer: &str| format!("[[cards]]\nprompt = '{prompt}'\nanswer = '{answer}'\n");
    let cards = [
        ("a", "?"),
        ("b", "/"),
        ("c", "()"),
        ("d", "le chat"),
        ("d", "le chat"),
        ("e", "la pomme de terre/patate"),
        ("f", "il/elle va"),
    ];
    desk.write("b.toml", cards.map(|(prompt, answer)| card(prompt, answer)).concat() + "audio = 'long.wav'");
    let (samples, format) = (8000 * 181_u32, b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data");
    desk.write(
        "long.wav",
        [b"RIFF", &(samples + 36).to_le_bytes()[..], format, &samples.to_le_bytes(), &vec![0; samples as usize]]
            .concat(),
    );
    let ran = desk.line("check b.toml --json");
    assert_each_starts_with(
        &ran.problems(),
        &[
            "b.toml:3: warning: The answer `?` has no word",
            "b.toml:6: warning: The answer `/` has no word",
            "b.toml:9: warning: The answer `()` has no word",
            "b.toml:13: warning: This card is the same as on line 10",
            "b.toml:18: warning: `la pomme de terre/patate` is read as `la pomme de terre / la pomme de patate / la patate`",
            "long.wav:1: warning: This sound is over 180 seconds",
        ],
    );
    assert_eq!(ran.status, 0);
}

#[test]
fn half_a_yes_or_no_is_not_told_to_take_quotes() {
    let problems = Desk::new().write("b.toml", "[options]\nsteal = tr").line("check b.toml --json").problems();
    assert_each_starts_with(&problems, &["b.toml:2: error: For yes or no, write steal = true or steal = false."]);
}
