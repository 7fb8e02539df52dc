// REQUIRES: zeromq
// RUN: catalog-coverage zeromq.yaml --source %s -- -w -std=c++17

#include <zmq_addon.hpp>

void receive(void *p, zmq::socket_t &socket, zmq::message_t &message, std::vector<zmq::message_t> &parts) {
  zmq_recv(p, p, 1, 0); zmq_msg_recv(message.handle(), p, 0); zmq_proxy(p, p, p); zmq_ctx_term(p);
  socket.recv(message); zmq::recv_multipart(socket, std::back_inserter(parts)); zmq::proxy(socket, socket);
}

void wait(zmq_pollitem_t *items) { zmq_poll(items, 1, -1); zmq::poll(items, 1); }
