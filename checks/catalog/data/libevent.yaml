# libevent.
# Read for names that start with: event_ evutil_ evhttp_ evconnlistener_ bufferevent_
version: 1
functions:
  - {names: [event_base_dispatch], does: [polls], blocks: thread}
  - {names: [event_base_loop], unless: [{has: EVLOOP_NONBLOCK}], does: [polls], blocks: thread}
  - {names: [evutil_make_socket_nonblocking], does: [makes-non-blocking]}
  - {names: [evutil_getaddrinfo], blocks: dns}
  - {names: [evhttp_set_gencb, evhttp_set_cb], does: [handles-event]}
  - {names: [event_new, event_set, event_assign, event_base_once, evconnlistener_new, evconnlistener_new_bind], does: [handles-event]}
  - {names: [bufferevent_setcb, evhttp_request_new], does: [handles-event]}
  - {names: [bufferevent_lock], does: [locks]}
  - {names: [bufferevent_unlock], does: [unlocks]}
