//! Telling clients apart, for the rate limits.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr};

use super::address_key::AddressKey;
use crate::base::secret::Digest;

/// A client: an IPv4 address, or an IPv6 network of 64 bits, which is what one household is given. It is a
/// keyed hash, so nothing that is made of it can give the address away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(Digest);

impl Client {
    pub fn new(address: IpAddr, key: &AddressKey) -> Client {
        let household = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        Client(key.hash(&household.to_string()))
    }
}

impl fmt::Display for Client {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(address: &str) -> Client {
        Client::new(address.parse().unwrap(), &AddressKey::parse(&"07".repeat(32)).unwrap())
    }

    #[test]
    fn one_ipv6_network_is_one_client() {
        assert_eq!(client("2001:db8:0:1::1"), client("2001:db8:0:1:ffff::2"));
        assert_ne!(client("2001:db8:0:1::1"), client("2001:db8:0:2::1"));
    }

    #[test]
    fn ipv4_clients_of_an_ipv6_socket_stay_apart() {
        assert_eq!(client("::ffff:192.0.2.1"), client("192.0.2.1"));
        assert_ne!(client("::ffff:192.0.2.1"), client("::ffff:192.0.2.2"));
    }
}
