//! The icons in `assets/fonts/Lucide.ttf`, which `scripts/make-fonts` cuts down to the ones named here.

/// A symbol from the font of icons, with its code point.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Icon {
    Book = 0xe05f,
    Chart = 0xe2a5,
    Check = 0xe06c,
    Close = 0xe1b2,
    Code = 0xe0ef,
    Computer = 0xe1bb,
    Down = 0xe06d,
    Download = 0xe0b2,
    External = 0xe0b9,
    Eye = 0xe0ba,
    Fit = 0xe11a,
    Flag = 0xe0d1,
    Folder = 0xe247,
    Globe = 0xe0e8,
    Hint = 0xe1c2,
    History = 0xe1f5,
    Home = 0xe0f5,
    Info = 0xe0f9,
    Invite = 0xe1a2,
    Keyboard = 0xe284,
    Languages = 0xe0fe,
    Lessons = 0xe234,
    Link = 0xe102,
    Menu = 0xe115,
    Next = 0xe06f,
    Offline = 0xe1af,
    Paste = 0xe3e8,
    Pencil = 0xe1f9,
    People = 0xe1a4,
    Phone = 0xe163,
    Play = 0xe13c,
    Plus = 0xe13d,
    Previous = 0xe06e,
    Puzzle = 0xe29c,
    Redo = 0xe2a0,
    Rematch = 0xe148,
    Settings = 0xe154,
    Share = 0xe156,
    SignIn = 0xe10d,
    SignOut = 0xe10e,
    Skip = 0xe0bd,
    Smile = 0xe164,
    Streak = 0xe0d2,
    Summary = 0xe086,
    Trash = 0xe18e,
    Trophy = 0xe373,
    Undo = 0xe2a1,
    Upload = 0xe19e,
}

impl Icon {
    pub(super) fn glyph(self) -> char {
        char::from_u32(self as u32).unwrap_or_default()
    }
}
