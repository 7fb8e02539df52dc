// REQUIRES: libevent
// RUN: catalog-coverage libevent.yaml --source %s \
// RUN:   -- -w -Wno-int-conversion

#include <event.h>
#include <event2/http.h>
#include <event2/listener.h>

void calls(long x) {
  event_base_dispatch(x); event_base_loop(x, x); evutil_make_socket_nonblocking(x);
  evutil_getaddrinfo(x, x, x, x); evhttp_set_gencb(x, x, x); evhttp_set_cb(x, x, x, x); event_new(x, x, x, x, x);
  event_set(x, x, x, x, x); event_assign(x, x, x, x, x, x); event_base_once(x, x, x, x, x, x);
  evconnlistener_new(x, x, x, x, x, x); evconnlistener_new_bind(x, x, x, x, x, x, x); bufferevent_setcb(x, x, x, x, x);
  evhttp_request_new(x, x); bufferevent_lock(x); bufferevent_unlock(x);
}
