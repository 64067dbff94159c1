fn main() -> Result<(), coingame_core::Error> {
    println!("{}", app::first_total(&[8, 15, 3, 7])?);
    Ok(())
}
