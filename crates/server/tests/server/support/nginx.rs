//! nginx as `deploy/nginx.conf` sets it up, but on loopback and with a self-signed certificate.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};

use tempfile::TempDir;

use super::eventually;
use super::server::{Server, assert_succeeds};

const CONFIGURATION: &str = include_str!("../../../../../deploy/nginx.conf");

pub struct Nginx {
    process: Child,
    folder: TempDir,
    /// The site's address, with the sub-path.
    pub url: String,
    pub plain_url: String,
    pub server: Server,
}

impl Nginx {
    /// Starts nginx with a server behind it, started as the systemd unit does.
    pub fn start() -> Nginx {
        let folder = TempDir::new().unwrap();
        let here = folder.path().to_str().unwrap();
        let reserved = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [plain, secure] = reserved.each_ref().map(|listener| listener.local_addr().unwrap());
        let url = format!("https://{secure}/halma");
        fs::write(folder.path().join("index.html"), "the game").unwrap();
        fs::create_dir(folder.path().join(".well-known")).unwrap();
        for name in ["assetlinks.json", "apple-app-site-association"] {
            fs::write(folder.path().join(".well-known").join(name), name).unwrap();
        }
        let options = ["--site", here, "--behind-proxy", "--public-url", &url, "--metrics", "127.0.0.1:0"];
        let server = Server::with_options(&options);

        let certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test \
                       -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";
        assert_succeeds(Command::new("openssl").current_dir(here).args(certify.split_whitespace()));
        let spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let spools = spools.map(|name| format!("{name}_temp_path {here}/{name};")).concat();
        let mut text = CONFIGURATION.to_owned();
        for (old, new) in [
            // One process takes all connections, which is the worst case, and ends when it is killed.
            ("user www-data;", "daemon off; master_process off;"),
            ("\nhttp {", &format!("\nhttp {{ {spools}")),
            ("/run/", &format!("{here}/")),
            ("/var/log/nginx", here),
            ("/etc/letsencrypt/live/example.org", here),
            ("listen 80;", &format!("listen {plain};")),
            ("listen 443", &format!("listen {secure}")),
            ("listen [::]", "#"),
            ("127.0.0.1:8080", server.url.trim_start_matches("http://")),
        ] {
            assert!(text.contains(old), "{old}");
            text = text.replace(old, new);
        }
        fs::write(folder.path().join("nginx.conf"), text).unwrap();
        drop(reserved);
        let mut nginx = Command::new("nginx");
        nginx.args(["-c", &format!("{here}/nginx.conf"), "-e", &format!("{here}/error.log")]);
        let mut process = nginx.spawn().unwrap();
        eventually(|| {
            assert_eq!(process.try_wait().unwrap(), None, "nginx does not start");
            TcpStream::connect(secure).ok()
        });
        Nginx { process, folder, url, plain_url: format!("http://{plain}/halma"), server }
    }

    /// A client that trusts the certificate, and keeps cookies as a browser does.
    pub fn curl(&self, arguments: &[&str]) -> Command {
        let mut curl = Command::new("curl");
        let always = "--disable --no-progress-meter --noproxy * --cacert fullchain.pem -b cookies -c cookies";
        curl.current_dir(self.folder.path()).args(always.split(' ')).args(arguments);
        curl
    }

    pub fn logs(&self) -> String {
        ["access.log", "error.log"]
            .map(|log| fs::read_to_string(self.folder.path().join(log)).unwrap())
            .concat()
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
