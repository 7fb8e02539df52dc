// Objects that a library holds or shares, against its real headers.
// RUN: %check_thimble %s %t

#include <atomic>
#include <boost/serialization/singleton.hpp>
#include <grpcpp/impl/service_type.h>

namespace grpc_service {
struct Reply {
  int number = 0;
};
struct GeneratedService : grpc::Service {
  virtual grpc::Status Greet(grpc::ServerContext *context, const int *request, Reply *reply);
};
class Greeter final : public GeneratedService {
  int greeted_ = 0;
  // warning: member 'greeted_' of service 'Greeter' is modified without synchronisation
  // note: make it atomic
  std::atomic<int> calls_{0};

  grpc::Status Greet(grpc::ServerContext *, const int *, Reply *reply) override {
    ++calls_;
    reply->number = ++greeted_; // note: 'Greeter::Greet' modifies it here with no lock held
    // note: 'Greeter::Greet' modifies it here with no lock held
    return grpc::Status::OK;
  }
};
} // namespace grpc_service
