// REQUIRES: boost
// RUN: catalog-coverage boost.yaml --source %s \
// RUN:   --absent 'boost::scope::scope_exit,boost::scope::defer_guard' -- -w -std=c++17 -fdelayed-template-parsing
// Some releases have a fault in a template that nothing here instantiates.

#define BOOST_THREAD_PROVIDES_EXECUTORS
#define BOOST_THREAD_USES_DATETIME
#define BOOST_THREAD_VERSION 4
#include <boost/any.hpp>
#include <boost/array.hpp>
#include <boost/circular_buffer_fwd.hpp>
#include <boost/container/container_fwd.hpp>
#include <boost/fiber/mutex.hpp>
#include <boost/fiber/recursive_mutex.hpp>
#include <boost/fiber/recursive_timed_mutex.hpp>
#include <boost/fiber/timed_mutex.hpp>
#include <boost/filesystem/operations.hpp>
#include <boost/filesystem/exception.hpp>
#include <boost/lexical_cast.hpp>
#include <boost/lockfree/lockfree_forward.hpp>
#include <boost/atomic.hpp>
#include <boost/signals2/signal.hpp>
#include <boost/smart_ptr.hpp>
#include <boost/thread.hpp>
#include <boost/thread/executors/basic_thread_pool.hpp>
#include <boost/thread/latch.hpp>
#include <boost/thread/null_mutex.hpp>
#include <boost/thread/reverse_lock.hpp>
#include <boost/thread/shared_lock_guard.hpp>
#include <boost/thread/strict_lock.hpp>
#include <boost/thread/synchronized_value.hpp>
#include <boost/unordered/unordered_map_fwd.hpp>
#include <boost/unordered/unordered_set_fwd.hpp>
#include <boost/property_tree/ini_parser.hpp>
#include <boost/property_tree/json_parser.hpp>
#include <boost/property_tree/xml_parser.hpp>
#include <utility>
using namespace boost;
using Held = unique_lock<mutex>;

void mutexes(recursive_mutex &, recursive_timed_mutex &, null_mutex &, fibers::mutex &, fibers::timed_mutex &,
             fibers::recursive_mutex &, fibers::recursive_timed_mutex &) {}
void guards(lock_guard<mutex> &, strict_lock<mutex> &, upgrade_to_unique_lock<shared_mutex> &, shared_lock<shared_mutex> &,
            shared_lock_guard<shared_mutex> &, upgrade_lock<shared_mutex> &, reverse_lock<Held> &) {}
void shared(atomic<int> &, lockfree::queue<int> &, lockfree::spsc_queue<int> &, signals2::signal<void()> &) {}
void data(array<int, 1> &, container::vector<int> &, circular_buffer<int> &, unordered_set<int> &, container::flat_set<int> &,
          unordered_map<int, int> &, container::flat_map<int, int> &, variant<int> &, any &, scoped_ptr<int> &,
          scoped_array<int> &, intrusive_ptr<int> &, weak_ptr<int> &, function<void()> &, promise<int> &,
          system::error_code &, filesystem::filesystem_error &, bad_lexical_cast &) {}

void locks(mutex &m, timed_mutex &timed, shared_mutex &rw, unique_lock<timed_mutex> &guard,
           synchronized_value<int> &value, system_time t) {
  lock(m, timed); timed.timed_lock(t); rw.timed_lock(t); guard.timed_lock(t);
  rw.lock_upgrade(); rw.unlock_upgrade(); value.synchronize();
}

void waits(Held &held, condition_variable &c, condition_variable_any &general, once_flag &once, barrier &b, latch &l,
           concurrent::sync_queue<int> &queue, system_time t) {
  general.wait(held); c.wait_for(held, chrono::seconds(1)); c.wait_until(held, chrono::steady_clock::now());
  c.wait(held); general.timed_wait(held, t); call_once(once, [] {}); b.wait(); l.wait(); queue.pull();
  this_thread::sleep(t); this_thread::get_id();
}

void threads(thread &one, thread_group &group, basic_thread_pool &pool, system_time t) {
  auto work = [] { return 1; };
  one.timed_join(t); one.try_join_for(chrono::seconds(1));
  group.create_thread(work); group.join_all(); pool.submit(work); pool.join();
  async(launch::deferred, work); async(launch::async, work).is_ready();
}

struct Node : enable_shared_from_this<Node> { virtual void run(); };
void values(optional<Node> &maybe, thread_specific_ptr<Node> &slot, Node *node, std::string s) {
  shared_ptr<Node> p = make_shared<Node>();
  static_pointer_cast<Node>(p); dynamic_pointer_cast<Node>(p); boost::bind(&Node::run, p);
  maybe->shared_from_this(); *maybe; maybe.get();
  slot.get(); slot->shared_from_this(); *slot; slot.reset(); slot.reset(node); slot.release();
  lexical_cast<int>(s);
}

void files(filesystem::path p) {
  copy(p, p); copy_file(p, p); remove_all(p); file_size(p); remove(p); rename(p, p);
  create_directory(p); create_directories(p); canonical(p);
}

void configuration(boost::thread::attributes &attributes, boost::property_tree::ptree &tree, std::string path) {
  boost::thread(std::as_const(attributes), [] {});
  read_ini(path, tree); write_json(path, tree); read_xml(path, tree);
}
