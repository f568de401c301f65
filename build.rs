//! Rebuilds the binary when a file appears in a folder that it embeds.

fn main() {
    for folder in ["games", "themes", "assets"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
