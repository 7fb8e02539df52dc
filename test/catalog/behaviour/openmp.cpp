// RUN: %check_thimble %s %t --checks=thimble-singleton-mutable-member,thimble-blocking-under-lock,thimble-lock-order -- -fopenmp

extern "C" unsigned sleep(unsigned);

struct Totals {
  static Totals &instance() { static Totals one; return one; }
  long unguarded = 0; // warning: 'unguarded'
  long in_critical = 0;
  long in_atomic = 0;
  long in_single = 0;
  long reduced = 0;

  void add(int count) {
    long sum = 0;
#pragma omp parallel for reduction(+ : sum)
    for (int i = 0; i < count; ++i) {
      sum += i;
      unguarded += i;
#pragma omp critical(totals)
      in_critical += i;
#pragma omp atomic
      in_atomic += i;
    }
#pragma omp parallel
    {
#pragma omp single
      in_single += 1;
    }
    reduced += sum;
  }
};

long global_sum;

void wait_in_critical() {
#pragma omp parallel reduction(+ : global_sum)
  {
    ++global_sum;
#pragma omp critical
    sleep(1); // warning: 'omp critical'
    sleep(1);
  }
}

int main() {
  Totals::instance().add(100);
  wait_in_critical();
}
