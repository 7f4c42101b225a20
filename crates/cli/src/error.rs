//! The error of every command.

/// Why a command failed, worded for the user.
pub type CliError = Box<dyn std::error::Error>;
