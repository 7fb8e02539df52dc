// RUN: catalog-coverage std.yaml kinds.yaml --source %s \
// RUN:   --absent '<queue>,<concurrent-map>,<unlocker>,operator!,std::unexpected' -- -w -std=c++26 %gcc_flags

#include <algorithm>
#include <any>
#include <barrier>
#include <bitset>
#include <condition_variable>
#include <coroutine>
#include <deque>
#include <execution>
#include <filesystem>
#include <forward_list>
#include <fstream>
#include <future>
#include <iostream>
#include <latch>
#include <list>
#include <map>
#include <optional>
#include <queue>
#include <random>
#include <semaphore>
#include <set>
#include <shared_mutex>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <expected>
#include <experimental/scope>
#include <flat_map>
#include <flat_set>
#include <inplace_vector>
#include <numeric>
#include <print>
#include <valarray>
using namespace std;
using Time = chrono::steady_clock::time_point;

void types(recursive_mutex &, recursive_timed_mutex &, shared_mutex &, lock_guard<mutex> &, scoped_lock<mutex> &,
           shared_lock<shared_mutex> &, stop_source &, array<int, 1> &, deque<int> &, forward_list<int> &,
           priority_queue<int> &, multiset<int> &, unordered_set<int> &, unordered_multiset<int> &, set<int> &,
           multimap<int, int> &, unordered_multimap<int, int> &, shared_future<int> &, error_code &, queue<int> &,
           suspend_never, function<void()> &, _Atomic(int) &) {}
void errors(invalid_argument &, out_of_range &, bad_optional_access &, bad_variant_access &,
            filesystem::filesystem_error &) {}

void locks(timed_mutex &m, shared_timed_mutex &rw, chrono::seconds d, Time t) {
  m.lock(); m.try_lock(); m.try_lock_for(d); m.try_lock_until(t); m.unlock(); lock(m, rw);
  rw.lock_shared(); rw.try_lock_shared(); rw.unlock_shared();
  unique_lock a(m), b(m, defer_lock), c(m, adopt_lock), e(m, try_to_lock), f(m, d), g(m, t);
  a.lock(); a.try_lock(); a.unlock(); a.owns_lock(); (void)bool(a); a.mutex(); a.release();
}

void waits(unique_lock<mutex> &held, condition_variable &c, condition_variable_any &general, once_flag &once, latch &l,
           barrier<> &b, counting_semaphore<> &s, chrono::seconds d, Time t) {
  c.wait(held); general.wait(held); c.wait_for(held, d); general.wait_until(held, t); c.wait_for(held, 0s); general.wait_for(held, 0s);
  call_once(once, [] {}); l.wait(); b.arrive_and_wait();
  s.acquire(); s.try_acquire(); s.try_acquire_for(0s); s.try_acquire_for(d); s.try_acquire_until(t); s.release();
  this_thread::sleep_for(d); this_thread::sleep_until(t); this_thread::get_id();
}

void atomics(atomic<int> &n, atomic<bool> &ready, atomic_flag &flag, int old) {
  n.store(n.load()); old = n; (void)bool(ready); n.exchange(1); n.compare_exchange_weak(old, 1); n.wait(1);
  ++n; n += 1; n.fetch_add(1); --n; n -= 1; n.fetch_sub(1);
  flag.test(); flag.test_and_set(); flag.clear();
}

void tasks(void (*work)(), promise<void> &p, chrono::seconds d, Time t) {
  thread one(work);
  one.join(); one.detach();
  jthread joined(work);
  async(launch::deferred, work); async(launch::async, work);
  future<void> f = async(work);
  f.get(); f.wait(); f.wait_for(0s); f.wait_for(d); f.wait_until(t); f.valid(); f.share();
  p.set_value(); p.set_exception(nullptr);
  packaged_task<void()> task(work);
  task(); invoke(work); bind(work); bind_front(work); mem_fn(&thread::join);
  set_terminate(work); set_new_handler(work);
}

template <typename Policy> void parallel(Policy how, int *p, int (*f)(int)) {
  for_each(how, p, p, f); for_each_n(how, p, 1, f); transform(how, p, p, p, f); reduce(how, p, p);
  transform_reduce(how, p, p, p, 0); generate(how, p, p, rand); count_if(how, p, p, f);
  any_of(how, p, p, f); all_of(how, p, p, f);
}
auto *ordered = &parallel<execution::parallel_policy>;
auto *unordered = &parallel<execution::parallel_unsequenced_policy>;

