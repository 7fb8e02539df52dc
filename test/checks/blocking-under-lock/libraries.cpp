// Database and HTTP clients, against their real headers.
// RUN: %check_thimble %s %t

#include <curl/curl.h>
#include <map>
#include <mutex>
#include <postgresql/libpq-fe.h>
#include <string>

namespace database {
class Users {
  std::mutex mutex_;
  std::map<int, std::string> names_;

public:
  void load(PGconn *connection, int id) {
    std::lock_guard lock(mutex_); // note: 'mutex_' is locked here
    PGresult *rows = PQexec(connection, "SELECT name FROM users");
    // warning: 'PQexec' can block on a database call while 'mutex_' is held
    // note: copy what the call needs
    names_[id] = PQgetvalue(rows, 0, 0);
  }
  void loadFirst(PGconn *connection, int id) {
    PGresult *rows = PQexec(connection, "SELECT name FROM users");
    std::lock_guard lock(mutex_);
    names_[id] = PQgetvalue(rows, 0, 0);
    PQclear(rows);
  }
};
class Connection {
  std::mutex mutex_;
  PGconn *handle_ = nullptr;

public:
  PGresult *query(const char *sql) {
    std::lock_guard lock(mutex_);
    return PQexec(handle_, sql);
  }
};
} // namespace database

namespace http {
std::mutex mutex;
std::map<std::string, int> health;

void probe(const std::string &url) {
  CURL *request = curl_easy_init();
  std::lock_guard lock(mutex); // note: 'mutex' is locked here
  curl_easy_setopt(request, CURLOPT_URL, url.c_str());
  health[url] = curl_easy_perform(request);
  // warning: 'curl_easy_perform' can block on an HTTP request while 'mutex' is held
}
void probeFirst(const std::string &url) {
  CURL *request = curl_easy_init();
  int result = curl_easy_perform(request);
  std::lock_guard lock(mutex);
  health[url] = result;
}
} // namespace http
