// REQUIRES: openssl
// RUN: catalog-coverage openssl.yaml --source %s -- -w

#include <openssl/ssl.h>

void calls(SSL *ssl, void *p, int n) {
  SSL_set_fd(ssl, n); SSL_connect(ssl); SSL_accept(ssl); SSL_do_handshake(ssl);
  SSL_read(ssl, p, n); SSL_read_ex(ssl, p, n, p); SSL_write(ssl, p, n); SSL_write_ex(ssl, p, n, p);
}
