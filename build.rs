//! Rebuilds the binary when a file appears in a folder that it embeds, and gives the Windows one its icon.

fn main() -> std::io::Result<()> {
    for path in ["games", "themes", "assets", "packaging/marelle.ico"] {
        println!("cargo::rerun-if-changed={path}");
    }
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let mut resources = winresource::WindowsResource::new();
        resources
            .set_icon("packaging/marelle.ico")
            .set("ProductName", "Marelle")
            .set("FileDescription", "Marelle")
            .compile()?;
    }
    Ok(())
}
