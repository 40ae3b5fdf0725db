//! The screens that the game is played on.

#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub width: u32,
    pub height: u32,
    pub density: f64,
    pub has_touch: bool,
}

impl Device {
    pub const WINDOW: Self = Self { width: 800, height: 600, density: 1.0, has_touch: false };
    pub const MONITOR: Self = Self { width: 1920, height: 1080, ..Self::WINDOW };
    pub const DENSE: Self = Self { width: 1280, height: 720, density: 2.0, ..Self::WINDOW };
    pub const COLUMN: Self = Self { width: 320, height: 560, ..Self::WINDOW };
    pub const PHONE: Self = Self { width: 360, height: 740, density: 3.0, has_touch: true };
    pub const SIDEWAYS: Self = Self { width: 740, height: 360, ..Self::PHONE };
    pub const NAMED: [(&str, Self); 5] = [
        ("monitor", Self::MONITOR),
        ("dense", Self::DENSE),
        ("column", Self::COLUMN),
        ("phone", Self::PHONE),
        ("sideways", Self::SIDEWAYS),
    ];
}