void algorithms(vector<int> &v, int *p, bool (*f)(int), mt19937 &random) {
  sort(p, p); stable_sort(p, p); reverse(p, p); rotate(p, p, p); shuffle(p, p, random); remove(p, p, 1);
  remove_if(p, p, f); unique(p, p); fill(p, p, 1); push_heap(p, p); pop_heap(p, p); erase(v, 1); erase_if(v, f);
  find(p, p, 1); find_if(p, p, f); lower_bound(p, p, 1); upper_bound(p, p, 1); min_element(p, p); max_element(p, p);
  next(p); prev(p); begin(v); end(v); cbegin(v); cend(v); data(v); size(v); ssize(v); swap(v, v); exchange(p, p);
}

void containers(vector<int> &v, list<int> &l, stack<int> &top, map<int, int> &m, unordered_map<int, int> &hash,
                array<int, 1> &a, string &s) {
  v.swap(v); v.size(); s.length(); v.push_back(1); v.emplace_back(); m.insert({}); m.try_emplace(1);
  s.append(s); s += s; l.splice(l.end(), l); l.merge(l); v.pop_back(); m.erase(1); l.remove(1); v.clear(); m.extract(1);
  v.assign(1, 1); v.resize(1); v.reserve(1); l.sort(); l.unique(); l.reverse(); s.replace(0, 1, s); a.fill(1);
  v.shrink_to_fit(); hash.rehash(1); m[1]; m.at(1); v.at(1); deque<int>().at(1); s.find(s); s.rfind(s);
  v[1]; v.front(); v.back(); top.top(); v.data(); s.c_str(); m.find(1); m.lower_bound(1); m.upper_bound(1);
  v.begin(); v.cbegin(); v.cend(); v.rbegin(); v.rend();
}

struct Node : enable_shared_from_this<Node> { virtual ~Node(); };
void pointers(weak_ptr<Node> &weak, reference_wrapper<Node> ref) {
  shared_ptr<Node> p = make_shared<Node>();
  p->shared_from_this(); (*p).weak_from_this(); p.get(); p.reset(); weak.lock(); make_unique<int>().release();
  static_pointer_cast<Node>(p); dynamic_pointer_cast<Node>(p); const_pointer_cast<Node>(p);
  Node &node = ref;
  ref.get();
}

void values(optional<string> &maybe, variant<int> &either, any &anything, bitset<1> &bits, string s) {
  get<0>(make_pair(1, 1)); make_tuple(1); forward_as_tuple(1); make_optional(1);
  maybe->size(); *maybe; maybe.value(); maybe.emplace(); either.emplace<0>(); anything.reset();
  bits.set(); bits.reset(); bits.flip();
  mt19937 twister; minstd_rand linear;
  twister(); linear.seed();
  uniform_int_distribution<>()(twister); uniform_real_distribution<>()(twister); normal_distribution<>()(twister);
  stoi(s); stol(s); stoll(s); stoul(s); stoull(s); stof(s); stod(s); stold(s);
}
void nested() { throw_with_nested(1); }

void files(filesystem::path p, string s, int n) {
  filesystem::copy(p, p); copy_file(p, p); remove_all(p); file_size(p); remove(p); rename(p, p); create_directory(p);
  create_directories(p); last_write_time(p); canonical(p); read_symlink(p); resize_file(p, 1); space(p);
  filesystem::recursive_directory_iterator tree(p); filesystem::directory_iterator directory(p);
  ifstream in(p); ofstream out(p); fstream both;
  both.open(p); in.rdbuf(); istreambuf_iterator<char> whole(in);
  getline(cin, s); cin >> s; cin >> n; cout << s << n; cout.write("", 0); cout.put(' '); cout.flush();
}
void exception_pointers() { rethrow_exception(current_exception()); }
exception_ptr made_exception() { return make_exception_ptr(1); }


