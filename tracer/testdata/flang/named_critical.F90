! For a critical region with a name, flang 22 calls an entry point that no device runtime has.
! expect: compiler trap.* / __kmpc_critical_with_hint
! expect UNNAMED: clean
#ifdef UNNAMED
#define NAME
#else
#define NAME (counting)
#endif
program named_critical
  implicit none
  integer :: total
  total = 0
  !$omp target map(tofrom: total)
  !$omp critical NAME
  total = total + 1
  !$omp end critical NAME
  !$omp end target
end program
