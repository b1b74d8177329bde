// Target tasks are checked against each other unless something orders them.
// expect DEPEND: clean
// expect TASKWAIT: clean
// expect TASKGROUP: clean
// expect THROUGH_HOST_TASK: clean
// expect DISJOINT: clean
// expect UNORDERED: program data-race a / does not order
// expect UNORDERED RESIDENT: program data-race a
// expect BOTH_IN RESIDENT: program data-race a
// expect EARLY_UPDATE RESIDENT: program data-race a
// expect OVERLAPPING_SECTIONS: program data-race a / two sections overlap
enum { N = 256 };
int a[N], b[N];

#define FILL(from, to, clauses) _Pragma(clauses) for (int i = from; i < to; i++) a[i] = i
#define COPY(from, to, clauses) _Pragma(clauses) for (int i = from; i < to; i++) b[i] = a[i]

int main(void) {
#ifdef RESIDENT
#pragma omp target enter data map(to : a, b)
#endif
#if defined DEPEND
  FILL(0, N, "omp target teams distribute parallel for nowait depend(out: a)");
  COPY(0, N / 2, "omp target teams distribute parallel for nowait depend(in: a)");
  COPY(N / 2, N, "omp target teams distribute parallel for nowait depend(in: a)");
  FILL(0, N, "omp target teams distribute parallel for depend(inout: a)");
#elif defined TASKWAIT
  FILL(0, N, "omp target teams distribute parallel for nowait");
#pragma omp taskwait
  COPY(0, N, "omp target teams distribute parallel for nowait");
#elif defined TASKGROUP
#pragma omp taskgroup
#pragma omp task
  FILL(0, N, "omp target teams distribute parallel for nowait");
  COPY(0, N, "omp target teams distribute parallel for");
#elif defined THROUGH_HOST_TASK
#pragma omp parallel num_threads(3)
#pragma omp single
  {
    FILL(0, N, "omp target teams distribute parallel for nowait depend(out: a)");
#pragma omp task depend(in : a) depend(out : b)
    b[0] = 0;
    COPY(0, N, "omp target teams distribute parallel for nowait depend(in: b)");
  }
#elif defined DISJOINT
  FILL(0, N / 2, "omp target teams distribute parallel for nowait");
  COPY(N / 2, N, "omp target teams distribute parallel for nowait");
#elif defined UNORDERED
  FILL(0, N, "omp target teams distribute parallel for nowait");
  COPY(0, N, "omp target teams distribute parallel for");
#elif defined BOTH_IN
  FILL(0, N, "omp target teams distribute parallel for nowait depend(in: a)");
  COPY(0, N, "omp target teams distribute parallel for nowait depend(in: a)");
#elif defined EARLY_UPDATE
  FILL(0, N, "omp target teams distribute parallel for nowait");
#pragma omp target update from(a)
#elif defined OVERLAPPING_SECTIONS
  FILL(0, 100, "omp target teams distribute parallel for nowait map(a[0:101])");
  FILL(100, N, "omp target teams distribute parallel for nowait map(a[100:N-100])");
#endif
#pragma omp taskwait
}
