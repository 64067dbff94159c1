//! Compiles the baselines for this very processor, and links the library as users get it.

fn main() {
    println!("cargo::rerun-if-changed=baselines.c");
    println!("cargo::rerun-if-changed=textbook.h");
    cc::Build::new()
        .file("baselines.c")
        .opt_level(3)
        .flags(["-std=c99", "-pedantic", "-Werror", "-fwrapv"])
        .flag_if_supported("-march=native")
        .flag_if_supported("-mprefer-vector-width=512")
        .compile("baselines");

    println!("cargo::rerun-if-changed=tray.cpp");
    cc::Build::new()
        .cpp(true)
        .file("tray.cpp")
        .include("../include")
        .opt_level(3)
        .flags(["-std=c++17", "-pedantic", "-Werror"])
        .flag_if_supported("-march=native")
        .compile("tray");

    println!("cargo::rerun-if-env-changed=COINGAME_LIB_DIR");
    let dir = std::env::var("COINGAME_LIB_DIR").expect("`make bench` sets COINGAME_LIB_DIR");
    println!("cargo::rerun-if-changed={dir}/libcoingame.a");
    println!("cargo::rustc-link-search=native={dir}");
    println!("cargo::rustc-link-lib=static=coingame");
}
