// REQUIRES: boost
// RUN: catalog-coverage asio.yaml asio-boost.yaml --source %s \
// RUN:   --absent asio::system_error -- -w -std=c++20 \
// RUN:   -DBOOST_ASIO_HAS_CO_AWAIT -DBOOST_ASIO_HAS_STD_COROUTINE

// That class is an alias. Boost 1.74 has no 'deferred', so a token stands in for it.

#include <utility>
#include <boost/asio.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/asio/spawn.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/ssl/ssl_stream.hpp>
#include <boost/beast/websocket/stream.hpp>
using namespace boost::asio;
namespace http = boost::beast::http;
using ip::tcp, ip::udp;

const auto work = [] {};
const auto done = [](auto &&...) {};

void types(strand<io_context::executor_type> &, this_coro::executor_t) {}

void executors(io_context &io, io_context::strand &serial, thread_pool &pool, awaitable<void> (*task)()) {
  post(pool, work); defer(pool, work); dispatch(pool, work); post(io, work); defer(io, work); dispatch(io, work);
  io.post(work); serial.dispatch(work); serial.wrap(work); bind_executor(io, work);
  co_spawn(io, task(), detached); co_spawn(io, task(), use_future); co_spawn(io, task(), done);
  pool.join(); pool.wait(); io.run(); io.run_one(); io.run_for(std::chrono::seconds(1));
  io.get_executor(); pool.get_executor();
}

void timers(steady_timer &steady, deadline_timer &deadline, signal_set &signals) {
  steady.wait(); deadline.wait(); steady.async_wait(done); deadline.async_wait(done); signals.async_wait(done);
}

void blocking(io_context &io, tcp::socket &s, udp::socket &d, ssl::stream<tcp::socket> &tls, tcp::resolver &dns,
              tcp::endpoint at, udp::endpoint from, mutable_buffer b, streambuf &lines) {
  tcp::acceptor server(io, at);
  server.bind(at); server.listen(); server.accept(s); dns.resolve("", "");
  s.non_blocking(true); s.set_option(tcp::no_delay(true)); s.remote_endpoint(); s.bind(at);
  read(s, b); read_until(s, lines, '\n'); tls.read_some(b); s.receive(b); d.receive_from(b, from);
  write(s, b); s.write_some(b); s.send(b); s.connect(at); tls.handshake(tls.client);
}

template <typename Token>
void asynchronous(Token token, tcp::socket &s, udp::socket &d, ssl::stream<tcp::socket> &tls, tcp::acceptor &server,
                  tcp::resolver &dns, tcp::endpoint at, mutable_buffer b) {
  async_read(s, b, token); s.async_read_some(b, token); d.async_receive(b, token); tls.async_read_some(b, token);
  server.async_accept(s, token);
  async_write(s, b, token); d.async_send(b, token); s.async_connect(at, token);
  tls.async_handshake(tls.client, token); dns.async_resolve("", "", token);
}
auto *awaited = &asynchronous<use_awaitable_t<>>;
auto *handled = &asynchronous<decltype(done)>;

void beast(tcp::socket &s, boost::beast::flat_buffer &b, http::request_parser<http::string_body> &parser) {
  http::read(s, b, parser); http::read_header(s, b, parser); http::write(s, parser.get());
  http::async_read(s, b, parser, done); http::async_write(s, parser.get(), done);
  boost::beast::bind_front_handler(done, 1);
}

#if BOOST_VERSION < 108000
namespace boost::asio {
struct deferred_t { void operator()(auto &&...) const {} };
}
#endif
auto *deferring = &asynchronous<deferred_t>;
auto *yielding = &asynchronous<yield_context>;

void fibers(io_context &io, steady_timer &steady, deadline_timer &deadline, tcp::socket &s, yield_context yield) {
  spawn(io, [](yield_context) {}); steady.async_wait(yield); deadline.async_wait(yield);
  s.local_endpoint(); s.shutdown(s.shutdown_both); io.run_until(std::chrono::steady_clock::now());
}

using boost::beast::tcp_stream;
using WebSocket = boost::beast::websocket::stream<tcp::socket>;
using TlsStream = boost::beast::ssl_stream<tcp::socket>;

void streams(WebSocket &web, tcp_stream &s, TlsStream &tls, boost::beast::flat_buffer &b, mutable_buffer data,
             http::request_parser<http::string_body> &parser, http::request_serializer<http::string_body> &out,
             tcp::endpoint at) {
  web.read(b); web.accept(); s.read_some(data); tls.read_some(data); http::read_some(s, b, parser);
  web.write(data); s.write_some(data); s.connect(at); tls.handshake(ssl::stream_base::client); web.ping({});
  web.close({}); http::write_header(s, out);
  web.async_accept(done); tls.async_read_some(data, done); tls.async_write_some(data, done);
}

template <typename Token>
void asynchronous_streams(Token token, WebSocket &web, tcp_stream &s, boost::beast::flat_buffer &b, mutable_buffer data,
                          http::request<http::string_body> &request) {
  web.async_read(b, token); web.async_write(data, token); s.async_read_some(data, token);
  s.async_write_some(data, token); http::async_write(s, request, token);
}
auto *streams_awaited = &asynchronous_streams<use_awaitable_t<>>;
auto *streams_deferred = &asynchronous_streams<deferred_t>;
auto *streams_yielding = &asynchronous_streams<yield_context>;
auto *streams_handled = &asynchronous_streams<decltype(done)>;
