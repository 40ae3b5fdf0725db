//! A Godot release in miniature, which a test serves on loopback.

use std::io::{BufRead, BufReader, Cursor, Write};
use std::net::TcpListener;
use std::thread;

use sha2::{Digest, Sha512};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::download::SUMS;

pub struct Release {
    pub sums: String,
    pub archive_name: &'static str,
    pub archive: Vec<u8>,
    /// Bytes that the server promises and never sends.
    pub withheld: usize,
}

impl Release {
    /// A sound release. Each file in its archive holds its own name.
    pub fn of(archive_name: &'static str, files: &[&str]) -> Self {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for file in files {
            zip.start_file(*file, SimpleFileOptions::default()).unwrap();
            zip.write_all(file.as_bytes()).unwrap();
        }
        let archive = zip.finish().unwrap().into_inner();
        let sum = Sha512::digest(&archive);
        Self {
            sums: format!("00ff  {archive_name}.sig\n{sum:x}  {archive_name}\n"),
            archive_name,
            archive,
            withheld: 0,
        }
    }

    /// Returns the release's address.
    pub fn serve(self) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map(Result::unwrap);
                let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let name = &request[0].split(' ').nth(1).unwrap()[1..];
                stream.write_all(&self.response(name)).unwrap();
            }
        });
        url
    }

    fn response(&self, name: &str) -> Vec<u8> {
        let (status, body, withheld) = match name {
            SUMS => ("200 OK", self.sums.as_bytes(), 0),
            _ if name == self.archive_name => ("200 OK", &self.archive[..], self.withheld),
            _ => ("404 Not Found", &[][..], 0),
        };
        let head = format!("HTTP/1.0 {status}\r\nContent-Length: {}\r\n\r\n", body.len());
        [head.as_bytes(), &body[..body.len() - withheld]].concat()
    }
}
