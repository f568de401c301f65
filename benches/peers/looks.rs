//! What a scenery costs a board, what the dictionary costs `check`, and what a large builder costs.

use crate::desk::{Desk, source};
use crate::peers::{copy_the_walk, frames_of};
use crate::table::{compare, heading};

const CARDS: usize = 300;
/// One card in this many has a typo.
const TYPOS_APART: usize = 20;

fn board_of_real_words(heading: &str) -> String {
    let tables =
        ["food", "home"].map(|topic| std::fs::read_to_string(source(&format!("assets/pictures/{topic}.tsv"))).unwrap());
    let words =
        tables.iter().flat_map(|table| table.lines()).filter_map(|row| row.split('\t').nth(1)?.split('|').next());
    let card = |(number, word): (usize, &str)| {
        let typo = if number % TYPOS_APART == 0 { "q" } else { "" };
        format!("[[cards]]\nprompt = \"word {number}\"\nanswer = \"{word}{typo}\"\n")
    };
    format!("{heading}\n{}", words.take(CARDS).enumerate().map(card).collect::<String>())
}

pub fn run(desk: &Desk) {
    copy_the_walk(desk);
    heading("with a scenery", "plain");
    for list in ["ville", "vetements", "plage"] {
        desk.copy(&format!("docs/pictures/lists/{list}.txt"), "list.txt");
        desk.run("marelle import list.txt --force -o list.toml");
        let board = std::fs::read_to_string(desk.path("list.toml")).unwrap();
        desk.write("walk/boards/list.toml", format!("game = \"walk\"\n{board}"));
        let measure = |scenery: &str| {
            let options = format!("--players 2 --seed 1 --set scenery={scenery}");
            let (_, first_frame) = desk.launch(&format!("marelle list.toml {options}"));
            let (running, _) = desk.launch(&format!("marelle walk/boards/list.toml {options}"));
            [first_frame, frames_of(desk, &running)[0]]
        };
        let [start, walk] =
            ["start to first frame, ms", "a pawn walking, processor ms a frame"].map(|it| format!("{list}: {it}"));
        compare(Some(5), [(&start, "1.2"), (&walk, "1.2")], || measure("auto"), || measure("plain"));
    }

    heading("with the dictionary", "without");
    desk.write("checked.toml", board_of_real_words(""));
    desk.write("unchecked.toml", board_of_real_words("spelling = false"));
    let check = |name: &str| [desk.cost(&format!("marelle check {name}.toml"))[0]];
    compare(None, [("`check` on 300 cards with 15 typos, ms", "500 more")], || check("checked"), || check("unchecked"));

    heading("a million sentences", "a hundred");
    let builder = |columns: usize| {
        let column = |place| format!("{:?}", (0..10).map(|chunk| format!("mot{place}x{chunk}")).collect::<Vec<_>>());
        format!("[[builders]]\ncolumns = [{}]", (0..columns).map(column).collect::<Vec<_>>().join(", "))
    };
    desk.write("million.toml", builder(6));
    desk.write("hundred.toml", builder(2));
    let open = |name: &str| [desk.launch(&format!("marelle {name}.toml --players 2")).1];
    compare(None, [("a builder: start to first frame, ms", "1")], || open("million"), || open("hundred"));
}
