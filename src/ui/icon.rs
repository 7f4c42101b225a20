//! The icons in `assets/fonts/Lucide.ttf`, which `scripts/make-fonts` cuts down to the ones named here.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Icon {
    Back,
    Book,
    Close,
    Down,
    Fit,
    Flag,
    Home,
    Info,
    List,
    Menu,
    Play,
    Plus,
    Redo,
    Rematch,
    Settings,
    Trash,
    Trophy,
    Undo,
}

impl Icon {
    pub(super) fn glyph(self) -> char {
        match self {
            Self::Back => '\u{e048}',
            Self::Book => '\u{e05f}',
            Self::Close => '\u{e1b2}',
            Self::Down => '\u{e06d}',
            Self::Fit => '\u{e11a}',
            Self::Flag => '\u{e0d1}',
            Self::Home => '\u{e0f5}',
            Self::Info => '\u{e0f9}',
            Self::List => '\u{e106}',
            Self::Menu => '\u{e115}',
            Self::Play => '\u{e13c}',
            Self::Plus => '\u{e13d}',
            Self::Redo => '\u{e2a0}',
            Self::Rematch => '\u{e148}',
            Self::Settings => '\u{e154}',
            Self::Trash => '\u{e18e}',
            Self::Trophy => '\u{e373}',
            Self::Undo => '\u{e2a1}',
        }
    }
}
