# OpenSSL.
# Read for names that start with: SSL_
version: 1
functions:
  # A connection on a memory BIO never waits.
  - {names: [SSL_set_fd], does: [uses-socket]}
  - {names: [SSL_read, SSL_read_ex], does: [receives, needs-socket], blocks: network}
  - {names: [SSL_connect, SSL_accept, SSL_do_handshake, SSL_write, SSL_write_ex], does: [needs-socket], blocks: network}
