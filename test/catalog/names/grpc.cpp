// REQUIRES: grpc
// RUN: catalog-coverage grpc.yaml --source %s -- -w -std=c++17

#include <grpcpp/grpcpp.h>
#include <grpcpp/impl/client_unary_call.h>
#include <grpcpp/support/sync_stream.h>
using Message = grpc::ByteBuffer;

void client(grpc::Channel &channel, grpc::internal::RpcMethod &method, grpc::ClientContext &context, Message m) {
  grpc::Status status = grpc::internal::BlockingUnaryCall<Message, Message>(&channel, method, &context, m, &m);
  channel.WaitForConnected(std::chrono::system_clock::now());
}

void streams(grpc::ClientReader<Message> &in, grpc::ClientWriter<Message> &out,
             grpc::ClientReaderWriter<Message, Message> &both, Message m) {
  in.Read(&m); in.Finish(); out.Write(m); out.WritesDone(); both.WritesDone();
}

void server(grpc::Service &, grpc::Server &s, grpc::CompletionQueue &queue, void *tag, bool ok) {
  queue.Next(&tag, &ok); s.Wait();
}

// As the protocol compiler writes them.
struct Orders {
  struct StubInterface { virtual grpc::Status Get(grpc::ClientContext *, const Message &, Message *) = 0; };
  struct Stub final : StubInterface { grpc::Status Get(grpc::ClientContext *, const Message &, Message *) override; };
};
void stubs(Orders::StubInterface &any, Orders::Stub &stub, Message m) {
  grpc::ClientContext context;
  context.set_deadline(std::chrono::system_clock::now());
  any.Get(&context, m, &m); stub.Get(&context, m, &m);
}

void server_calls(grpc::ServerContext &context, grpc::CallbackServerContext &callback, grpc::CompletionQueue &queue,
                  grpc::Server &server, void **tag, bool *is_ok, gpr_timespec deadline) {
  grpc::ClientContext::FromServerContext(context); grpc::ClientContext::FromCallbackServerContext(callback);
  queue.AsyncNext(tag, is_ok, deadline); server.Shutdown();
}
