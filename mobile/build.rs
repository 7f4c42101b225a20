//! Aligns Android's library for phones with 16 KB memory pages.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "android") {
        println!("cargo::rustc-link-arg=-Wl,-z,max-page-size=16384");
    }
}
