//! Rebuilds the binary when a file appears in a folder that it embeds, and gives the Windows one its icon and stack.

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
        // As much stack as on other systems, for a game's deepest recursion.
        let is_msvc = std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|tools| tools == "msvc");
        println!("cargo::rustc-link-arg-bins={}8388608", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
    }
    Ok(())
}
