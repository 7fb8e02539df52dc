// REQUIRES: taskflow
// RUN: catalog-coverage taskflow.yaml --source %s -- -w -std=c++20

#include <taskflow/taskflow.hpp>
#include <taskflow/algorithm/for_each.hpp>
#include <taskflow/algorithm/reduce.hpp>
#include <taskflow/algorithm/transform.hpp>

void calls(tf::Executor &executor, tf::Taskflow &graph, int *p) {
  executor.async([] {}); executor.silent_async([] {}); executor.silent_dependent_async([] {}); executor.wait_for_all();
  graph.emplace([] {}); graph.for_each(p, p, [](int) {}); graph.for_each_index(0, 1, 1, [](int) {});
  graph.transform(p, p, p, [](int n) { return n; }); graph.reduce(p, p, *p, std::plus());
}
