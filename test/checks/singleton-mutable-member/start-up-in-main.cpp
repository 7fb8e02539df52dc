// Writes by main are quiet until it starts a task.
// RUN: %check_thimble %s %t

#include <map>
#include <string>
#include <thread>
#include <vector>

template <class T> T &the() { // note: 'the' gives every thread the same object
  static T object;
  return object;
}

class Router {
  std::map<std::string, int> routes_;
  std::vector<int> filters_;
  // warning: member 'filters_' of singleton 'Router' is modified without synchronisation
  // note: guard every access with one mutex

public:
  void route(const std::string &path) { routes_[path] = 1; }
  void filter(int id) { filters_.push_back(id); }
  // note: 'Router::filter' modifies it here with no lock held
  int dispatch() const { return routes_.size() + filters_.size(); }
  // note: 'Router::dispatch' reads it here with no lock held
};
void installRoutes() { the<Router>().route("/health"); }
std::thread startServer() {
  return std::thread([] { the<Router>().dispatch(); });
  // note: a lambda in 'startServer' is started on a new thread here
  // note: a lambda in 'startServer' calls 'Router::dispatch' here
}

int main() {
  installRoutes();
  the<Router>().filter(1);
  std::thread server = startServer();
  the<Router>().filter(2);
  server.join();
}
