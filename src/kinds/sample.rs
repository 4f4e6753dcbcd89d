/// Builds a file of `saves` into the program.
macro_rules! sample {
    ($file:literal) => {
        $crate::puzzle::Sample {
            file: $file,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/saves/", $file)),
            welcomes: false,
            is_from_judge: false,
        }
    };
}

pub(super) use sample;
