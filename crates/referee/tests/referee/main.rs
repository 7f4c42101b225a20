//! The referee, driven through its public interface.

mod absence;
mod endings;
mod lobby;
mod moves;
mod properties;
mod stored;
mod support;
mod takebacks;
