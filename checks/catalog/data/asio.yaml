# Asio, standalone and in Boost.
# Read for names that start with: asio boost::asio boost::beast
version: 1
namespaces: [asio]
aliases: {boost::asio: asio}
types:
  - {kind: pool, names: [asio::thread_pool]}
  - {kind: event-loop, names: [asio::io_context, asio::strand, asio::io_context::strand]}
  - {kind: ready-awaitable, names: [asio::this_coro::executor_t]}
  # An alias, which asio-boost.yaml redefines.
  - {base: std::system_error, names: [asio::system_error]}
functions:
  - {in: [asio], names: [post, defer, dispatch], when: [{argument: 1, type: thread_pool}], does: [submits, unbounded], errors: terminate}
  - {in: [asio], names: [post, defer, dispatch], does: [handles-event]}
  - {in: [asio::io_context, asio::io_context::strand], names: [post, dispatch], does: [handles-event]}
  - {in: [asio::io_context::strand], names: [wrap], does: [binds], callable: 1}
  - {names: [asio::bind_executor], does: [binds], callable: 2}
  - {names: [asio::co_spawn], when: [{type: detached_t}], does: [spawns-coroutine], callable: 2, errors: swallowed}
  - {names: [asio::co_spawn], when: [{type: use_future_t}], does: [spawns-coroutine], callable: 2, errors: future}
  - {names: [asio::co_spawn], does: [spawns-coroutine], callable: 2}
  - {names: [asio::spawn], does: [handles-event]}
  - {in: [asio::thread_pool], names: [join, wait], does: [joins], blocks: thread}
  - {in: [asio::io_context], names: [run, run_one, run_for, run_until], does: [polls], blocks: thread}
  - {in: [asio::io_context, asio::thread_pool], names: [get_executor], does: [returns-object]}

  - {in: [asio::basic_waitable_timer, asio::basic_deadline_timer], names: [wait], blocks: sleep}
  - {in: [asio::basic_waitable_timer, asio::basic_deadline_timer], names: [async_wait], when: [{type: basic_yield_context}], does: [switches-fiber]}
  - {in: [asio::basic_waitable_timer, asio::basic_deadline_timer, asio::basic_signal_set], names: [async_wait], does: [handles-timer]}
  - {in: [asio::ip::basic_resolver], names: [resolve], blocks: dns, throws: asio::system_error}
  - {in: [asio::basic_socket], names: [non_blocking], unless: [{zero: true}, {arguments: 0}], does: [makes-non-blocking]}
  - {in: [asio::basic_socket], names: [set_option, remote_endpoint, local_endpoint, bind, shutdown], throws: asio::system_error}
  - {in: [asio::basic_socket_acceptor], names: [<constructor>], when: [{type: basic_endpoint}], throws: asio::system_error}
  - {in: [asio::basic_socket_acceptor], names: [bind, listen], throws: asio::system_error}
  - in: [asio, asio::basic_stream_socket, asio::basic_datagram_socket, asio::basic_socket_acceptor, asio::ssl::stream]
    names: [read, read_until, read_some, receive, receive_from, accept]
    does: [receives]
    blocks: network
    throws: asio::system_error
  - in: [asio, asio::basic_stream_socket, asio::ssl::stream]
    names: [write, write_some, send, connect, handshake]
    blocks: network
    throws: asio::system_error
  - in: [asio, asio::basic_stream_socket, asio::basic_datagram_socket, asio::basic_socket_acceptor, asio::ssl::stream]
    names: [async_read*, async_receive*, async_accept]
    when: [{type: use_awaitable_t}]
    does: [receives]
    throws: asio::system_error
  # 'deferred' is the default token since Asio 1.31.
  - in: [asio, asio::basic_stream_socket, asio::basic_datagram_socket, asio::basic_socket_acceptor, asio::ssl::stream]
    names: [async_read*, async_receive*, async_accept]
    when: [{type: deferred_t}]
    does: [receives]
    throws: asio::system_error
  - in: [asio, asio::basic_stream_socket, asio::basic_datagram_socket, asio::basic_socket_acceptor, asio::ssl::stream]
    names: [async_read*, async_receive*, async_accept]
    when: [{type: basic_yield_context}]
    does: [receives, switches-fiber]
  - in: [asio, asio::basic_stream_socket, asio::basic_datagram_socket, asio::basic_socket_acceptor, asio::ssl::stream]
    names: [async_read*, async_receive*, async_accept]
    does: [handles-completion, receives]
  - in: [asio, asio::basic_stream_socket, asio::basic_datagram_socket, asio::ssl::stream, asio::ip::basic_resolver]
    names: [async_write*, async_send*, async_connect, async_handshake, async_resolve]
    when: [{type: use_awaitable_t}]
    throws: asio::system_error
  - in: [asio, asio::basic_stream_socket, asio::basic_datagram_socket, asio::ssl::stream, asio::ip::basic_resolver]
    names: [async_write*, async_send*, async_connect, async_handshake, async_resolve]
    when: [{type: deferred_t}]
    throws: asio::system_error
  - in: [asio, asio::basic_stream_socket, asio::basic_datagram_socket, asio::ssl::stream, asio::ip::basic_resolver]
    names: [async_write*, async_send*, async_connect, async_handshake, async_resolve]
    when: [{type: basic_yield_context}]
    does: [switches-fiber]
  - in: [asio, asio::basic_stream_socket, asio::basic_datagram_socket, asio::ssl::stream, asio::ip::basic_resolver]
    names: [async_write*, async_send*, async_connect, async_handshake, async_resolve]
    does: [handles-completion]
