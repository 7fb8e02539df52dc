// REQUIRES: openmp
// RUN: catalog-coverage openmp.yaml --source %s -- -w -fopenmp

#include <omp.h>

void calls(omp_lock_t *lock, omp_nest_lock_t *nested) {
#pragma omp parallel
#pragma omp single
#pragma omp critical
  omp_get_thread_num();
  omp_set_lock(lock); omp_test_lock(lock); omp_unset_lock(lock);
  omp_set_nest_lock(nested); omp_test_nest_lock(nested); omp_unset_nest_lock(nested);
}
