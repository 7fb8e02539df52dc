# gRPC.
# Read for names that start with: grpc
version: 1
namespaces: [grpc]
types:
  - {kind: service, names: [grpc::Service]}
  - {kind: status, names: [grpc::Status]}
  - {kind: synchronized, names: [grpc::ChannelInterface, grpc::CompletionQueue]}
functions:
  # A generated stub's unary methods, and what they call.
  - in: ['*::Stub', '*::StubInterface']
    names: ['*']
    when: [{argument: 1, type: grpc::ClientContext, arguments: 3}]
    unless: [{type: grpc::CompletionQueue}]
    blocks: rpc
    object: 1
    needs-timeout: set_deadline
  - {names: [grpc::internal::BlockingUnaryCall], blocks: rpc, object: 3, needs-timeout: set_deadline}
  - {names: [grpc::ClientContext::<constructor>], object: result}
  # The server call's deadline is propagated by default.
  - {in: [grpc::ClientContext], names: [FromServerContext, FromCallbackServerContext], object: result, sets-timeouts: [set_deadline]}
  - {names: [grpc::ClientContext::set_deadline], sets-timeouts: [set_deadline]}
  - {names: [grpc::internal::ReaderInterface::Read], does: [receives], blocks: rpc}
  - names: [grpc::internal::WriterInterface::Write, grpc::internal::ClientStreamingInterface::Finish, grpc::ClientWriterInterface::WritesDone,
            grpc::ClientReaderWriterInterface::WritesDone, grpc::ChannelInterface::WaitForConnected]
    blocks: rpc
  - {names: [grpc::CompletionQueue::Next, grpc::CompletionQueue::AsyncNext], does: [polls], blocks: rpc}
  - {names: [grpc::Server::Wait, grpc::ServerInterface::Shutdown], blocks: thread}
