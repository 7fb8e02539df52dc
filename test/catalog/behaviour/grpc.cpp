// REQUIRES: grpc
// RUN: %check_thimble %s %t %core_checks -- -std=c++17

#include <grpcpp/client_context.h>
#include <map>
#include <mutex>

// As the protocol compiler declares it; its source is out of sight.
struct Orders {
  struct Stub {
    grpc::Status Get(grpc::ClientContext *, const int &, int *);
    void *AsyncGet(grpc::ClientContext *, const int &, grpc::CompletionQueue *);
  };
};

std::mutex mutex;
std::map<int, int> cache;

void refresh(Orders::Stub &stub, grpc::ClientContext &context, grpc::CompletionQueue &queue) {
  std::lock_guard held(mutex);
  stub.AsyncGet(&context, 1, &queue);
  stub.Get(&context, 1, &cache[1]); // warning: a remote call
}
