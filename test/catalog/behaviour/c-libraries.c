// REQUIRES: libuv, openssl
// RUN: %check_thimble %s %t %core_checks --min-confidence=low -- -O2 -D_FORTIFY_SOURCE=2 -D_FILE_OFFSET_BITS=64

#include <openssl/ssl.h>
#include <unistd.h>
#include <uv.h>

uv_mutex_t mutex;
int table[8];

void resolves(uv_loop_t *loop, uv_getaddrinfo_t *request, uv_getaddrinfo_cb done) {
  if (uv_mutex_trylock(&mutex) != 0) {
    uv_sleep(1);
    return;
  }
  ++table[0];
  uv_getaddrinfo(loop, request, done, "name", NULL, NULL);
  uv_getaddrinfo(loop, request, NULL, "name", NULL, NULL); // warning: a DNS lookup
  uv_mutex_unlock(&mutex);
}

void encrypts(SSL *on_socket, SSL *in_memory, int fd) {
  SSL_set_fd(on_socket, fd);
  uv_mutex_lock(&mutex);
  ++table[1];
  SSL_connect(in_memory);
  SSL_connect(on_socket); // warning: the network
  uv_mutex_unlock(&mutex);
}

void fortified(int fd, struct flock *range) {
  char bytes[8];
  uv_mutex_lock(&mutex);
  ++table[2];
  recv(fd, bytes, sizeof bytes, 0); // warning: the network
  fcntl(fd, F_SETLK, range);
  fcntl(fd, F_SETLKW, range); // warning: another process
  uv_mutex_unlock(&mutex);
}
