// A task destroys its private objects.
#include <assert.h>
#include <omp.h>

struct Counted {
  int *live_count;
  explicit Counted(int *count) : live_count(count) { ++*live_count; }
  Counted(const Counted &other) : Counted(other.live_count) {}
  ~Counted() { --*live_count; }
};

int main(void) {
  int live_count = 0;
#pragma omp target map(live_count)
  {
    Counted counted(&live_count);
#pragma omp task if (0) firstprivate(counted)
    (void)counted;
  }
  assert(live_count == 0);
}