void new_types(atomic_ref<int> &, inplace_vector<int, 1> &, valarray<int> &, flat_set<int> &, flat_multiset<int> &,
               flat_map<int, int> &, flat_multimap<int, int> &, indirect<int> &, polymorphic<int> &,
               move_only_function<void()> &, copyable_function<void()> &, function_ref<void()> &,
               bad_expected_access<int> &error) { error.what(); }

void new_tasks(mutex &a, mutex &b, stop_token token, void (*work)(), bool (*test)()) {
  try_lock(a, b); bind_back(work); not_fn(test); print("a"); println("a");
  stop_callback callback(token, work);
  experimental::scope_exit always(work);
  experimental::scope_success unless_thrown(work);
}

template <typename Policy> void more_parallel(Policy how, int *p, int (*f)(int)) {
  none_of(how, p, p, f); copy_if(how, p, p, p, f); generate_n(how, p, 1, rand);
  inclusive_scan(how, p, p, p); exclusive_scan(how, p, p, p, 0);
}
auto *more_ordered = &more_parallel<execution::parallel_policy>;
auto *more_unordered = &more_parallel<execution::parallel_unsequenced_policy>;

void range_algorithms(vector<int> &v, deque<int> &d, int *p, bool (*f)(int), mt19937 &random) {
  partial_sort(p, p, p); nth_element(p, p, p); partition(p, p, f); stable_partition(p, p, f); make_heap(p, p);
  sort_heap(p, p); inplace_merge(p, p, p); next_permutation(p, p); prev_permutation(p, p); replace(p, p, 1, 1);
  replace_if(p, p, f, 1); fill_n(p, 1, 1); generate(p, p, rand); generate_n(p, 1, rand); iota(p, p, 1);
  shift_left(p, p, 1); shift_right(p, p, 1); ranges::make_heap(v);
  ranges::sort(v); ranges::stable_sort(v); ranges::reverse(v); ranges::rotate(p, p, p); ranges::shuffle(v, random);
  ranges::remove(v, 1); ranges::remove_if(v, f); ranges::unique(v); ranges::fill(v, 1); ranges::push_heap(v);
  ranges::pop_heap(v); find_if_not(p, p, f); adjacent_find(p, p); partition_point(p, p, f); ranges::equal_range(v, 1);
  ranges::find(v, 1); ranges::find_if(v, f); ranges::lower_bound(v, 1); ranges::upper_bound(v, 1);
  ranges::min_element(v); ranges::max_element(v); ranges::next(p); ranges::prev(p); ranges::begin(v); ranges::end(v);
  ranges::cbegin(v); ranges::cend(v); ranges::data(v); ranges::size(v); ranges::ssize(v); ranges::swap(v, v);
  back_inserter(v); front_inserter(d); inserter(v, v.end());
}

void new_containers(vector<int> &v, list<int> &l, forward_list<int> &f, inplace_vector<int, 1> &fixed, string &s,
                    set<int> &keys) {
  v.append_range(l); l.prepend_range(v); v.assign_range(l); fixed.unchecked_push_back(1); fixed.try_push_back(1);
  fixed.try_emplace_back(); s.resize_and_overwrite(1, [](char *, size_t n) { return n; });
  s.replace_with_range(s.begin(), s.end(), s); f.splice_after(f.begin(), f); l.splice(l.end(), l, l.begin());
  keys.equal_range(1); v.crbegin(); v.crend();
}

void new_values(expected<string, int> &result, variant<int> &either, shared_ptr<int> &p) {
  result->size(); *result; result.value(); result.transform([](string) { return 1; });
  result.transform_error([](int) { return 1; }); get<int>(either);
  allocate_shared<int>(allocator<int>()); make_shared_for_overwrite<int>(); make_unique_for_overwrite<int>();
  reinterpret_pointer_cast<char>(p);
}

void free_atomics(atomic<int> *n, atomic_flag *flag, int old) {
  atomic_load(n); atomic_store(n, 1); atomic_exchange(n, 1); atomic_compare_exchange_weak(n, &old, 1);
  atomic_fetch_add(n, 1); atomic_fetch_sub(n, 1); atomic_wait(n, 1); atomic_flag_wait(flag, true);
  atomic_flag_test(flag); atomic_flag_test_explicit(flag, memory_order_relaxed); atomic_flag_clear(flag);
  atomic_flag_test_and_set(flag);
}
