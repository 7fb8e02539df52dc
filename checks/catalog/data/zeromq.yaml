# ZeroMQ and cppzmq. Whether a send waits depends on the type of the socket, so sends have no entry.
# Read for names that start with: zmq
version: 1
namespaces: [zmq]
functions:
  - {names: [zmq_recv, zmq_msg_recv], unless: [{has: ZMQ_DONTWAIT}, {caller-uses: zmq_poll}], does: [receives], blocks: network}
  - {names: [zmq_poll], unless: [{argument: 3, zero: true}], does: [polls], blocks: network}
  - {names: [zmq_proxy, zmq_ctx_term, zmq::proxy], blocks: network}
  - names: [zmq::detail::socket_base::recv, zmq::recv_multipart]
    unless: [{has: dontwait}, {has: ZMQ_DONTWAIT}, {caller-uses: poll}]
    does: [receives]
    blocks: network
  - {names: [zmq::poll], unless: [{zero: true}], does: [polls], blocks: network}
