//! The queries of online tables.

pub mod heartbeat;
pub mod queues;
pub mod read;
pub mod seats;
pub mod servers;
pub mod write;
