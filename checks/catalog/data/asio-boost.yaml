# What differs in Boost.Asio, and Beast. This file is read before asio.yaml.
# Read for names that start with: boost::asio boost::beast
version: 1
types:
  - {base: boost::system::system_error, names: [asio::system_error]}
functions:
  - {in: [boost::beast::http], names: [read, read_header, read_some], does: [receives], blocks: http, throws: asio::system_error}
  - {in: [boost::beast::http], names: [write, write_header], blocks: http, throws: asio::system_error}
  - in: [boost::beast::websocket::stream, boost::beast::basic_stream, boost::beast::ssl_stream]
    names: [read, read_some, accept]
    does: [receives]
    blocks: network
    throws: asio::system_error
  - in: [boost::beast::websocket::stream, boost::beast::basic_stream, boost::beast::ssl_stream]
    names: [write, write_some, connect, handshake, ping]
    blocks: network
    throws: asio::system_error
  - {names: [boost::beast::websocket::stream::close], blocks: network, throws: asio::system_error}
  - in: [boost::beast::http, boost::beast::websocket::stream, boost::beast::basic_stream]
    names: [async_*]
    when: [{type: basic_yield_context}]
    does: [switches-fiber]
  - in: [boost::beast::http, boost::beast::websocket::stream, boost::beast::basic_stream]
    names: [async_*]
    when: [{type: use_awaitable_t}]
    throws: asio::system_error
  - in: [boost::beast::http, boost::beast::websocket::stream, boost::beast::basic_stream]
    names: [async_*]
    when: [{type: deferred_t}]
    throws: asio::system_error
  - in: [boost::beast::http, boost::beast::websocket::stream, boost::beast::basic_stream, boost::beast::ssl_stream]
    names: [async_read*, async_accept]
    does: [handles-completion, receives]
  - in: [boost::beast::http, boost::beast::websocket::stream, boost::beast::basic_stream, boost::beast::ssl_stream]
    names: [async_*]
    does: [handles-completion]
  - {names: [boost::beast::bind_front_handler], does: [binds, passes-arguments], callable: 1}
