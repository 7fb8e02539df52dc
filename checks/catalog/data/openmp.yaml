# OpenMP. A directive is extracted as a call that is given its body as a lambda.
# Read for names that start with: #pragma omp_
version: 1
types:
  - {kind: mutex, names: [omp_lock_t, '#pragma omp critical']}
  - {kind: recursive-mutex, names: [omp_nest_lock_t]}
functions:
  - {names: ['#pragma omp parallel'], does: [runs-in-parallel], errors: terminate}
  - {names: ['#pragma omp single'], does: [invokes, once]}
  - {names: ['#pragma omp'], does: [invokes]}
  - {names: ['#pragma omp critical', omp_set_lock, omp_set_nest_lock], does: [locks]}
  - {names: [omp_test_lock, omp_test_nest_lock], does: [locks, tries]}
  - {names: ['#pragma omp end critical', omp_unset_lock, omp_unset_nest_lock], does: [unlocks]}
  - {names: [omp_get_thread_num], does: [identifies-thread]}
